package runlength

import (
	"errors"
	"strings"
	"testing"
)

func nested(depth int, open string) string {
	return strings.Repeat(open, depth) + "a" + strings.Repeat(")", depth)
}

func TestExpand(t *testing.T) {
	for _, c := range []struct {
		text, want string
		err        error
	}{
		{text: "3#4-p.#", want: "###----p.#"},
		{text: "2(3(#-)#)", want: "#-#-#-##-#-#-#"},
		{text: "a(b)12c", want: "abcccccccccccc"},
		{text: "20a", want: strings.Repeat("a", 20)},
		{text: nested(MaxDepth, "("), want: "a"},
		{text: nested(MaxDepth+1, "("), err: ErrTooDeep},
		{text: "21a", err: ErrTooLong},
		{text: "18446744073709551617a", err: ErrTooLong},
		{text: nested(MaxDepth, "4294967296("), err: ErrTooLong},
		{text: "0a", err: ErrSyntax},
		{text: "a2", err: ErrSyntax},
		{text: "(a2)", err: ErrSyntax},
		{text: "2(a", err: ErrSyntax},
		{text: "a)", err: ErrSyntax},
		{text: "999999999(999999999())", err: ErrSyntax},
	} {
		if got, err := Expand(c.text, 20); string(got) != c.want || !errors.Is(err, c.err) {
			t.Errorf("Expand(%q) = %q, %v; want %q, %v", c.text, got, err, c.want, c.err)
		}
	}
}

func FuzzExpand(f *testing.F) {
	f.Add("2(3(#-)#)")
	f.Add("u3l12R")
	f.Fuzz(func(t *testing.T, text string) {
		length, lengthErr := Length(text, 1000)
		expanded, err := Expand(text, 1000)
		if !errors.Is(err, lengthErr) || len(expanded) != length || strings.ContainsAny(string(expanded), "0123456789()") {
			t.Errorf("%q measures %d, %v but expands to %q, %v", text, length, lengthErr, expanded, err)
		}
	})
}
