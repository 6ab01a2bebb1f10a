package play

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"

	"pintu/game"
)

// A ranking is who has joined a link and finished what. It reads only the entries that have changed, once for each revision.
type ranking struct {
	mu     sync.Mutex
	latest *ranks
}

// A heat is one puzzle of a slot, within which results can be compared.
type heat struct{ slot, edition int }

func heatOf(result game.Standing) heat { return heat{result.Slot, result.Edition} }

// ranks are shared, and never change.
type ranks struct {
	revision int
	// over lists, for each entry, the heats that it is through with.
	over map[string][]heat
	// finishers lists, for each heat, those who have solved it, the fastest first.
	finishers map[heat][]Entrant
}

func (s *Service) ranks(ctx context.Context, link game.Link) (*ranks, error) {
	r, _ := s.rankings.get(link.Token, func() (*ranking, error) { // this cannot fail
		return &ranking{latest: &ranks{revision: -1, over: map[string][]heat{}, finishers: map[heat][]Entrant{}}}, nil
	})
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.latest.revision >= link.Revision {
		return r.latest, nil
	}
	changed, err := s.store.RevisedSince(ctx, link.Token, r.latest.revision)
	if err != nil {
		return nil, err
	}
	next := &ranks{revision: link.Revision, over: maps.Clone(r.latest.over), finishers: maps.Clone(r.latest.finishers)}
	isChanged, arrivals := map[string]bool{}, map[heat][]Entrant{}
	for _, row := range changed {
		if !isChanged[row.Entry] {
			for _, h := range next.over[row.Entry] {
				if _, listed := arrivals[h]; !listed {
					arrivals[h] = nil
				}
			}
			isChanged[row.Entry], next.over[row.Entry] = true, nil
		}
		switch {
		case row.Removed:
			delete(next.over, row.Entry)
		case row.Solved:
			row.Reply, row.Unread, row.Message = "", false, nil
			arrivals[heatOf(row.Standing)] = append(arrivals[heatOf(row.Standing)], Entrant{Standing: row.Standing, Number: row.Number})
			fallthrough
		case row.Revealed:
			next.over[row.Entry] = append(next.over[row.Entry], heatOf(row.Standing))
		}
	}
	for h, arrived := range arrivals {
		stay := slices.DeleteFunc(slices.Clone(next.finishers[h]), func(e Entrant) bool { return isChanged[e.Entry] })
		next.finishers[h] = placed(append(stay, arrived...))
	}
	r.latest = next
	return next, nil
}

func placed(finishers []Entrant) []Entrant {
	slices.SortFunc(finishers, func(a, b Entrant) int { return compareFinishes(a.Standing, b.Standing) })
	for i := range finishers {
		finishers[i].Place = i + 1
	}
	return finishers
}

func compareFinishes(a, b game.Standing) int {
	return cmp.Or(cmp.Compare(a.Elapsed, b.Elapsed), a.Count-b.Count, a.Number-b.Number)
}

// place is zero for a result that is not among the finishers yet.
func (r *ranks) place(result game.Standing) int {
	i, found := slices.BinarySearchFunc(r.finishers[heatOf(result)], result, func(e Entrant, s game.Standing) int { return compareFinishes(e.Standing, s) })
	if !found || !result.Solved {
		return 0
	}
	return i + 1
}

// A Tally counts a link's entrants, and those who are through with every puzzle.
type Tally struct {
	Entrants, Finishers int
}

func (r *ranks) tally(slots []game.Slot) Tally {
	counts := map[int]bool{}
	for _, slot := range slots {
		counts[slot.Number] = true
	}
	t := Tally{Entrants: len(r.over)}
	for _, over := range r.over {
		left := len(slots)
		for _, h := range over {
			if counts[h.slot] {
				left--
			}
		}
		if left == 0 && len(slots) > 0 {
			t.Finishers++
		}
	}
	return t
}
