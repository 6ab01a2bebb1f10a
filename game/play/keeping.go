package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"time"

	"pintu/game/internal/store"
)

// pictureGrace is how long a picture waits for a game, unless games themselves are kept for less.
const pictureGrace = 30 * 24 * time.Hour

// setsOutlastGames keeps a lesson until the same week of next year.
const setsOutlastGames = 3

func (c Config) limits() store.Limits {
	if !c.Quotas {
		return store.Limits{Total: c.MaxStorage}
	}
	return store.Limits{Total: c.MaxStorage, PictureBytes: 250e6, CollectionBytes: 50e6, Games: 10_000, Links: 2_000}
}

// FromNetwork makes whatever is stored under the context count toward a network's share of [Config.MaxStorage].
// Past it, the refusal is [game.Busy] and has a method RetryAfter() time.Duration.
func FromNetwork(ctx context.Context, network netip.Addr) context.Context {
	return store.FromNetwork(ctx, network)
}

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
