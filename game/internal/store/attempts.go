package store

import (
	"context"
	"time"

	"pintu/game"
)

// An Attempt is a game that a player began as its host, from a start that they did not type.
type Attempt struct {
	Game   string
	Fields game.Fields
	// Current is set unless its room has gone on to another game.
	Current bool
	game.Summary
}

// ownSQL picks the attempts of the player $1 in the mode $2.
const ownSQL = ` FROM members m JOIN rooms r ON r.id = m.room JOIN games g ON g.room = r.id JOIN puzzles p ON p.id = g.puzzle
	WHERE m.player = $1 AND m.role = 'host' AND p.mode = $2 AND NOT p.typed`

const attemptsSQL = `SELECT g.id, p.fields, g.id = r.game, ` + summarySQL + ownSQL

func attemptColumns(a *Attempt) []any {
	return append([]any{&a.Game, asJSON{&a.Fields}, &a.Current}, summaryColumns(&a.Summary)...)
}

// Unfinished lists the attempts that can be carried on, the latest played first.
func (s *Store) Unfinished(ctx context.Context, player, mode string) ([]Attempt, error) {
	return list(ctx, s.reader, attemptColumns, attemptsSQL+` AND NOT g.solved AND g.id = r.game ORDER BY g.updated DESC, g.id`, player, mode)
}

// Solved lists the attempts that ended in a win, those with the fewest moves first.
func (s *Store) Solved(ctx context.Context, player, mode string) ([]Attempt, error) {
	return list(ctx, s.reader, attemptColumns, attemptsSQL+` AND g.solved ORDER BY g.count, g.id`, player, mode)
}

// A Kind is the games of a player's that compete for one record.
type Kind struct {
	Player, Mode string
	Fields       game.Fields
}

// Attempts lists all those of a kind, the earliest played first.
func (s *Store) Attempts(ctx context.Context, k Kind) ([]Attempt, error) {
	return list(ctx, s.reader, attemptColumns, attemptsSQL+` AND p.fields = $3 ORDER BY g.updated, g.created, g.id`, k.Player, k.Mode, asJSON{k.Fields})
}

// DeleteAttempts removes all those of a kind, with their rooms, and returns the rooms. The record stays.
func (s *Store) DeleteAttempts(ctx context.Context, k Kind) (rooms []string, err error) {
	err = s.deletion(ctx, func(c *change) {
		const roomsSQL = `SELECT r.id` + ownSQL + ` AND p.fields = $3 AND g.id = r.game`
		rooms = c.ids(roomsSQL, k.Player, k.Mode, asJSON{k.Fields})
		c.deleteRooms(`id IN (`+roomsSQL+`)`, k.Player, k.Mode, asJSON{k.Fields})
	})
	return rooms, err
}

// DeleteRecord removes the record of a kind.
func (s *Store) DeleteRecord(ctx context.Context, k Kind) error {
	return s.change(ctx, func(c *change) {
		c.must(`DELETE FROM records WHERE player = $1 AND mode = $2 AND fields = $3`, k.Player, k.Mode, asJSON{k.Fields})
	})
}

// RetractRecord takes the figures of a deleted game out of its kind's record, where the best of the other games then stand.
func (s *Store) RetractRecord(ctx context.Context, k Kind, elapsed time.Duration, count int) error {
	const (
		unaidedSQL = ownSQL + ` AND p.fields = $3 AND g.solved AND g.hints = 0 AND NOT g.pasted AND NOT g.helped`
		recordSQL  = ` WHERE player = $1 AND mode = $2 AND fields = $3`
	)
	return s.change(ctx, func(c *change) {
		fields := asJSON{k.Fields}
		c.exec(`UPDATE records SET elapsed = (SELECT min(g.elapsed)`+unaidedSQL+` AND g.elapsed > 0)`+recordSQL+` AND elapsed = $4`,
			k.Player, k.Mode, fields, elapsed.Milliseconds())
		c.exec(`UPDATE records SET count = (SELECT min(g.count)`+unaidedSQL+`)`+recordSQL+` AND count = $4`, k.Player, k.Mode, fields, count)
		c.exec(`DELETE FROM records`+recordSQL+` AND count IS NULL`, k.Player, k.Mode, fields)
	})
}

// LastMove reads the last entry of a game's log. It is [ErrNotFound] for an empty one.
func (s *Store) LastMove(ctx context.Context, id string) (game.Move, error) {
	return one(ctx, s.reader, single[game.Move], `SELECT move FROM moves WHERE game = $1 ORDER BY number DESC LIMIT 1`, id)
}
