package sokoban_test

import (
	"strings"
	"testing"

	"pintu/game"
	"pintu/game/sokoban"
)

func TestPastedMovesAreFoundAmongWhatComesWithThem(t *testing.T) {
	for _, pasted := range []string{
		"r2Rlurd", "r2R\r\n lu rd\r\n", "ｒ２Ｒｌｕｒｄ", "\uFEFFr2R*lurd",
		"Solution:\nr2Rlurd", "Solution: r2R\nlurd", "solution：r2Rlurd", "\n; Best Solution 7/2\r\nr2Rlurd", "Solution (moves: 7, pushes: 2): r2Rlurd",
		"Solution: by Ann\nr2Rlurd", "Solution/Moves: 7/2\nr2Rlurd", "Savegame\nr2Rlurd", "Moves: r2Rlurd", "LURD: r2Rlurd", "答案：r2Rlurd",
	} {
		if got, err := (sokoban.Mode{}).ReadPasted(pasted); got != "r2Rlurd" || err != nil {
			t.Errorf("%q gives %q, %v", pasted, got, err)
		}
	}
	for _, pasted := range []game.Move{"19", "19-22", "lurd"} {
		if got, err := (sokoban.Mode{}).ReadPasted(string(pasted)); got != pasted || err != nil {
			t.Errorf("%q gives %q, %v", pasted, got, err)
		}
	}
}

func TestASlipInPastedMovesIsPointedAt(t *testing.T) {
	for pasted, want := range map[string]string{
		strings.Repeat("lr", 40) + "x": "“x” at character 81.",
		"ｒｒｘ\n":                        "“ｘ” at character 3.",
		"Solution: rrxrr\nlll":         "“x” at line 1, character 13.",
		"Solution:\r\nrr\r\nl l左":      "“左” at line 3, character 4.",
		"Pause":                        "“P” at character 1.",
		"r 2(ur l":                     "“(” at character 4.",
		"rr) l":                        "“)” at character 3.",
		"r 0l":                         "“0” at character 3.",
		"rr 12":                        "“1” at character 4.",
		"Solution:\n":                  "holds no moves.",
	} {
		_, err := sokoban.Mode{}.ReadPasted(pasted)
		if game.KindOf(err) != game.Malformed || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives %v", pasted, err)
		}
	}
}
