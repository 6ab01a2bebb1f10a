package game_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pintu/game"
)

func TestWholeNumbersAreReadAsPeopleWriteThem(t *testing.T) {
	for typed, want := range map[string]int{
		"": 48, "\u3000": 48, " 500 ": 500, "+12": 12, "007": 7, "５００": 500, "٥٠٠": 500, "۵۰۰": 500, "𝟝𝟘𝟘": 500, "\u200e500\uFEFF": 500,
		"1,000": 1000, "1 000": 1000, "1.000": 1000, "1'000": 1000, "1’000": 1000, "1\u00a0000": 1000, "1\u202f000": 1000,
		"１，０００": 1000, "1。000": 1000, "1,234,567": 1234567,
	} {
		if got, err := (game.Fields{"pieces": typed}).Int("pieces", 48, 6, 2_000_000); got != want || err != nil {
			t.Errorf("%q gives %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestABadNumberIsRefusedByLabelAndPlace(t *testing.T) {
	const rule = "“About how many pieces” must be a whole number from 6 to 1000, not "
	for typed, want := range map[string]string{
		"1,5":                    "“1,5”. Check the “,” at character 2.",
		"1,0000":                 "“1,0000”. Check the “,” at character 2.",
		"0.500":                  "“0.500”. Check the “.” at character 2.",
		"5O0":                    "“5O0”. Check the “O” at character 2.",
		"５０ｏ":                    "“５０ｏ”. Check the “ｏ” at character 3.",
		" 500块":                  "“500块”. Check the “块” at character 5.",
		"5 0":                    "“5 0”. Check the “0” at character 3.",
		"50\x00":                 "“50\x00”. Check the “U+0000” at character 3.",
		"1,001":                  "“1,001”.",
		"-7":                     "“-7”.",
		"9999999999999999999999": "“9999999999999999999999”.",
	} {
		_, err := game.Fields{"pieces": typed}.Int("pieces", 48, 6, 1000)
		if game.KindOf(err) != game.Invalid || err.Error() != rule+want {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestPercentages(t *testing.T) {
	for typed, want := range map[string]float64{"": 0, "12": 12, "12.5": 12.5, "12,5": 12.5, "１２．５％": 12.5, "12。5": 12.5, "12,500 %": 12.5, ",5": 0.5, "1e1": 10} {
		if got, err := (game.Fields{"left": typed}).Percent("left"); got != want || err != nil {
			t.Errorf("%q gives %v, %v; want %v", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{"100": "“100”.", "-1": "“-1”.", ",": "“,”.", "1e999": "“1e999”.", "NaN": "“N” at character 1.", "1,2,3": "“,” at character 4."} {
		_, err := game.Fields{"left": typed}.Percent("left")
		if game.KindOf(err) != game.Invalid || !strings.HasPrefix(err.Error(), "“Left” must") || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestStrayFindsTheTypedCharacterWhateverComesBefore(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var before strings.Builder
		for range 8 {
			before.WriteRune([]rune{0x20, 0x3000, 0xFF00, 0xFF60, 0x1D7C0}[random.IntN(5)] + random.Int32N(0x80))
		}
		text := before.String() + "\xffｘ"
		if got := game.Stray(text, len(game.Fold(text))-1).String(); got != "Check the “ｘ” at character 10." {
			t.Fatalf("%q gives %s", text, got)
		}
	}
}
