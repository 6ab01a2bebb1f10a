package solver

import (
	"context"
	"sync"
)

// tables are the pattern tables of one shape, which has no more columns than rows.
type tables struct {
	built    chan struct{}
	patterns pattern // all of them, end to end
	goal     readings
	// effects are by tile, cell of the gap, the gap's direction and reading.
	effects [maxTableCells][maxTableCells][4][2]effect
	spread  costs
}

var (
	shelf    sync.Map   // of shape to *tables
	workshop sync.Mutex // one build at a time bounds its memory and CPU
)

// tablesFor starts building on first use. The build outlives the search that
// asked for it, so that a short deadline does not waste the work.
func tablesFor(s shape) *tables {
	if known, ok := shelf.Load(s); ok {
		return known.(*tables)
	}
	entry, known := shelf.LoadOrStore(s, &tables{built: make(chan struct{})})
	t := entry.(*tables)
	if !known {
		go func() {
			workshop.Lock()
			defer workshop.Unlock()
			t.build(s)
			close(t.built)
		}()
	}
	return t
}

func (t *tables) ready() bool {
	select {
	case <-t.built:
		return true
	default:
		return false
	}
}

func (t *tables) await(ctx context.Context) bool {
	select {
	case <-t.built:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t *tables) build(s shape) {
	groups := partition(s)
	starts := []int{0}
	for i, tiles := range groups {
		starts = append(starts, starts[i]+patternWords(s, len(tiles)))
	}
	t.patterns = make(pattern, starts[len(groups)])
	for i, tiles := range groups {
		t.patterns[starts[i]:].fill(s, tiles)
		key := starts[i] * 64
		for digit, tile := range tiles {
			weight := digitWeight(s, digit+1)
			key += tile * weight
			t.noteEffects(s, tile, i, weight)
		}
		t.goal[0].keys[i], t.goal[1].keys[i] = int32(key), int32(key)
	}
	t.spread = newCosts(s, func(tile, cell int) int { return 2*s.squaredDistance(tile, cell) - 3*s.distance(tile, cell) })
}

func (t *tables) noteEffects(s shape, tile, pattern, weight int) {
	for gap, moves := range s.exits() {
		for _, move := range moves {
			from := int(move.to)
			e := effect{
				key:      int32((gap - from) * weight),
				gap:      move.to,
				pattern:  uint8(pattern),
				distance: int8(s.distance(tile, gap) - s.distance(tile, from)),
			}
			t.effects[tile][gap][move.way][0] = e
			if s.rows == s.cols {
				t.effects[s.mirror(tile)][s.mirror(gap)][move.way.transposed()][1] = e
			} else {
				t.effects[tile][gap][move.way][1] = e
			}
		}
	}
}
