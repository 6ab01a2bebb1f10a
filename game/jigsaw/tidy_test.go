package jigsaw

import (
	"slices"
	"testing"

	"pintu/game"
)

// checkTidy checks a tidy, and counts the single pieces that it left on a group.
func checkTidy(t *testing.T, before, after *Position) (onGroups int) {
	t.Helper()
	var singles, grouped []Point
	for piece := range after.count() {
		expect(t, "group", after.GroupOf(piece), before.GroupOf(piece))
		switch at := after.At(piece); {
		case !after.stateOf(piece).waiting():
			expect(t, "place of a grouped piece", at, before.At(piece))
			grouped = append(grouped, at)
		case slices.ContainsFunc(singles, func(other Point) bool { return overlap(at, other) }):
			t.Fatalf("piece %d overlaps another", piece)
		default:
			singles = append(singles, at)
		}
	}
	for _, at := range singles {
		if slices.ContainsFunc(grouped, func(other Point) bool { return overlap(at, other) }) {
			onGroups++
		}
	}
	_, err := after.Apply(Tidy)
	expect(t, "a second tidy", game.KindOf(err), game.Illegal)
	return onGroups
}

func TestTidyKeepsClearOfGroups(t *testing.T) {
	_, p := deal(t, params(100, photo), 1)
	for piece := range 30 {
		p = play(t, p, shift(p, piece, Point{-333, -222}), Place(piece+40, 50))
	}
	p = play(t, p, "90-90")
	after, step := apply(t, p, Tidy)
	expect(t, "count", step.Count, 0)
	expect(t, "pieces on groups", checkTidy(t, p, after), 0)
}

func TestTidyLeavesTraysAndPlacedPiecesAloneUnlessAsked(t *testing.T) {
	_, p := deal(t, params(48, photo), 1)
	p = play(t, p, "5@333,222", "6,7>1")
	for move, want := range map[game.Move][2]bool{
		Tidy: {}, "tidy:colour,upright": {}, "tidy:placed": {true, false}, "tidy:trays": {false, true}, "tidy:placed,trays": {true, true},
	} {
		after := play(t, p, move)
		expect(t, string(move), [2]bool{after.At(5) != p.At(5), after.Tray(6) == 0}, want)
	}
}

func TestTidyByColourGivesNothingAway(t *testing.T) {
	_, p := deal(t, params(300, photo), 1)
	p = play(t, p, "tidy:colour")
	inner := slices.DeleteFunc(p.singles(tidying{}), p.IsEdge)
	changes, neighbours := 0, 0
	for i, piece := range inner[1:] {
		if 2*(piece%p.cols)/p.cols != 2*(inner[i]%p.cols)/p.cols {
			changes++
		}
		if slices.Contains(slices.Collect(p.neighbours(piece)), inner[i]) {
			neighbours++
		}
	}
	if changes != 1 || neighbours > len(inner)/10 {
		t.Errorf("the colour changes %d times, and %d pieces follow a neighbour", changes, neighbours)
	}
}

func TestTidyPutsEdgePiecesFirstAndLogsLittle(t *testing.T) {
	_, p := deal(t, params(1000, photo), 1)
	after, step := apply(t, p, Tidy)
	if len(step.Logged) > 400 {
		t.Errorf("logged %d bytes", len(step.Logged))
	}
	lastEdge, firstInner := -farAway, farAway
	for piece := range p.count() {
		if y := after.At(piece).Y; p.IsEdge(piece) {
			lastEdge = max(lastEdge, y)
		} else {
			firstInner = min(firstInner, y)
		}
	}
	if lastEdge > firstInner {
		t.Errorf("an edge piece lies at %d, below an inner one at %d", lastEdge, firstInner)
	}
	checkPlan(t, after)
}
