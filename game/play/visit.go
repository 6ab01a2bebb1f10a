package play

import (
	"cmp"
	"context"
	"slices"

	"pintu/game"
	"pintu/game/internal/store"
)

// A visit is a player at a link to a set.
type visit struct {
	link  game.Link
	slots []game.Slot
	// parts are this browser's entrants who may carry on, the latest first.
	parts []*Part
	// door is why newcomers are turned away, if they are.
	door error
	// bar is why the browser must say that it is someone else's turn. A class may share it with a pupil who was removed.
	bar error
	own bool
}

func (s *Service) visit(ctx context.Context, player string, link game.Link) (v visit, err error) {
	v.link = link
	if v.slots, err = s.store.Slots(ctx, link.Set.ID); err != nil {
		return v, err
	}
	rows, err := s.store.EntriesOf(ctx, link.Token, player)
	if err != nil {
		return v, err
	}
	for _, run := range runsOf(entrantsOf(rows)) {
		if link.Revoked {
			if err := s.keepListed(ctx, player, run); err != nil {
				return v, err
			}
		}
		if !link.Revoked || len(run.Results) > 0 {
			v.parts = append(v.parts, s.partOf(link, v.slots, run, 0))
		}
	}
	switch {
	case link.Revoked:
		v.door = errRevokedLink
	case link.Closed:
		v.door = store.ErrClosed
	case link.Set.Kind == game.LessonSet:
		if v.bar = s.store.CheckBar(ctx, link, player); v.bar != nil && game.KindOf(v.bar) != game.Denied {
			return v, v.bar
		}
	default:
		v.door = s.store.CheckBar(ctx, link, player)
	}
	if len(v.parts) > 0 {
		return v, nil
	}
	_, err = s.own(ctx, Owner{Player: player, Set: link.Set.ID})
	if v.own = err == nil; game.KindOf(err) == game.NotFound {
		err = nil
	}
	if v.own && !link.Revoked {
		return v, nil
	}
	return v, cmp.Or(err, v.door)
}

// keepListed drops the unfinished results whose games are no longer in a browser's list. Behind a shut door, only the others go on.
func (s *Service) keepListed(ctx context.Context, player string, run Run) error {
	for slot, result := range run.Results {
		if _, err := s.store.Access(ctx, player, result.Game); optional(err) != nil {
			return err
		} else if err != nil {
			delete(run.Results, slot)
		}
	}
	return nil
}

// resume is the slot at which an entrant carries on: the last, once they are through with all.
func (p *Part) resume() game.Slot {
	for _, slot := range p.Slots {
		if result, begun := p.Results[slot.Number]; !result.IsOver() && (begun || !p.Link.Revoked) {
			return slot
		}
	}
	for _, slot := range slices.Backward(p.Slots) {
		if p.IsOver(slot.Number) {
			return slot
		}
	}
	return game.Slot{}
}

func (s *Service) inviteToSet(ctx context.Context, player string, link game.Link, invitation *Invitation) error {
	v, err := s.visit(ctx, player, link)
	if err != nil {
		return err
	}
	slots := present(v.slots)
	invitation.Set, invitation.Label, invitation.Puzzles = link.Set, link.Label, len(slots)
	if invitation.Own = v.own; v.own {
		invitation.Joined = link.Game
	}
	if len(v.parts) > 0 {
		latest := v.parts[0]
		invitation.Joined, invitation.Name = latest.Results[latest.resume().Number].Game, latest.Name
		invitation.Entries = &Entries{Parts: v.parts, Open: v.door == nil}
	} else if v.bar != nil && !v.own {
		invitation.Entries = &Entries{Open: true, Barred: game.TextOf(v.bar)}
	}
	if len(slots) == 0 {
		return errNoPuzzles
	}
	_, invitation.Deal, err = s.offer(ctx, link.Set.ID, slots[0].Number)
	return err
}

var errNoPuzzles = game.Refuse(game.Conflict, "There are no puzzles here yet. Ask whoever shared this link to add some.")

// whoIs finds the entrant who carries on, if any, and reports whether someone new has sat down in another's place.
func (v visit) whoIs(j Joining) (part *Part, isNewcomer bool) {
	i := slices.IndexFunc(v.parts, func(p *Part) bool { return j.Entry == "" || p.Entry == j.Entry })
	if j.Another || i < 0 {
		return nil, j.Another
	}
	if part = v.parts[i]; j.Name == "" || j.Name == part.Name {
		return part, false
	}
	// Until it is finished, a race takes another name for a new nickname. In a lesson it is always another pupil's.
	isLesson := v.link.Set.Kind == game.LessonSet
	if i := slices.IndexFunc(v.parts, func(p *Part) bool { return p.Name == j.Name }); isLesson && i >= 0 {
		return v.parts[i], false
	}
	if isLesson || part.Through(v.slots) > 0 {
		return nil, true
	}
	return part, false
}

// Lobby is where one of a browser's entrants waits, by default the latest. It has no slots, and is nil for someone who is not on the list.
func (s *Service) Lobby(ctx context.Context, j Joining) (*Part, error) {
	link, err := s.link(ctx, j.Token)
	if err != nil {
		return nil, err
	}
	rows, err := s.store.EntriesOf(ctx, j.Token, j.Player)
	if err != nil || link.Revoked {
		return nil, err
	}
	for _, run := range runsOf(entrantsOf(rows)) {
		if j.Entry == "" || run.Entry == j.Entry {
			return s.partOf(link, nil, run, 0), nil
		}
	}
	return nil, nil
}
