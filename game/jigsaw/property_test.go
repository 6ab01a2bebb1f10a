package jigsaw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pintu/game"
)

// randomMove favours near misses, since drops that are truly random almost never snap.
func randomMove(p *Position, random *rand.Rand) game.Move {
	piece := random.IntN(p.count())
	within := func(n int) Point { return Point{random.IntN(2*n+1) - n, random.IntN(2*n+1) - n} }
	several := fmt.Sprintf("%d,%d,%d", piece, random.IntN(p.count()), random.IntN(p.count()))
	switch roll := random.IntN(27); {
	case roll == 0:
		return []game.Move{Tidy, "tidy:colour,placed", "tidy:trays", NameTray(1+random.IntN(3), fmt.Sprint("a; b=", piece))}[random.IntN(4)]
	case roll == 20:
		return game.Move(fmt.Sprintf("%s%c%d,%d", several, "@#"[random.IntN(2)], within(900).X, within(900).Y))
	case roll == 21:
		return game.Move(several + ">" + []string{"1", "12", "loose"}[random.IntN(3)])
	case roll == 22:
		return shift(p, piece, within(500)) + []game.Move{"/edges", "/drawer", "/edges/drawer"}[random.IntN(3)]
	case roll > 22 && p.turns:
		return Rotate(piece, 1+random.IntN(3))
	case roll < 3:
		return Place(piece, random.IntN(p.count()))
	case roll < 5:
		return shift(p, piece, within(60))
	case roll < 10:
		return shift(p, piece, Point{70, 70}.add(within(30)))
	case roll < 13:
		return shift(p, piece, within(p.Table().Size().X))
	default:
		neighbours := slices.Collect(p.neighbours(piece))
		other := neighbours[random.IntN(len(neighbours))]
		at := p.stateOf(other).origin().add(p.spot(piece, p.Turn(other))).add(within(40))
		if quarters := (4 + p.Turn(other) - p.Turn(piece)) % 4; quarters != 0 {
			return game.Move(fmt.Sprintf("%d^%d@%d,%d", piece, quarters, at.X, at.Y))
		}
		return game.Move(fmt.Sprintf("%d@%d,%d", piece, at.X, at.Y))
	}
}

func TestAnySequenceOfDrops(t *testing.T) {
	joins, chains, wins := 0, 0, 0
	for seed := range uint64(45) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			asked := params(MinPieces+random.IntN(45), pictures[random.IntN(len(pictures))])
			asked.Screen.Upright = seed%2 == 0
			asked.Screen.Gentle = seed%5 == 0
			if seed%3 == 0 {
				asked.Fields["rotate"] = "on"
			}
			start, p := deal(t, asked, seed)
			replayed, _ := load(start)
			history := []*Position{p}
			for i := 0; i < 200 && !p.Solved(); i++ {
				move, before := randomMove(p, random), p.Groups()
				step, err := p.Apply(move)
				expect(t, "the position that was moved from", p.Groups(), before)
				if err != nil {
					if o, isOrder := parseOrder(move); game.KindOf(err) != game.Illegal || isOrder && o.verb != stowing && !slices.ContainsFunc(o.pieces, p.Locked) {
						t.Fatalf("%s: %v", move, err)
					}
					continue
				}
				next := step.Next.(*Position)
				checkTable(t, next)
				checkStep(t, p, move, step)
				checkDiff(t, p, next)
				checkDiff(t, next, history[random.IntN(len(history))])
				if i%25 == 0 {
					checkPlan(t, next)
				}

				var again game.Step
				replayed, again = apply(t, replayed, step.Logged)
				expect(t, "replayed groups", replayed.Groups(), next.Groups())
				expect(t, "replayed step", []any{again.Logged, again.Count, again.Touched}, []any{step.Logged, step.Count, step.Touched})

				l, _ := parseLanding(step.Logged)
				joins, chains = joins+min(len(l.joins), 1), chains+min(len(l.joins)/2, 1)
				p, history = next, append(history, next)
			}
			if checkPlan(t, p); p.Solved() {
				wins++
			}
		})
	}
	if joins < 300 || chains < 15 || wins < 3 {
		t.Errorf("too little was tried: %d joins, %d chains, %d wins", joins, chains, wins)
	}
}

func checkStep(t *testing.T, p *Position, move game.Move, step game.Step) {
	t.Helper()
	next := step.Next.(*Position)
	if strings.ContainsAny(string(step.Logged), " \t\n") {
		t.Fatalf("logged %q", step.Logged)
	}
	expect(t, "touched in order", slices.IsSorted(step.Touched), true)
	madeRoom := strings.Contains(string(step.Logged), ";")
	for piece := range p.count() {
		moved := next.At(piece) != p.At(piece) || next.Turn(piece) != p.Turn(piece) || next.Tray(piece) != p.Tray(piece)
		if moved && (p.Locked(piece) || !madeRoom && !slices.Contains(step.Touched, piece)) {
			t.Fatalf("%s moved piece %d", move, piece)
		}
		expect(t, "a piece stays joined", next.GroupOf(piece), next.GroupOf(p.GroupOf(piece)))
	}
	if o, isOrder := parseOrder(move); isOrder && len(o.pieces) == 1 && !madeRoom {
		expect(t, "groups changed by a drop", len(next.Since(p).Changed), 1)
	} else if move == Tidy {
		checkTidy(t, p, next)
	}
}

// checkDiff patches a drawing of one position, which must then show the other.
func checkDiff(t *testing.T, from, to *Position) {
	t.Helper()
	draw := func(p *Position) map[int]Group {
		groups := map[int]Group{}
		for _, g := range p.Groups() {
			groups[g.ID] = g
		}
		return groups
	}
	diff, drawing := to.Since(from), draw(from)
	for _, id := range diff.Gone {
		delete(drawing, id)
	}
	for _, g := range diff.Changed {
		drawing[g.ID] = g
	}
	expect(t, "patched drawing", drawing, draw(to))

	var regrouped, recelled []int
	for piece := range to.count() {
		if to.GroupOf(piece) != from.GroupOf(piece) {
			regrouped = append(regrouped, piece)
		}
		was, wasIn := from.Cell(piece)
		if cell, in := to.Cell(piece); cell != was || in != wasIn {
			recelled = append(recelled, piece)
		}
	}
	expect(t, "regrouped", diff.Regrouped, regrouped)
	expect(t, "recelled", diff.Recelled, recelled)
}

func FuzzApply(f *testing.F) {
	for _, move := range []string{"5-7", "5@-20,220", "tidy", "6=250,150:5", "5,6#1,1", "5,6>2", "put=5,100,100;aside=6,3,3", "tidy=-141,-131:154,5:0,11"} {
		f.Add(move)
	}
	p := play(f, twelve(f), "0-0", "5@150,150")
	f.Fuzz(func(t *testing.T, move string) {
		step, err := p.Apply(game.Move(move))
		if err == nil {
			checkTable(t, step.Next.(*Position))
			checkPlan(t, step.Next.(*Position))
		} else if kind := game.KindOf(err); kind != game.Malformed && kind != game.Illegal {
			t.Fatal(err)
		}
	})
}
