package play

import (
	"context"
	"time"

	"pintu/game/internal/store"
)

// pictureGrace is how long a picture waits for a game, unless games themselves are kept for less.
const pictureGrace = 30 * 24 * time.Hour

// setsOutlastGames keeps a lesson until the same week of next year.
const setsOutlastGames = 3

// Keep is how long a game may lie untouched before it is deleted. Zero is for ever.
func (s *Service) Keep() time.Duration { return s.config.Keep }

func (s *Service) retention() store.Retention {
	return store.Retention{Games: s.config.Keep, Sets: setsOutlastGames * s.config.Keep, Pictures: min(s.config.Keep, pictureGrace)}
}

// PicturesKeptUntil tells, by id, when each of a player's pictures will be deleted
// if nobody plays on it meanwhile. It is nil where everything is kept for ever.
func (s *Service) PicturesKeptUntil(ctx context.Context, player string) (map[string]time.Time, error) {
	if s.config.Keep == 0 {
		return nil, nil
	}
	return s.store.PicturesKeptUntil(ctx, player, s.retention())
}

// useCollection puts off an import's expiry, and tells when it was last used.
// A database that cannot be written must not keep anyone from reading.
func (s *Service) useCollection(ctx context.Context, id string) time.Time {
	used, err := s.store.UseCollection(ctx, id, s.now())
	if optional(err) != nil && ctx.Err() == nil {
		s.config.Log.Warn("cannot note the use of a collection", "error", err)
	}
	return used
}

// collectionKeptUntil is the earliest that an import may go, as far as the viewer may know:
// only its owner learns when the owner last came. It is zero where everything is kept for ever.
func (s *Service) collectionKeptUntil(ctx context.Context, shelf Shelf, player string, used time.Time) (time.Time, error) {
	if s.config.Keep == 0 {
		return time.Time{}, nil
	}
	until := used.Add(s.config.Keep + store.UseGrain)
	if !shelf.Mine {
		return until, nil
	}
	end, err := s.store.SessionsEnd(ctx, player)
	if end.After(until) {
		until = end
	}
	return until, err
}
