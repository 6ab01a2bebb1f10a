package store

import (
	"context"
	"errors"
	"strconv"
	"time"
)

// sweepBatch is how many rows a sweep takes on at a time.
const sweepBatch = 200

// SweepGames deletes the games last touched before a time, and tells changed of each one's room.
// Each game is a change of its own, so play goes on meanwhile and several servers may sweep at once.
func (s *Store) SweepGames(ctx context.Context, before time.Time, changed func(room string)) (deleted int, err error) {
	type candidate struct{ id, room string }
	return sweep(func() ([]candidate, error) {
		return list(ctx, s.reader, func(g *candidate) []any { return []any{&g.id, &g.room} },
			`SELECT id, room FROM games WHERE touched < $1 ORDER BY touched LIMIT $2`, before.UnixMilli(), sweepBatch)
	}, func(g candidate) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) {
			c.lockRoom(g.room)
			// This locks the game against moves, and takes one that is still in use off the list.
			var touched int64
			c.mustFind(single(&touched), `UPDATE games SET touched = `+touchedSQL+` WHERE id = $1 RETURNING touched`, g.id)
			if gone = touched < before.UnixMilli(); gone {
				c.deleteGame(g.room, g.id, `TRUE`)
			}
		})
		if gone && err == nil {
			changed(g.room)
		}
		return gone, err
	})
}

// SweepPictures deletes the pictures that no game or set uses, and whose grace began before a time.
func (s *Store) SweepPictures(ctx context.Context, before time.Time) (deleted int, err error) {
	return s.sweepUnused(ctx, `wanted < $1`, before.UnixMilli())
}

// unusedSQL holds for a row of pictures that no puzzle is on.
const unusedSQL = `NOT EXISTS (SELECT 1 FROM puzzles WHERE upload = pictures.id)`

// sweepUnused deletes the unused pictures that meet a condition.
func (s *Store) sweepUnused(ctx context.Context, condition string, args ...any) (deleted int, err error) {
	picksSQL, nextArg := ` FROM pictures WHERE `+condition+` AND `+unusedSQL, `$`+strconv.Itoa(len(args)+1)
	return sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT id`+picksSQL+` LIMIT `+nextArg, append(args, sweepBatch)...)
	}, func(id string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) {
			// Locking first waits for a game that is being made on it, which the next statement then sees.
			c.mustFind(single(&id), `SELECT id FROM pictures WHERE id = $1`+s.engine.forUpdate(), id)
			gone = c.exec(`DELETE`+picksSQL+` AND id = `+nextArg, append(args, id)...)
		})
		return gone, err
	})
}

// sweep settles candidates until there are none. Settling one must take it off the list.
func sweep[T any](candidates func() ([]T, error), settle func(T) (gone bool, err error)) (deleted int, err error) {
	for {
		batch, err := candidates()
		if err != nil || len(batch) == 0 {
			return deleted, err
		}
		for _, candidate := range batch {
			switch gone, err := settle(candidate); {
			case errors.Is(err, ErrNotFound): // another server got there first
			case err != nil:
				return deleted, err
			case gone:
				deleted++
			}
		}
	}
}

// SweepTokens deletes the sessions and other tokens that have expired by a time.
func (s *Store) SweepTokens(ctx context.Context, now time.Time) error {
	for _, table := range []string{"sessions", "transfers", "intentions", "former_players", "farewells"} {
		if err := s.deleteInBatches(ctx, table, `expires <= $1`, now); err != nil {
			return err
		}
	}
	return nil
}

// deleteInBatches deletes the tokens that meet a condition on a time.
func (s *Store) deleteInBatches(ctx context.Context, table, condition string, at time.Time) error {
	for more := true; more; {
		if err := s.change(ctx, func(c *change) {
			more = c.exec(`DELETE FROM `+table+` WHERE `+condition+` AND token IN
				(SELECT token FROM `+table+` WHERE `+condition+` LIMIT $2)`, at.UnixMilli(), sweepBatch)
		}); err != nil {
			return err
		}
	}
	return nil
}
