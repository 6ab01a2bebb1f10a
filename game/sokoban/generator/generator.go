// Package generator makes small Sokoban levels that are hard for their size.
// It searches backwards from the goals of a random room, then mutates the room
// for as long as that makes its hardest start harder.
package generator

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Options say what to make. The same options always give the same levels.
type Options struct {
	Seed  uint64
	Count int
	Boxes int
	// Width and Height bound the floor, and are at most [MaxSide].
	Width, Height int
	// Mutations is how many changes are tried on each room. More make harder levels.
	Mutations int
}

// A Level can always be solved.
type Level struct {
	// Board is in XSB.
	Board string
	// Effort rates the easiest solution by what people find hard.
	Effort int
}

const (
	minSide  = 4
	maxBoxes = 6
	// firstRooms is how many random rooms compete to be mutated.
	firstRooms = 20
)

// Generate makes Count levels and returns those that differ in [Shape], easiest first.
func Generate(ctx context.Context, o Options) ([]Level, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	var levels []Level
	shapes := map[string]bool{}
	for i := range o.Count {
		best := evolve(ctx, rand.New(rand.NewPCG(o.Seed, uint64(i))), o)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		board := best.draw()
		if shape := Shape(board); !shapes[shape] {
			shapes[shape] = true
			levels = append(levels, Level{board, best.effort})
		}
	}
	slices.SortStableFunc(levels, func(a, b Level) int { return cmp.Compare(a.Effort, b.Effort) })
	return levels, nil
}

func (o Options) check() error {
	switch {
	case o.Count < 1 || o.Mutations < 0:
		return fmt.Errorf("cannot make %d levels with %d mutations each", o.Count, o.Mutations)
	case min(o.Width, o.Height) < minSide || max(o.Width, o.Height) > MaxSide:
		return fmt.Errorf("a room's sides must be from %d to %d, not %d×%d", minSide, MaxSide, o.Width, o.Height)
	case o.Boxes < 1 || o.Boxes > min(maxBoxes, o.Width*o.Height/4):
		return fmt.Errorf("a %d×%d room takes 1 to %d boxes, not %d", o.Width, o.Height, min(maxBoxes, o.Width*o.Height/4), o.Boxes)
	}
	return nil
}

func evolve(ctx context.Context, random *rand.Rand, o Options) puzzle {
	best := randomRoom(random, o).hardestStart()
	consider := func(r room) {
		if next := r.hardestStart(); next.merit() >= best.merit() {
			best = next
		}
	}
	for i := 0; (i < firstRooms || best.effort == 0) && ctx.Err() == nil; i++ {
		consider(randomRoom(random, o))
	}
	for i := 0; i < o.Mutations && ctx.Err() == nil; i++ {
		consider(best.mutated(random, o))
	}
	// Fill in the floor that adds nothing, since a level's idea shows best with no more room than it needs.
	for c := range (best.floor &^ best.goals).each {
		if smaller := (room{best.floor &^ c, best.goals}); smaller.sound(o.Boxes) && ctx.Err() == nil {
			consider(smaller)
		}
	}
	return best
}

// merit charges for floor, so that a level cannot gain by mere distance.
func (p puzzle) merit() int {
	if p.effort == 0 {
		return -1 << 20
	}
	return p.effort - 2*p.floor.count()
}
