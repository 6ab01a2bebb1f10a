package levelfile

import (
	"slices"
	"strings"
	"testing"

	"pintu/game"
)

const (
	tiny = "#####\n#@$.#\n#####"
	nook = "  ###\n###.#\n#+*$#\n# $ #\n#####"
)

func mustRead(t *testing.T, text string) File {
	t.Helper()
	file, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return file
}

func each(file File, field func(Level) string) []string {
	var all []string
	for _, l := range file.Levels {
		all = append(all, field(l))
	}
	return all
}

func TestBoards(t *testing.T) {
	const art = "# # #\n ###"
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"dashes and underscores":  {"__###__\n###.#__\n#+*$#--\n#-$-#\n#####", []string{nook}},
		"no-break spaces":         {strings.ReplaceAll(nook, " ", "\u00a0"), []string{nook}},
		"letters":                 {"  ###\n###.#\n#PBb#\n# b #\n#####", []string{nook}},
		"run lengths":             {"2-3#|3#.#|#+*$#|\n#-$-#|5#", []string{nook}},
		"nested groups":           {"2(2(#)#)|#@$2-.#|6#", []string{"######\n#@$  .#\n######"}},
		"indented":                {"\t  ###\n        ###.#\n\t#+*$#  \n\t# $ #\t\n\t#####", []string{nook}},
		"CR":                      {strings.ReplaceAll(nook, "\n", "\r"), []string{nook}},
		"CRLF twice":              {strings.ReplaceAll(nook, "\n", "\r\r\n") + "\x1a", []string{nook}},
		"double spaced":           {strings.ReplaceAll(nook, "\n", "\n\n"), []string{nook}},
		"comments after rows":     {"##### ; top\n#@$.# ; go right\n#####", []string{tiny}},
		"comments between rows":   {"#####\n; top\n#@$.#\n:: end\n#####\n; next\n" + nook, []string{tiny, nook}},
		"written empty row":       {art + "\n_____\n" + tiny, []string{art + "\n-\n" + tiny}},
		"blank empty row":         {art + "\n\n" + art + "\n  \n" + tiny, []string{art + "\n-\n" + art + "\n-\n" + tiny}},
		"blank row in a room":     {"#####\n#@$ #\n\n#  .#\n#####", []string{"#####\n#@$ #\n-\n#  .#\n#####"}},
		"rows without walls":      {" * *\n" + tiny + "\n  .", []string{" * *\n" + tiny + "\n  ."}},
		"no walls":                {"@$.", []string{"@$."}},
		"floor that is in play":   {"----\n-@$.", []string{"----\n-@$."}},
		"only a blank between":    {tiny + "\n\n" + nook, []string{tiny, nook}},
		"only a rule between":     {tiny + "\n---------\n" + nook + "\n---------", []string{tiny, nook}},
		"only a title between":    {"1.\n" + tiny + "\n2.\n" + nook, []string{tiny, nook}},
		"one-line boards":         {"5#|#@$.#|5#\n\n5#|#@$.#|5#\n5#|#@$.#|5#", []string{tiny, tiny, tiny}},
		"banner":                  {"#############\n# My levels #\n#############\n\n" + tiny, []string{tiny}},
		"rule of walls":           {tiny + "\n\n##########\n\n" + nook, []string{tiny, nook}},
		"framed":                  {"+---+\n" + tiny + "\n+---+", []string{tiny}},
		"board in a comment":      {tiny + "\nComment:\n" + nook + "\nComment_end:\n", []string{tiny}},
		"board in line comments":  {"; #####\n; #@$.#\n:: #####\n" + nook, []string{nook}},
		"comment without its end": {"Comment: one line\n" + tiny + "\nComment:\nx\nComment-End:\n" + nook, []string{tiny, nook}},
	} {
		t.Run(name, func(t *testing.T) {
			got := each(mustRead(t, c.text), func(l Level) string { return l.Board + l.Fault.Format })
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestTitles(t *testing.T) {
	// Each % is a board. The collection's title comes first.
	for text, want := range map[string][]string{
		"%\n\n%":                                     {"", "", ""},
		"Title: Set\n\n%\n\n; Two\n\n%":              {"Set", "", "Two"},
		";1\n%\nTITLE: One\n\n;2\n%\ntitle:Two":      {"", "One", "Two"},
		"Collection: Set\nnotes\nRoom 1: Go\n%":      {"Set", "Room 1: Go"},
		"; Set\n; notes\n\n; 1\n\n%":                 {"Set", "1"},
		"One\nAuthor: A\n:: remark\n=====\n%":        {"", "One"},
		"%\nComment:\nTitle: No\nComment-End:\n%":    {"", "", ""},
		"%\n\nSolution\nR\n\n%\n\nDull\n\n%\nL2\n%":  {"", "", "", "Dull", "L2"},
		"B\n%\n\n1.\n%\n\n#3\n%\n\n#4.\n%\n\n1-5\n%": {"", "B", "1.", "#3", "#4.", "1-5"},
		"%\nTitle：<b>宽\x00</b>":                      {"", "<b>宽</b>"},
		"Solution space\n%\n\nSolution: none\n%":     {"", "Solution space", ""},
		strings.Repeat("长", 300) + "\n%":             {"", strings.Repeat("长", 199) + "…"},
	} {
		file := mustRead(t, strings.ReplaceAll(text, "%", tiny))
		if got := append([]string{file.Title}, each(file, func(l Level) string { return l.Title })...); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAuthorsLinesAndSavedGames(t *testing.T) {
	file := mustRead(t, "Copyright: C\nauthor: A\n\n"+tiny+"\n\nBest Solution 4/1\nr1\n0l*R\n\nSolution: 2(R)\n\n"+tiny+"\nAuthor: B\nAuthor: D")
	if got := each(file, func(l Level) string { return l.Author }); file.Author != "A" || !slices.Equal(got, []string{"A", "B"}) {
		t.Errorf("authors %q and %q", file.Author, got)
	}
	if first, second := file.Levels[0], file.Levels[1]; first.Line != 4 || second.Line != 14 || !slices.Equal(first.Saved, []game.Move{"r10lR", "2(R)"}) {
		t.Errorf("got %+v", file.Levels)
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		kind game.Kind
		want string
	}{
		"empty":      {"", game.Invalid, "No Sokoban level"},
		"prose":      {"# Notes\n\n###\n\n* * *\nme@example.org costs $5.", game.Invalid, "No Sokoban level"},
		"archive":    {"PK\x03\x04\n" + tiny, game.Invalid, "Unpack"},
		"bytes":      {strings.Repeat(" ", game.MaxLevelFileBytes+1), game.TooLarge, "10 MB"},
		"levels":     {strings.Repeat(tiny+"\n\n", maxLevels+1), game.TooLarge, "20000 levels"},
		"count":      {"99999999999999999999#", game.TooLarge, "256×256"},
		"groups":     {"999(999(999(#|)))", game.TooLarge, "256×256"},
		"depth":      {strings.Repeat("(", 17) + "#" + strings.Repeat(")", 17), game.TooLarge, "16 deep"},
		"wide":       {"257#\n#@$.#\n5#", game.TooLarge, "256×256"},
		"tall":       {tiny + strings.Repeat("\n#", 254), game.TooLarge, "256×256"},
		"cells":      {strings.Repeat("@$.253#|255(#|)\n\n", 400), game.TooLarge, "cells. Split"},
		"broken XML": {"<SokobanLevels>\n<Level Id=\"1\">\n<L>###", game.Invalid, "line 3"},
		"deep XML":   {"<SokobanLevels>" + strings.Repeat("<a>", 100), game.Invalid, "damaged"},
		"huge tag":   {"<SokobanLevels " + strings.Repeat("a ", 1<<20), game.TooLarge, "1 MB"},
		"other XML":  {"<?xml version=\"1.0\"?><svg/>", game.Invalid, "No Sokoban level"},
	} {
		if _, err := Read([]byte(c.text)); game.KindOf(err) != c.kind || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestFilesAtTheLimitsAreRead(t *testing.T) {
	if got := mustRead(t, strings.Repeat(tiny+"\n\n", maxLevels)); len(got.Levels) != maxLevels {
		t.Errorf("got %d levels", len(got.Levels))
	}
	if got := mustRead(t, "\t256#\n\t#@$.252#"+strings.Repeat("\n\t256#", 254)).Levels[0]; len(got.Board) != 256*257-1 {
		t.Errorf("got %d bytes and the fault %q", len(got.Board), got.Fault)
	}
}
