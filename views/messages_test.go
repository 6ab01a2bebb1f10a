package views

import (
	"strings"
	"testing"

	"pintu/game"
)

func TestUnknownWordsAreNoFormat(t *testing.T) {
	for _, test := range []struct {
		text game.Text
		want string
	}{
		{game.Say("%999999[1]d%[1]d", 1), "%999999[1]d%[1]d"},
		{game.Say("100% done, %s"), "100% done, %s"},
		{game.Say("Once said: %d%% of “%s”, %s.", 1200, "%d", game.Say("%d moves", 1)), "Once said: 1,200% of “%d”, 1 move."},
	} {
		if got := ChooseLanguage("en").Say(test.text); got != test.want {
			t.Errorf("%q comes out as %.80q", test.text.Format, got)
		}
	}
}

// IsMessage and fillIn know no other verbs.
func TestOurFormatsHaveOnlyPlainVerbs(t *testing.T) {
	for format := range formatsInUse(t) {
		if strings.Contains(plainVerb.ReplaceAllString(format, ""), "%") {
			t.Errorf("%q", format)
		}
	}
}
