package store

import (
	"context"
	"slices"

	"pintu/game"
)

// standingSQL describes the entry e and its result r, which an outer join may not have found.
const standingSQL = `e.id, e.link, e.number, e.name, e.joined, e.reply, e.unread, coalesce(r.slot, 0), coalesce(r.edition, 0), r.message,
	coalesce(r.game, ''), r.begun, coalesce(r.revealed, FALSE),
	coalesce(r.length, 0), r.updated, coalesce(r.done, 0), coalesce(r.total, 0), coalesce(r.count, 0), coalesce(r.hints, 0), r.elapsed,
	coalesce(r.solved, FALSE), coalesce(r.pasted, FALSE), coalesce(r.helped, FALSE)`

func standingColumns(s *game.Standing) []any {
	return slices.Concat([]any{
		&s.Entry, &s.Link, &s.Number, &s.Name, (*instant)(&s.Joined), &s.Reply, &s.Unread, &s.Slot, &s.Edition, &s.Message, &s.Game, (*instant)(&s.Begun), &s.Revealed,
	}, summaryColumns(&s.Summary))
}

// Standings lists the results of some of a link's entrants, in the order of joining.
func (s *Store) Standings(ctx context.Context, token string, limit, offset int) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, `SELECT `+standingSQL+`
		FROM (SELECT * FROM entries WHERE link = $1 AND NOT removed ORDER BY number LIMIT $2 OFFSET $3) e
		LEFT JOIN results r ON r.entry = e.id ORDER BY e.number, r.slot`, token, limit, offset)
}

// EntriesOf lists the results of those of a link's entrants who use one player's browser, the latest first.
func (s *Store) EntriesOf(ctx context.Context, token, player string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, `SELECT `+standingSQL+` FROM entries e LEFT JOIN results r ON r.entry = e.id
		WHERE e.link = $1 AND e.player = $2 AND NOT e.removed ORDER BY e.number DESC, r.slot`, token, player)
}

// Entry lists one entrant's results.
func (s *Store) Entry(ctx context.Context, id string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, `SELECT `+standingSQL+` FROM entries e LEFT JOIN results r ON r.entry = e.id
		WHERE e.id = $1 AND NOT e.removed ORDER BY r.slot`, id)
}

// A Revised entry comes with each result that is over, or once with none.
type Revised struct {
	game.Standing
	Removed bool
}

// RevisedSince lists the entries of a link that have changed after a revision.
func (s *Store) RevisedSince(ctx context.Context, token string, revision int) ([]Revised, error) {
	return list(ctx, s.reader, func(r *Revised) []any { return append(standingColumns(&r.Standing), &r.Removed) },
		`SELECT `+standingSQL+`, e.removed FROM entries e LEFT JOIN results r ON r.entry = e.id AND (r.solved OR r.revealed)
		WHERE e.link = $1 AND e.revision > $2`, token, revision)
}

// A Placement is where in a set an entrant's game belongs.
type Placement struct {
	Link          game.Link
	Entry         string
	Slot, Edition int
	// Message is the slot's.
	Message string
	Solved  bool
}

// Placement is [ErrNotFound] for a game that is of no set, or has outlived it.
func (s *Store) Placement(ctx context.Context, id string) (Placement, error) {
	columns := func(p *Placement) []any {
		return append(linkColumns(&p.Link), &p.Entry, &p.Slot, &p.Edition, &p.Message, &p.Solved)
	}
	return one(ctx, s.reader, columns, placementSQL, id)
}

const placementSQL = `SELECT ` + linkSQL + `, e.id, r.slot, r.edition, coalesce(r.message, own.message), r.solved` + linkTablesSQL + `JOIN entries e ON e.link = l.token
	JOIN results r ON r.entry = e.id JOIN set_puzzles own ON own.set_id = l.set_id AND own.slot = r.slot WHERE r.game = $1`
