package static

import "testing"

func TestOnlyCommentsAreLeftOut(t *testing.T) {
	const source = "// Why.\n/**\n * @param {string} a\n */\nf(/** @type {T} */ (a), \"http://b\", \"image/*\", \"*/\");\n"
	for name, want := range map[string]string{
		"js/a.js":        "\n\n\n\nf( (a), \"http://b\", \"image/*\", \"*/\");\n",
		"js/vendor/a.js": source,
		"icons/a.svg":    source,
	} {
		if got := string(withoutComments(name, []byte(source))); got != want {
			t.Errorf("%s is sent as %q, want %q", name, got, want)
		}
	}
}
