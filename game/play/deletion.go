package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Deletion is what [Service.Discard] would do.
type Deletion struct {
	Game *game.Game
	// Leaves is set where the game stays: it is someone else's, or part of a race that is still open.
	Leaves bool
	// Stays is set where the player leaves only an earlier game of a room, and stays in its present one.
	Stays bool
	// Linked is set where the player has made links, which may end with it.
	Linked bool
	// Ending is set where gifts or races would end with it, unless they are kept.
	Ending *Ending
	seat   int
}

// An Ending names the gifts and races that were made from a game.
type Ending struct {
	Links []game.Link
}

// Deletion lets a player be asked first. It replays nothing, so that a damaged game can be deleted too.
func (s *Service) Deletion(ctx context.Context, a Actor) (Deletion, error) {
	at, err := s.access(ctx, a)
	if err != nil {
		return Deletion{}, err
	}
	stored, err := s.store.Game(ctx, a.Game)
	if err != nil {
		return Deletion{}, orMissing(err, ErrNoGame)
	}
	d := Deletion{Game: &stored, Leaves: at.Seat > 0, Stays: at.Seat > 0 && at.Current != a.Game, seat: at.Seat}
	switch {
	case at.Seat < 0:
		return d, errOnlyWatching
	case at.Role == game.Host:
		return d, s.findLinks(ctx, &d)
	case d.Game.Race && !d.Game.Gift && d.Game.Occasion != game.DaySet:
		// While the link works, deleting the copy would be a way to a fresh clock.
		link, err := s.store.LinkBehind(ctx, d.Game.Room)
		d.Leaves = err == nil && !link.Revoked
		return d, optional(err)
	}
	return d, nil
}

func (s *Service) findLinks(ctx context.Context, d *Deletion) error {
	links, err := s.store.Links(ctx, d.Game.Room)
	if d.Linked = len(links) > 0; err != nil || !d.Linked {
		return err
	}
	if links, err = s.store.LinksThatEnd(ctx, d.Game.Room, d.Game.ID); len(links) > 0 {
		d.Ending = &Ending{links}
	}
	return err
}

// A Discarding asks to be rid of a game.
type Discarding struct {
	Actor
	// Keep spares the gifts and races that were made from it.
	Keep bool
}

// Discard removes a player's own game. From someone else's game or race, they only leave.
func (s *Service) Discard(ctx context.Context, asked Discarding) error {
	d, err := s.Deletion(ctx, asked.Actor)
	switch {
	case err != nil:
		return err
	case !d.Leaves:
		err = s.store.DeleteGame(ctx, store.Deletion{Room: d.Game.Room, Game: asked.Game, By: asked.Player, KeepSets: asked.Keep})
	case d.Stays:
		err = s.store.Dismiss(ctx, asked.Game, d.seat)
	case d.Game.Race:
		err = s.store.Withdraw(ctx, d.Game.Room)
	default:
		err = s.store.Leave(ctx, d.Game.Room, d.seat)
	}
	s.hub.Changed(d.Game.Room)
	return orMissing(err, ErrNoGame)
}

// DeleteGame discards a game with the gifts and races that were made from it.
//
// Deprecated: [Service.Discard] can keep them.
func (s *Service) DeleteGame(ctx context.Context, a Actor) error {
	return s.Discard(ctx, Discarding{Actor: a})
}
