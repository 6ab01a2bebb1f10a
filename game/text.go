package game

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Text is a message that each reader gets in their own language. Its English
// format is also the key of its translations.
type Text struct {
	Format string `json:"format"`
	// Args are ints, strings, or Texts to be translated in turn.
	Args []any `json:"args,omitempty"`
}

// Say makes a Text. The format must be a literal, so that a test can find it and demand its translations.
func Say(format string, args ...any) Text {
	return Text{Format: format, Args: args}
}

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.Format == "" }

// String gives the English.
func (t Text) String() string { return fmt.Sprintf(t.Format, t.Args...) }

// UnmarshalJSON restores the arguments' types, which plain decoding would lose.
func (t *Text) UnmarshalJSON(data []byte) error {
	var stored struct {
		Format string            `json:"format"`
		Args   []json.RawMessage `json:"args"`
	}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*t = Text{Format: stored.Format}
	for _, raw := range stored.Args {
		var (
			number int
			word   string
			nested Text
		)
		switch {
		case json.Unmarshal(raw, &number) == nil:
			t.Args = append(t.Args, number)
		case json.Unmarshal(raw, &word) == nil:
			t.Args = append(t.Args, word)
		case json.Unmarshal(raw, &nested) == nil:
			t.Args = append(t.Args, nested)
		default:
			return fmt.Errorf("unknown kind of argument %s", raw)
		}
	}
	return nil
}

// Excerpt shortens a player's text for quoting in a message.
func Excerpt(text string) string {
	const most = 24
	runes := 0
	for at := range text {
		if runes++; runes > most {
			text = text[:at] + "…"
			break
		}
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
