package slide_test

import (
	"strings"
	"testing"

	"pintu/game"
	"pintu/game/slide"
)

func TestPositionsAreReadAsPeopleWriteThem(t *testing.T) {
	for want, ways := range map[string][]string{
		"1 2 3/4 5 6/0 7 8": {
			"１ ２ ３/４ ５ ６/０ ７ ８", "１，２，３；４，５，６；＿，７，８", "1、2、3／4、5、6／空、7、8",
			"1 2 3/4 5 6/_ 7 8", "1 2 3 4 5 6 x 7 8", "1 2 3/4 5 6/. 7 8", "1 2 3/4 5 6/-- 7 8", "1 2 3/4 5 6/* 7 8", "1 2 3/4 5 6/9 7 8",
			"123456078", "123456978", "123456_78", "123/456/078", "123 456 .78", "123,456,078",
			"[[1,2,3],[4,5,6],[0,7,8]]", "((1, 2, 3), (4, 5, 6), (None, 7, 8))", `["1","2","3","4","5","6","_","7","8"]`,
			"1;2;3\n4;5;6\n0;7;8", "1;2;3;4;5;6;0;7;8", "| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| _ | 7 | 8 |", "1 2 3 4, 5 6 0 7 8",
		},
		"1 2 3/4 0 5":               {"[1 2 3; 4 0 5]", "1 2 3 | 4 0 5", "{{1,2,3},{4,6,5}}", "123 405", `1 2 3\4 0 5`},
		"1 2/0 3":                   {"01 02/00 03", "01 02/__ 03", "1203", "12/03"},
		"1 2 3 4/5 6 7 8/9 10 0 11": {"01 02 03 04\r\n05 06 07 08\r\n09 10 __ 11", "1 2 3 4;5 6 7 8;9 10 12 11"},
	} {
		for _, typed := range ways {
			if got, err := slide.Parse(typed); err != nil || got.Key() != parse(t, want).Key() {
				t.Errorf("%q is not read as %s: %v", typed, want, err)
			}
		}
	}
}

func TestASlipInAPositionIsPointedAt(t *testing.T) {
	for typed, want := range map[string]string{
		"1 2 3/4 5 6/0 7 B":   "“B” at character 17.",
		"１ ２ ３/４ ５ ６/０ ７ ８ｑ":  "“ｑ” at character 18.",
		"123456O78":           "“O” at character 7.",
		"1 2 3\n4 x 6\n0 7 8": "“x” at line 2, character 3.",
		"1 2 3/4 _ 6/_ 7 8":   "“_” at character 13.",
	} {
		_, err := slide.Mode{}.Deal(game.Params{Fields: game.Fields{"start": typed}}, nil)
		if game.KindOf(err) != game.Invalid || !strings.HasPrefix(err.Error(), "In “Tiles row by row") || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}
