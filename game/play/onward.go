package play

import (
	"context"
	"strconv"

	"pintu/game"
	"pintu/game/internal/store"
)

// Next is [Service.Onward] for a game's host alone.
func (s *Service) Next(ctx context.Context, a Actor) (string, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return "", err
	}
	return s.nextLevel(ctx, at)
}

// Onward goes on from a finished game: its host to the next level, with the room, and an entrant to their set's
// next puzzle. It returns the same id however often it is asked, and none after the last.
func (s *Service) Onward(ctx context.Context, a Actor, screen game.Screen) (string, error) {
	at, err := s.seatPlayer(ctx, a)
	switch {
	case err != nil:
		return "", err
	case at.Role == game.Host:
		return s.nextLevel(ctx, at)
	}
	return s.nextPuzzle(ctx, at, screen)
}

func (s *Service) nextLevel(ctx context.Context, at seating) (string, error) {
	if !at.board().Solved() {
		return "", game.Refuse(game.Conflict, "Solve this level first, and then the next one opens.")
	}
	fields, err := s.nextFields(ctx, at)
	if err != nil || fields == nil {
		return "", err
	}
	d, err := s.dealIn(ctx, at.stored(), Order{Fields: fields})
	if err != nil {
		return "", err
	}
	next, err := s.store.FollowGame(ctx, at.Game, d.toStore())
	if next == d.Game.ID {
		s.hub.Changed(d.Game.Room)
	}
	return next, orMissing(err, ErrNoGame)
}

// nextFields is nil where no level follows.
func (s *Service) nextFields(ctx context.Context, at seating) (game.Fields, error) {
	start := at.stored().Start
	if ladder, ok := at.live.Mode.(game.Ladder); ok {
		if fields, ok := ladder.Next(start); ok {
			return fields, nil
		}
	}
	collection := start.Fields["collection"]
	if collection == "" {
		return nil, nil
	}
	number, err := strconv.Atoi(start.Fields["level"])
	if err != nil {
		return nil, err
	}
	level, err := s.levelAfter(ctx, collection, number)
	if err != nil {
		return nil, optional(err)
	}
	return levelFields(collection, level.Number), nil
}

func (s *Service) nextPuzzle(ctx context.Context, at seating, screen game.Screen) (string, error) {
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
	return s.begin(ctx, part, next, store.Arrival{Visitor: store.Visitor{Player: at.Player}, Entry: part.Entry}, screen)
}
