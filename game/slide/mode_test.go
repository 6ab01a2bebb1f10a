package slide_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pintu/game"
	"pintu/game/slide"
)

func TestDealsAreUniformAmongSolvablePositions(t *testing.T) {
	const each = 50
	for cols, goal := range map[int]string{2: "1 2/3 0", 3: "1 2 3/4 5 0"} {
		rng := rand.New(rand.NewPCG(1, uint64(cols)))
		positions, moves := reachable(parse(t, goal), math.MaxInt)
		unsolved, dealt := positions[1:], map[string]int{}
		for range each * len(unsolved) {
			key := random(t, 2, cols, rng).Key()
			if dealt[key]++; moves[key] == 0 {
				t.Fatalf("%s is solved or unsolvable", key)
			}
		}
		chiSquared, freedom := 0.0, float64(len(unsolved)-1)
		for _, p := range unsolved {
			chiSquared += math.Pow(float64(dealt[p.Key()]-each), 2) / each
		}
		if chiSquared > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("2×%d: χ² is %.0f for %.0f degrees of freedom", cols, chiSquared, freedom)
		}
	}
}

func TestDefaultDeal(t *testing.T) {
	start, p := deal(t, game.Fields{"start": " "}, nil, rand.New(rand.NewPCG(1, 1)))
	if !maps.Equal(start.Fields, game.GridFields(3, 3)) || start.Typed || len(p.Cells()) != 8 {
		t.Errorf("the default is %+v", start)
	}
}

func TestLookAlikesIncludeThoseOfTheMissingTile(t *testing.T) {
	_, p := deal(t, game.GridFields(2, 3), classes{0, 0, 2, 3, 4, 3}, rand.New(rand.NewPCG(1, 1)))
	for tile, want := range []bool{true, true, false, true, false} {
		if p.LooksAlike(tile) != want {
			t.Errorf("tile %d looks alike: %v", tile, !want)
		}
	}
}

func TestTypedStarts(t *testing.T) {
	const square, wide = "8 6 7/2 5 4/3 0 1", "1 2 3/4 0 5"
	for _, c := range []struct{ start, rows, cols, want string }{
		{start: square, want: square},
		{start: "8 6 7 2 5 4 3 0 1", want: square},
		{start: "8 6 7 2 5 4 3 0 1", rows: "4", cols: "4", want: square},
		{start: "\uFEFF 8, 6, 7,\r\n\r\n2\t5  4 /\n3，0，1\n", want: square},
		{start: wide, rows: "3", cols: "3", want: wide},
		{start: "1 2 3 4 0 5", rows: "2", cols: "3", want: wide},
		{start: "1 2 3 4 0 5", rows: "2", want: wide},
		{start: "1 2 3 4 0 5", cols: "3", want: wide},
	} {
		start, p := deal(t, game.Fields{"start": c.start, "rows": c.rows, "cols": c.cols}, nil, nil)
		fields := game.GridFields(strings.Count(c.want, "/")+1, 3)
		if p.Key() != parse(t, c.want).Key() || !start.Typed || !maps.Equal(start.Fields, fields) {
			t.Errorf("%+v gives %s with %v", c, p.Key(), start.Fields)
		}
	}
}

func TestRefusedStartsGiveTheReason(t *testing.T) {
	for start, reason := range map[string]string{
		"1 2 3/4 5 6/8 7 0":           "cannot be solved",
		"1 2 3 4/5 6 7 0":             "already solved",
		"1 2 3/4 5/6 7 0":             "row 1 has 3 and row 2 has 2",
		"1 2/2 0":                     "2 is there twice",
		"1 2/4 0":                     "no tile 4",
		"1 2/0 x":                     "“x” is not",
		"1 2/-3 0":                    "“-3” is not",
		"1 2 3 4 0 5":                 "slash",
		"//":                          "slash",
		"0":                           "from 2 to 12",
		"1/0/2":                       "from 2 to 12",
		strings.Repeat("1 0/", 13):    "from 2 to 12",
		strings.Repeat("1 ", 100_000): "from 2 to 12",
	} {
		_, err := slide.Mode{}.Deal(game.Params{Fields: game.Fields{"start": start}, Picture: classes(nil)}, nil)
		if game.KindOf(err) != game.Invalid || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q gives %v", game.Excerpt(start), err)
		}
	}
}

func TestLoadRefusesDamage(t *testing.T) {
	for _, data := range []string{``, `{}`, `{"cells":[1,0,2,3]}`, `{"cells":[0,1,3,2],"alike":[3]}`} {
		if _, err := (slide.Mode{}).Load(game.Start{Rows: 2, Cols: 2, Data: []byte(data)}); err == nil {
			t.Errorf("%s loads", data)
		}
	}
}
