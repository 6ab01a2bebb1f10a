package jigsaw

import (
	"fmt"
	"slices"
	"testing"

	"pintu/game"
)

func TestManyPiecesMoveAsOneAndKeepTheirPlaces(t *testing.T) {
	p := play(t, twelve(t), "1@130,40", "5@400,300", "6@0,200", "7@100,200")
	after, step := apply(t, p, "1,5,7,6@100,0")
	expect(t, "places", after.cornersOf([]int{1, 5, 6, 7}), []Point{{100, 0}, {370, 260}, {-30, 160}, {70, 160}})
	expect(t, "step", []any{step.Count, step.Touched, after.Locked(1)}, []any{1, []int{1, 5, 6, 7}, true})
	far := play(t, p, "1,5@9000,40")
	expect(t, "places at the edge", far.cornersOf([]int{1, 5}), []Point{{198, 40}, {468, 300}})
}

func TestGatheringMakesABlockOnBareCloth(t *testing.T) {
	_, p := deal(t, params(100, photo), 1)
	at := p.At(50)
	p = play(t, p, game.Move(fmt.Sprintf("9,3,70,22#%d,%d", at.X, at.Y)))
	block := p.cornersOf([]int{9, 3, 70, 22})
	expect(t, "block", block, []Point{at, at.add(Point{154, 0}), at.add(Point{0, 154}), at.add(Point{154, 154})})
	for piece := range p.count() {
		if p.stateOf(piece).waiting() && anyWithin(block, p.At(piece), Unit) {
			t.Errorf("piece %d lies under the block", piece)
		}
	}
}

func TestTrays(t *testing.T) {
	p := play(t, twelve(t), "5@150,150", "6@250,150", "6,2>3", NameTray(3, "  Blue\tsky; 天 "))
	expect(t, "trays", []int{p.Tray(5), p.Tray(6), p.Tray(2), p.Tray(1)}, []int{3, 3, 3, 0})
	expect(t, "name", p.TrayNames()[2], "Blue sky; 天")
	expect(t, "joins with a piece in a tray", play(t, p, "7@350,150").placed, p.placed)
	for _, move := range []game.Move{"2-7", "2@1,1", "2,1@-100,-100", "2>loose"} {
		expect(t, "tray after "+string(move), play(t, p, move).Tray(2), 0)
	}
	checkPlan(t, p)
}

func TestNoPlacingHidesAPiece(t *testing.T) {
	for _, moves := range [][]game.Move{{"3-6", "8-6", "6-6"}, {"6-6", "3-6", "8-6"}, {"3-6", "6@210,90"}, {"0-5", "1-6", "8-6", "11-5"}} {
		p := play(t, twelve(t), moves...)
		var corners []Point
		for _, move := range moves {
			piece, _ := PieceOf(move)
			if anyWithin(corners, p.At(piece), stacked) {
				t.Errorf("%v: piece %d is stacked", moves, piece)
			}
			corners = append(corners, p.At(piece))
		}
	}
}

func TestHiddenPiecesNeitherSnapNorLieUnderWork(t *testing.T) {
	_, p := deal(t, params(48, photo), 1)
	inner := p.cols + 1
	beside := shift(p, 1, p.Offset(inner))
	expect(t, "joins in plain view", play(t, p, beside).placed, 1)
	for _, hidden := range []game.Move{"/edges", "/drawer"} {
		expect(t, "joins with "+string(hidden), play(t, p, beside+hidden).placed, 0)
		after := play(t, p, shift(p, 1, p.At(inner).sub(p.Home(1)))+hidden)
		if after.At(1) != p.At(inner) || overlap(after.At(1), after.At(inner)) {
			t.Errorf("%s: the piece at %v is buried under one at %v", hidden, after.At(1), after.At(inner))
		}
	}
}

func TestTurning(t *testing.T) {
	asked := params(12, picture{1800, 1200})
	asked.Fields["rotate"] = "on"
	start, p := deal(t, asked, 1)
	expect(t, "fields, which keep records apart", start.Fields, game.Fields{"pieces": "12", "rotate": "on"})
	face := func(piece, turn int) {
		if quarters := (4 + turn - p.Turn(piece)) % 4; quarters != 0 {
			p = play(t, p, Rotate(piece, quarters))
		}
	}
	face(5, 1)
	face(6, 2)
	p = play(t, p, "5-5", "6@100,210")
	expect(t, "placed while they face apart", p.placed, 0)
	face(6, 1)
	expect(t, "below its neighbour", []any{p.placed, p.At(6)}, []any{1, Point{100, 100 + p.lying.Y}})
	p = play(t, p, "5^1")
	expect(t, "turned as one", []any{p.Turn(6), p.At(5), p.At(6)}, []any{2, Point{100, 100}, Point{0, 100}})
	checkPlan(t, p)
	expect(t, "locked once upright", play(t, p, "5^2").Locked(6), true)
}

func TestTheLargestPuzzleStacksInOrder(t *testing.T) {
	_, p := deal(t, params(PieceLimit(), photo), 1)
	outlines := map[string]bool{}
	for piece := range p.count() {
		outlines[p.Outline(piece)] = true
	}
	expect(t, "different outlines", len(outlines), p.count())
	var zs []int
	for _, size := range []int{mostPieces, 2049, 1100, 1000, 2, 1} {
		zs = append(zs, newState(Point{1, 1}, size, 1<<30, 0).z())
	}
	if !slices.IsSorted(zs) || zs[0] <= 0 || zs[5] >= 1.2e9 {
		t.Errorf("z by falling size: %v", zs)
	}
}
