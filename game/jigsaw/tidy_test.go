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
		case !before.isSingle(piece):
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

func TestTidyOnACrowdedTableUsesTheFrameAndThenTheGroups(t *testing.T) {
	p := play(t, clearTable(t), "0@-60,-60", "1@40,-60")
	after := play(t, p, Tidy)
	expect(t, "pieces on groups", checkTidy(t, p, after), 0)
	p = play(t, p, "2@250,-60", "3@350,-60", "4@-60,260", "5@40,260", "6@250,260", "7@350,260")
	after = play(t, p, "8@200,100", Tidy)
	if checkTidy(t, p, after) == 0 {
		t.Error("the table was not crowded")
	}
}

func TestTidyPutsEdgePiecesFirstAndLogsLittle(t *testing.T) {
	_, p := deal(t, params(1000, photo), 1)
	after, step := apply(t, p, Tidy)
	if len(step.Logged) > 300 {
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
