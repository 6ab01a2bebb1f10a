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
	invitation.Set, invitation.Label, invitation.Waiting, invitation.Puzzles = link.Set, link.Label, link.Waiting, len(slots)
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

// offer is a slot's puzzle with its id, as a deal that has no ids of its own. It is shared, and must not be changed.
func (s *Service) offer(ctx context.Context, set string, slot int) (id string, d Deal, err error) {
	if id, err = s.store.SlotPuzzle(ctx, set, slot); err != nil {
		return "", d, orMissing(err, errNoSlot)
	}
	d, err = s.offers.get(id, func() (d Deal, err error) {
		// Others may be waiting for the same puzzle.
		ctx := context.WithoutCancel(ctx)
		puzzle, err := s.store.Puzzle(ctx, id)
		if err != nil {
			return d, orMissing(err, errNoSlot)
		}
		mode, err := s.complete(ctx, &puzzle)
		if err == nil {
			d.Game = &puzzle
			d.Position, err = mode.Load(puzzle.Start)
		}
		return d, err
	})
	return id, d, err
}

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

// enter returns no game while the link has a lobby.
func (s *Service) enter(ctx context.Context, link game.Link, j Joining) (string, error) {
	v, err := s.visit(ctx, j.Player, link)
	switch {
	case err != nil:
		return "", err
	case v.own && !j.Another && link.Game != "":
		return link.Game, nil
	case v.own && !j.Another:
		return s.Try(ctx, Trial{Owner: Owner{Player: j.Player, Set: link.Set.ID}, Screen: j.Screen})
	}
	part, isNewcomer := v.whoIs(j)
	if j.Another = isNewcomer; part != nil {
		j.Entry = part.Entry
	} else if part = s.partOf(link, v.slots, Run{}, 0); v.door != nil {
		return "", v.door
	}
	if len(part.Slots) == 0 {
		return "", errNoPuzzles
	}
	arrival := store.Arrival{Visitor: store.Visitor{Player: j.Player, Name: j.Name}, Entry: j.Entry, Another: j.Another}
	if link.Waiting {
		return s.arrive(ctx, link, arrival)
	}
	return s.begin(ctx, part, part.resume(), arrival, j.Screen)
}

// begin finds or makes an entrant's game on a slot.
func (s *Service) begin(ctx context.Context, part *Part, slot game.Slot, a store.Arrival, screen game.Screen) (string, error) {
	link := part.Link
	if slot.Number == 0 {
		return "", errRevokedLink
	}
	puzzle, offered, err := s.offer(ctx, link.Set.ID, slot.Number)
	if err != nil {
		return "", err
	}
	d := s.copyOf(offered, NewID())
	hadLobby := !link.Started.IsZero()
	d.Game.Mystery, d.Game.Casual = slot.Mystery, link.Set.Kind == game.DaySet || link.Set.Kind == game.LessonSet && !link.Set.Ranking && !hadLobby
	if hadLobby && part.Entry != "" && len(part.Results) == 0 && !part.Joined.After(link.Started) {
		// All who waited have one start, whenever their boards arrive.
		d.Game.Created = link.Started
	}
	a.Slot, a.Copy = slot.Number, store.Copy{Game: d.toStore(), Puzzle: puzzle}
	mode, err := findMode(d.Game.Mode)
	if arranger, ok := mode.(game.Arranger); ok {
		screen.Gentle = link.IsGift()
		a.Layout, err = arranger.Arrange(d.Game.Start, screen)
	}
	if err != nil {
		return "", err
	}
	return s.arrive(ctx, link, a)
}

func (s *Service) arrive(ctx context.Context, link game.Link, a store.Arrival) (string, error) {
	a.NewEntry = NewID()
	id, err := s.store.Enter(ctx, link, a)
	return id, orMissing(err, errRevokedLink)
}

// Onward takes an entrant from a finished puzzle to the next one's game. There is none after the last.
func (s *Service) Onward(ctx context.Context, a Actor, screen game.Screen) (string, error) {
	at, err := s.seatPlayer(ctx, a)
	if err != nil {
		return "", err
	}
	part, err := s.part(ctx, at.stored())
	switch {
	case err != nil:
		return "", err
	case part == nil && at.stored().Occasion == game.LessonSet:
		return "", game.Refuse(game.Gone, "This lesson has been deleted, so no more puzzles follow.")
	case part == nil || part.Link.Set.Kind == game.RaceSet || part.Link.Set.Kind == game.DaySet:
		return "", errOnlyHost
	case !part.IsOver(part.Here) && !part.Shown.Removed:
		return "", game.Refuse(game.Conflict, "Solve this puzzle first, and then the next one opens.")
	}
	next, found := part.Next()
	if !found {
		return "", nil
	}
	return s.begin(ctx, part, next, store.Arrival{Visitor: store.Visitor{Player: a.Player}, Entry: part.Entry}, screen)
}

// A Trial is an owner who plays their set as an entrant would, and counts nowhere.
type Trial struct {
	Owner
	// Slot is the number of the puzzle to begin with, by default the first.
	Slot   int
	Screen game.Screen
}

// Try returns the trial's game, and deletes those of earlier trials.
func (s *Service) Try(ctx context.Context, t Trial) (string, error) {
	sent, err := s.Set(ctx, t.Owner)
	if err != nil {
		return "", err
	}
	if len(sent.Slots) == 0 {
		return "", game.Refuse(game.Conflict, "Add a puzzle first.")
	}
	slot, err := sent.Slot(cmp.Or(t.Slot, sent.Slots[0].Number))
	if err != nil {
		return "", err
	}
	link := s.newLink(sent.Set, "")
	link.Trial = true
	if err := s.store.FreshTrial(ctx, link); err != nil {
		return "", orMissing(err, errNoSet)
	}
	return s.begin(ctx, &Part{Link: link}, slot, store.Arrival{Visitor: store.Visitor{Player: t.Player}}, t.Screen)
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
