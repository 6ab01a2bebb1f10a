package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// enter returns no game while the link has a lobby.
func (s *Service) enter(ctx context.Context, link game.Link, j Joining) (string, error) {
	v, err := s.visit(ctx, j.Player, link)
	switch {
	case err != nil:
		return "", err
	case v.own && !j.Another && link.Game != "":
		return link.Game, nil
	case v.own && !j.Another:
		return s.TrySet(ctx, Trial{Owner: Owner{Player: j.Player, Set: link.Set.ID}, Screen: j.Screen})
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
	a.Slot, a.EntrantGame = slot.Number, store.EntrantGame{Game: d.toStore(), Puzzle: puzzle}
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
