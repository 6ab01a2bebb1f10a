package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"pintu/game/internal/store"
)

// sweepRegularly sweeps, and deals the next day, soon after the start and then about hourly, at times that differ between servers.
func (s *Service) sweepRegularly(ctx context.Context) {
	for wait := 10 * time.Second; ; wait = time.Hour {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait + rand.N(wait/4)):
		}
		if err := s.sweep(ctx, s.now()); err != nil && ctx.Err() == nil {
			s.config.Log.Warn("cannot delete what has expired", "error", err)
		}
		if err := s.dealAhead(ctx); err != nil && ctx.Err() == nil {
			s.config.Log.Warn("cannot deal the next day's puzzles", "error", err)
		}
	}
}

// sweep deletes what has expired by now.
func (s *Service) sweep(ctx context.Context, now time.Time) error {
	if err := errors.Join(s.store.SweepTokens(ctx, now), s.store.SweepDays(ctx, s.calendarFor("").first)); err != nil || s.config.Keep == 0 {
		return err
	}
	keep := s.retention()
	games, gamesErr := s.store.SweepGames(ctx, now.Add(-keep.Games), func(room string) { s.hub.Changed(room) })
	sets, setsErr := s.store.SweepSets(ctx, now.Add(-keep.Sets))
	pictures, picturesErr := s.store.SweepPictures(ctx, now.Add(-keep.Pictures))
	sessionsErr := s.store.SweepUnreturned(ctx, now.Add(-keep.Games))
	collections, collectionsErr := s.store.SweepCollections(ctx, now.Add(-keep.Games-store.UseGrain))
	players, recordsErr := s.store.SweepRecords(ctx)
	if games+sets+pictures+collections+players > 0 {
		s.config.Log.Info("deleted what had expired", "games", games, "sets", sets, "pictures", pictures, "collections", collections, "records_of_players", players)
	}
	return errors.Join(gamesErr, setsErr, picturesErr, sessionsErr, collectionsErr, recordsErr)
}
