package jigsaw

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pintu/game"
)

var (
	_ game.Mode    = Mode{}
	_ game.Planner = (*Position)(nil)
)

// picture has a size and nothing else, which is all that Jigsaw asks of one.
type picture struct{ width, height int }

func (p picture) Size() (width, height int) { return p.width, p.height }
func (picture) Cut(int, int) game.Tiles     { return nil }

// Colours makes the left half blue, and the right half red.
func (picture) Colours(rows, cols int) (colours []color.YCbCr) {
	for tile := range rows * cols {
		colours = append(colours, []color.YCbCr{{Y: uint8(90 + tile%50), Cb: 200, Cr: 100}, {Y: 100, Cb: 100, Cr: 200}}[2*(tile%cols)/cols])
	}
	return colours
}

var photo = picture{2048, 1536}

func params(count int, of picture) game.Params {
	return game.Params{Fields: game.Fields{"pieces": strconv.Itoa(count)}, Picture: of}
}

func deal(tb testing.TB, params game.Params, seed uint64) (game.Start, *Position) {
	tb.Helper()
	start, err := Mode{}.Deal(params, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		tb.Fatal(err)
	}
	position, err := Mode{}.Load(start)
	if err != nil {
		tb.Fatalf("%v, dealt from %v", err, params)
	}
	return start, position.(*Position)
}

// twelve is 3 rows of 4 on a table from -193,-166 to 593,466, piled in its top left corner.
func twelve(tb testing.TB) *Position {
	tb.Helper()
	_, p := deal(tb, params(12, photo), 1)
	p.table = Rect{Point{-193, -166}, Point{593, 466}}
	for piece := range 12 {
		p = play(tb, p, landing{piece: piece, at: Point{-168, -141}}.move())
	}
	return p
}

func apply(tb testing.TB, p *Position, move game.Move) (*Position, game.Step) {
	tb.Helper()
	step, err := p.Apply(move)
	if err != nil {
		tb.Fatalf("%s: %v", move, err)
	}
	return step.Next.(*Position), step
}

func play(tb testing.TB, p *Position, moves ...game.Move) *Position {
	tb.Helper()
	for _, move := range moves {
		p, _ = apply(tb, p, move)
	}
	return p
}

// shift drops a piece at an offset from its home.
func shift(p *Position, piece int, offset Point) game.Move {
	at := p.Home(piece).add(offset)
	return game.Move(fmt.Sprintf("%d@%d,%d", piece, at.X, at.Y))
}

func expect[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func overlap(a, b Point) bool { return a.gap(b) < Unit+2*Reach }

// checkTable checks what must hold of every position.
func checkTable(t *testing.T, p *Position) {
	t.Helper()
	pieces, locked := 0, 0
	groups := p.Groups()
	for _, g := range groups {
		pieces += len(g.Pieces)
		expect(t, "locked exactly at home", g.Locked, g.Offset == Point{} && g.Turn == 0 && g.Tray == 0)
		expect(t, "id is a member", slices.Contains(g.Pieces, g.ID), true)
		expect(t, "stored size", int(p.states.at(g.ID).size), len(g.Pieces))
		for _, piece := range g.Pieces {
			if !p.Table().grow(g.Turn % 2 * Reach * 2).holds(boxAt(p.At(piece))) {
				t.Fatalf("piece %d at %v is off the table %v", piece, p.At(piece), p.Table())
			}
		}
		if g.Locked {
			expect(t, "pieces in an earlier locked group", locked, 0)
			locked = len(g.Pieces)
		} else {
			expect(t, "pieces that interlock", len(reachable(p, g.ID)), len(g.Pieces))
		}
	}
	done, total := p.Progress()
	expect(t, "progress", [2]int{done, total}, [2]int{pieces - len(groups) + min(locked, 1), pieces})
	expect(t, "solved", p.Solved(), len(groups) == 1 && groups[0].Locked)

	slices.SortFunc(groups, func(a, b Group) int { return a.Z - b.Z })
	for i, above := range groups[1:] {
		if below := groups[i]; above.Locked || !below.Locked && len(above.Pieces) > len(below.Pieces) {
			t.Fatalf("%v lies above %v", above, below)
		}
	}
}

// reachable lists the pieces of a group that a chain of neighbours links to one of them.
func reachable(p *Position, piece int) []int {
	found := []int{piece}
	for i := 0; i < len(found); i++ {
		for neighbour := range p.neighbours(found[i]) {
			if p.GroupOf(neighbour) == p.GroupOf(piece) && !slices.Contains(found, neighbour) {
				found = append(found, neighbour)
			}
		}
	}
	return found
}

// checkPlan follows the hints to the end.
func checkPlan(t *testing.T, p *Position) {
	t.Helper()
	plan, err := p.Plan(t.Context())
	if err != nil || plan.Optimal || plan.Count != len(plan.Moves) {
		t.Fatalf("plan %v, error %v", plan, err)
	}
	expect(t, "solved by the plan", play(t, p, plan.Moves...).Solved(), true)
}
