package spot_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"pintu/game"
	"pintu/game/spot"
)

func TestDefaultGrid(t *testing.T) {
	if rows, cols := spot.DefaultGrid(1920, 1080, false); rows != 10 || cols != 18 {
		t.Errorf("16:9 has %d rows of %d", rows, cols)
	}
	if rows, cols := spot.DefaultGrid(1080, 1920, false); rows != 18 || cols != 10 {
		t.Errorf("9:16 has %d rows of %d", rows, cols)
	}
	if rows, cols := spot.DefaultGrid(1920, 1080, true); rows != 6 || cols != 10 {
		t.Errorf("a phone has %d rows of %d", rows, cols)
	}
}

func TestFieldsAreNormalised(t *testing.T) {
	start, p := deal(t, detailed, nil, 1)
	if want := (game.Fields{"rows": "10", "cols": "18", "misplaced": "12", "hard": ""}); !maps.Equal(start.Fields, want) || p.ForbidsUndo() {
		t.Errorf("the default is %v", start.Fields)
	}
	start, p = deal(t, shades(5), game.Fields{"rows": "5", "misplaced": " 9", "hard": "True"}, 1)
	if want := (game.Fields{"rows": "5", "cols": "9", "misplaced": "5", "hard": "on"}); !maps.Equal(start.Fields, want) || !p.ForbidsUndo() {
		t.Errorf("the fields are %v", start.Fields)
	}
}

func TestHowManyAreDisplaced(t *testing.T) {
	// Every twelfth tile is distinct from the others of its kind, which adding tiles greedily would not find.
	hidden := func(a, b int) bool { return a%12 == 0 && b%12 == 0 || hazy(7, 50)(a, b) }
	for name, c := range map[string]struct {
		picture picture
		fields  game.Fields
		want    int
	}{
		"smallest grid": {detailed, game.GridFields(2, 2), 2},
		"small grid":    {detailed, game.GridFields(4, 4), 5},
		"all":           {detailed, game.Fields{"rows": "30", "cols": "30", "misplaced": "900"}, 900},
		"plain picture": {shades(7), nil, 7},
		"one odd pair":  {func(a, b int) bool { return a+b == 1 }, nil, 2},
		"hidden set":    {hidden, game.Fields{"misplaced": "15"}, 15},
	} {
		_, p := deal(t, c.picture, c.fields, 3)
		if p.Left() != c.want {
			t.Errorf("%s: %d are displaced, not %d", name, p.Left(), c.want)
		}
		for a, cellA := range p.Cells() {
			for b, cellB := range p.Cells()[:a] {
				if a != cellA && b != cellB && !c.picture.Distinct(a, b) {
					t.Fatalf("%s: %d and %d look alike", name, a, b)
				}
			}
		}
	}
}

func TestRefusedDeals(t *testing.T) {
	for _, params := range []game.Params{
		{Picture: shades(1)},
		{Picture: detailed, Fields: game.Fields{"rows": "31"}},
		{Picture: detailed, Fields: game.Fields{"misplaced": "1"}},
		{Picture: detailed, Fields: game.Fields{"misplaced": "181"}},
		{Picture: detailed, Fields: game.Fields{"hard": "very"}},
	} {
		if _, err := (spot.Mode{}).Deal(params, rand.New(rand.NewPCG(1, 1))); game.KindOf(err) != game.Invalid {
			t.Errorf("%v gives %v", params.Fields, err)
		}
	}
}

func TestLoadRefusesDamage(t *testing.T) {
	for _, start := range []game.Start{
		{}, board(`[]`), board(`{"cells":[1,0]}`), board(`{"cells":[1,0,2,3,4,5],"hard":{"seed":1}}`),
	} {
		if _, err := (spot.Mode{}).Load(start); err == nil {
			t.Errorf("%s loads", start.Data)
		}
	}
}
