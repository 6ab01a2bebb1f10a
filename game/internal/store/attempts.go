package store

import (
	"context"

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

// Attempts lists all those at one record, the earliest played first.
func (s *Store) Attempts(ctx context.Context, k RecordKey) ([]Attempt, error) {
	return list(ctx, s.reader, attemptColumns, attemptsSQL+` AND p.fields = $3 ORDER BY g.updated, g.created, g.id`, k.Player, k.Mode, asJSON{k.Fields})
}

// DeleteAttempts removes all those at one record, with their rooms, and returns the rooms. The record stays.
func (s *Store) DeleteAttempts(ctx context.Context, k RecordKey) (rooms []string, err error) {
	err = s.deletion(ctx, func(c *change) {
		const roomsSQL = `SELECT r.id` + ownSQL + ` AND p.fields = $3 AND g.id = r.game`
		rooms = c.ids(roomsSQL, k.Player, k.Mode, asJSON{k.Fields})
		c.deleteRooms(`id IN (`+roomsSQL+`)`, k.Player, k.Mode, asJSON{k.Fields})
	})
	return rooms, err
}
