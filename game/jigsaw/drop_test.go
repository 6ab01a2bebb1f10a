package jigsaw

import (
	"testing"

	"pintu/game"
)

func TestDrops(t *testing.T) {
	type moves = []game.Move
	for name, test := range map[string]struct {
		before  moves
		move    game.Move
		logged  game.Move
		touched []int
		placed  int
	}{
		"loose":                  {nil, "5@350,220", "5=350,220", []int{5}, 0},
		"negative":               {nil, "5@-90,-7", "5=-90,-7", []int{5}, 0},
		"home":                   {nil, "5-5", "5=100,100", []int{5}, 1},
		"nearly home":            {nil, "5@125,75", "5=100,100", []int{5}, 1},
		"not quite home":         {nil, "5@126,100", "5=126,100", []int{5}, 0},
		"wrong cell":             {nil, "5-7", "5=300,100", []int{5}, 0},
		"partly off the table":   {nil, "5@500,100", "5=468,100", []int{5}, 0},
		"far off the table":      {nil, "5@99999999999999999999,-99999999999", "5=468,-141", []int{5}, 0},
		"neighbour":              {moves{"5@150,150"}, "6@270,130", "6=250,150:5", []int{6}, 1},
		"neighbour out of range": {moves{"5@150,150"}, "6@276,150", "6=276,150", []int{6}, 0},
		"wrong side":             {moves{"5@150,150"}, "6@50,150", "6=50,150", []int{6}, 0},
		"stranger":               {moves{"5@150,150"}, "7@250,150", "7=250,150", []int{7}, 0},
		"diagonal":               {moves{"5@150,150"}, "10@255,255", "10=255,255", []int{10}, 0},
		"end of a row":           {moves{"3@350,50"}, "4@55,155", "4=55,155", []int{4}, 0},
		"group moves as one":     {moves{"5@150,150", "6@250,150"}, "5@0,10", "5=0,10", []int{5, 6}, 1},
		"group stays on table":   {moves{"5@150,150", "6@250,150"}, "5@900,10", "5=368,10", []int{5, 6}, 1},
		"group locks":            {moves{"5@150,150", "6@250,150"}, "6-6", "6=200,100", []int{5, 6}, 2},
		"lock beside locked":     {moves{"5-5"}, "6-6", "6=200,100", []int{6}, 2},
		"bridge to the nearer":   {moves{"4@50,150", "6@270,150"}, "5@165,150", "5=170,150:4,6", []int{4, 5}, 2},
		"bridge to the larger":   {moves{"0@50,50", "4@50,150", "6@270,150"}, "5@169,150", "5=150,150:0,6", []int{5, 6}, 3},
		"chain":                  {moves{"1@150,50", "2=260,50", "3=370,50"}, "0@45,50", "0=50,50:1,2,3", []int{0, 2, 3}, 3},
		"home beats a neighbour": {moves{"5@140,100"}, "6@220,100", "6=200,100", []int{6}, 1},
		"chain locks":            {moves{"5=110,100"}, "6-6", "6=200,100:5", []int{5, 6}, 2},
		"snap pushed on table":   {moves{"5@380,150"}, "6@468,150", "6=468,150:5", []int{5, 6}, 1},
		"cell holds its piece":   {moves{"5@10,10"}, "6-1", "6=100,0:5", []int{5, 6}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			p, step := apply(t, play(t, twelve(t), test.before...), test.move)
			expect(t, "logged", step.Logged, test.logged)
			expect(t, "touched", step.Touched, test.touched)
			expect(t, "count", step.Count, 1)
			expect(t, "placed", p.placed, test.placed)
			checkTable(t, p)
			checkPlan(t, p)
		})
	}
}

func TestRefusals(t *testing.T) {
	p := play(t, twelve(t), "0-0", "5@150,150")
	for kind, moves := range map[game.Kind][]game.Move{
		game.Malformed: {
			"", "5", "5-", "-5", "5-6-7", "5@", "5@1", "5@1,", "5@1,2,3", "5@1.5,2", "5@NaN,0", "5@1e3,0", "5@+1,2",
			"5@--1,2", "-1@0,0", "5@1, 2", "５-５", "a-b", "TIDY", "tidy:", "tidy:x", "5^", "5,6^1", "5,6-1", "5^1>2", "5>", "5,@1,1", "5@1,1/x", "put=5,1", "put=-5,1,1", "aside=5,1,1", "name:1", "name:1:%zz", "tidy=", "5=1,2:", "5=1,2:x", "tidy=1,1:154,0:0,11",
			"tidy=1,1:154,5:0", "tidy=1,1:154,5:0,99999999", "tidy=1,1:99999999,5:0,11",
		},
		game.Illegal: {
			"12-0", "5^1", "5>0", "5>13", "5,0>1", "5,12@1,1", "put=5,9000,0", "put=5,1,1,5,2,2", "name:13:x", "name:1:%00", "name:1:abcdefghijklmnopqrstuvwxy", "12@0,0", "99999999999999999999-0", "1-12", "0-0", "0@50,50",
			"0=50,50", "12=0,0", "6=9000,0", "6=250,150:12", "6=250,150:6", "7=350,150:5", "6=250,150:5,5", "1=150,0:0",
			"tidy=-141,-131:154,5:0,3", "tidy=-141,-131:100,5:0,11", "tidy=-141,-131:154,1:0,11",
		},
	} {
		for _, move := range moves {
			if _, err := p.Apply(move); game.KindOf(err) != kind {
				t.Errorf("%q: got %v, want kind %d", move, err, kind)
			}
		}
	}
}

