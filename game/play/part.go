package play

import (
	"context"
	"slices"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Run is one entrant with their results.
type Run struct {
	// Entrant is one of the results, for what they all say of the person.
	Entrant
	// Results are by the number of the slot.
	Results map[int]Entrant
}

// runsOf gathers rows, of which each entrant's stand together.
func runsOf(rows []Entrant) (runs []Run) {
	for i, row := range rows {
		if i == 0 || rows[i-1].Entry != row.Entry {
			runs = append(runs, Run{Entrant: row, Results: map[int]Entrant{}})
		}
		if row.Slot > 0 {
			runs[len(runs)-1].Results[row.Slot] = row
		}
	}
	return runs
}

func entrantsOf(rows []game.Standing) []Entrant {
	entrants := make([]Entrant, len(rows))
	for i, row := range rows {
		entrants[i] = Entrant{Standing: row, Number: row.Number}
	}
	return entrants
}

// IsOver reports whether the entrant is through with a slot.
func (r Run) IsOver(slot int) bool { return r.Results[slot].IsOver() }

// Through counts those of some slots that the entrant is through with.
func (r Run) Through(slots []game.Slot) (count int) {
	for _, slot := range slots {
		if r.IsOver(slot.Number) {
			count++
		}
	}
	return count
}

// A Part is where an entrant stands in a set.
type Part struct {
	Run
	// Link has no message.
	Link game.Link
	// Slots are the set's present ones, with only the messages that the entrant has earned.
	Slots []game.Slot
	// Here is the number of the slot in view, if any, and Shown is that slot, present or not.
	Here  int
	Shown game.Slot
	// Keep is how long the set may lie unused. Zero is for ever.
	Keep time.Duration
}

func (s *Service) partOf(link game.Link, slots []game.Slot, run Run, here int) *Part {
	link.Message, slots = "", slices.Clone(slots)
	part := &Part{Run: run, Link: link, Slots: present(slots), Here: here, Keep: s.SetsKeep()}
	for i, slot := range slots {
		if !run.IsOver(slot.Number) {
			slots[i].Message = ""
		} else if earlier := run.Results[slot.Number].Message; earlier != nil {
			slots[i].Message = *earlier
		}
		if slot.Number == here {
			part.Shown = slots[i]
		}
	}
	return part
}

// Next is the first slot after the one in view that the entrant is not through with, or else the first before it.
func (p *Part) Next() (next game.Slot, found bool) {
	for _, slot := range p.Slots {
		if p.IsOver(slot.Number) {
			continue
		}
		if slot.Place >= p.Shown.Place {
			return slot, true
		}
		if !found {
			next, found = slot, true
		}
	}
	return next, found
}

// Part is nil for a game that is of no set, or has outlived it.
func (s *Service) Part(ctx context.Context, t Table) (*Part, error) {
	if t.Result != nil && t.Result.placement != nil {
		return s.partAt(ctx, *t.Result.placement)
	}
	return s.part(ctx, t.Game)
}

func (s *Service) part(ctx context.Context, g *game.Game) (*Part, error) {
	if !g.Race {
		return nil, nil
	}
	placement, err := s.store.Placement(ctx, g.ID)
	if err != nil {
		return nil, optional(err)
	}
	return s.partAt(ctx, placement)
}

func (s *Service) partAt(ctx context.Context, placement store.Placement) (*Part, error) {
	rows, err := s.store.Entry(ctx, placement.Entry)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	slots, err := s.store.Slots(ctx, placement.Link.Set.ID)
	return s.partOf(placement.Link, slots, runsOf(entrantsOf(rows))[0], placement.Slot), err
}

// checkHints refuses help in a set whose owner has switched it off.
func (s *Service) checkHints(ctx context.Context, g *game.Game) error {
	if g.Occasion != game.LessonSet {
		return nil
	}
	placement, err := s.store.Placement(ctx, g.ID)
	if err == nil && !placement.Link.Set.Hints {
		return game.Refuse(game.Denied, "Hints are switched off in this lesson.")
	}
	return optional(err)
}
