package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"pintu/game/internal/store"
)

// pictureGrace is how long a picture waits for a game, unless games themselves are kept for less.
const pictureGrace = 30 * 24 * time.Hour

func (c Config) limits() store.Limits {
	if !c.Quotas {
		return store.Limits{Total: c.MaxStorage}
	}
	return store.Limits{Total: c.MaxStorage, PictureBytes: 250e6, CollectionBytes: 50e6, Games: 10_000, Links: 2_000}
}

// Keep is how long a game may lie untouched before it is deleted. Zero is for ever.
func (s *Service) Keep() time.Duration { return s.config.Keep }

func (s *Service) retention() store.Retention {
	return store.Retention{Games: s.config.Keep, Pictures: min(s.config.Keep, pictureGrace)}
}

// PicturesKeptUntil tells, by id, when each of a player's pictures will be deleted
// if nobody plays on it meanwhile. It is nil where everything is kept for ever.
func (s *Service) PicturesKeptUntil(ctx context.Context, player string) (map[string]time.Time, error) {
	if s.config.Keep == 0 {
		return nil, nil
	}
	return s.store.PicturesKeptUntil(ctx, player, s.retention())
}

// sweepRegularly sweeps soon after the start and then about hourly, at times that differ between servers.
func (s *Service) sweepRegularly(ctx context.Context) {
	for wait := 10 * time.Second; ; wait = time.Hour {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait + rand.N(wait/4)):
		}
		if err := s.sweep(ctx, time.Now()); err != nil && ctx.Err() == nil {
			s.config.Log.Warn("cannot delete what has expired", "error", err)
		}
	}
}

// sweep deletes what has expired by now.
func (s *Service) sweep(ctx context.Context, now time.Time) error {
	if err := s.store.SweepTokens(ctx, now); err != nil || s.config.Keep == 0 {
		return err
	}
	keep := s.retention()
	games, gamesErr := s.store.SweepGames(ctx, now.Add(-keep.Games), func(room string) { s.roomsChanged(room) })
	pictures, err := s.store.SweepPictures(ctx, now.Add(-keep.Pictures))
	if games+pictures > 0 {
		s.config.Log.Info("deleted what had expired", "games", games, "pictures", pictures)
	}
	return errors.Join(gamesErr, err)
}