func TestPlayersCannotSendLoggedMoves(t *testing.T) {
	for _, move := range []game.Move{"5-7", "5@-1,2", "99999-0", "5^1", "5,6@1,2", "5,6>2", "name:2:Sky"} {
		steps, err := Mode{}.Steps(move)
		expect(t, string(move), []any{steps, err}, []any{1, nil})
	}
	for _, move := range []game.Move{"5=100,100", "6=250,150:5", "tidy=-141,-131:154,5:0,12", "5@x,1", "", "put=5,1,1", "spin=5,1", "tray=5,1", "5@1,1;aside=6,0,0"} {
		_, err := Mode{}.Steps(move)
		expect(t, string(move), game.KindOf(err), game.Malformed)
	}
}

func TestALoggedDropDoesNotSnap(t *testing.T) {
	p := play(t, twelve(t), "5=101,100", "6=201,100")
	expect(t, "groups", len(p.Groups()), 12)
	expect(t, "place", p.At(5), Point{101, 100})
}

func TestAPictureFinishedAwayFromTheFrameGlidesHome(t *testing.T) {
	p, offset := twelve(t), Point{60, 60}
	for _, piece := range []int{0, 1, 2, 3, 7, 11, 10, 9, 8, 4, 5} {
		expect(t, "border done", p.BorderDone(), piece == 5)
		p = play(t, p, shift(p, piece, offset))
	}
	expect(t, "placed, one for each join", p.placed, 10)
	_, err := p.Apply("6=260,160:5")
	expect(t, "finishing without gliding", game.KindOf(err), game.Illegal)
	p, step := apply(t, p, shift(p, 6, offset))
	expect(t, "solved", p.Solved(), true)
	expect(t, "touched", step.Touched, game.InOrder(12))
}

func TestCells(t *testing.T) {
	p := play(t, twelve(t), "0-0", "5-3", "6@400,0", "7@-100,0", "8@101,0", "9@0,300", "10@0,-100")
	cells := map[int]int{}
	for piece := range 12 {
		if cell, ok := p.Cell(piece); ok {
			cells[piece] = cell
		}
		expect(t, "edge", p.IsEdge(piece), piece != 5 && piece != 6)
	}
	expect(t, "cells", cells, map[int]int{0: 0, 5: 3})
}

func TestTheLatestOfEqualGroupsLiesOnTop(t *testing.T) {
	p := play(t, twelve(t), "3@200,100", "8@200,100", "3@200,100")
	if groups := p.Groups(); groups[3].Z <= groups[8].Z {
		t.Errorf("%v lies under %v", groups[3], groups[8])
	}
}

func TestTheLargerGroupKeepsItsID(t *testing.T) {
	pair := play(t, twelve(t), "5@150,150", "6@250,150")
	for _, moves := range [][2]game.Move{{"7@400,30", "7@350,150"}, {"7@400,30", "6@300,30"}, {"0-0", "6-6"}} {
		before := play(t, pair, moves[0])
		diff := play(t, before, moves[1]).Since(before)
		if len(diff.Changed) != 1 || diff.Changed[0].ID != 5 || len(diff.Regrouped) != 1 || len(diff.Gone) != 1 {
			t.Errorf("%v: %+v", moves, diff)
		}
	}
}

func TestHintsGoRoundTheBorderFromWhatIsPlaced(t *testing.T) {
	plan, err := play(t, twelve(t), "7-7", "8@50,250", "9@150,250").Plan(t.Context())
	expect(t, "error", err, nil)
	expect(t, "plan", plan.Moves, []game.Move{"11-11", "10-10", "9-9", "4-4", "0-0", "1-1", "2-2", "3-3", "5-5", "6-6"})
}
