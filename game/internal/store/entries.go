package store

import (
	"context"
	"slices"

	"pintu/game"
)

// followGameSQL brings a result up to date with the game $1. A solved one stands, should its player play again.
const followGameSQL = `UPDATE results SET (length, updated, done, total, count, hints, elapsed, solved, pasted, helped) =
	(SELECT ` + summarySQL + ` FROM games g WHERE g.id = $1) WHERE game = $1 AND NOT solved`

// reviseSQL counts a change to an entry. The link stays locked until the commit, so revisions are committed in order.
func reviseSQL(entry string) []string {
	return []string{
		`UPDATE links SET revision = revision + 1 WHERE token = (SELECT link FROM entries WHERE id = ` + entry + `)`,
		`UPDATE entries SET revision = (SELECT revision FROM links WHERE token = entries.link) WHERE id = ` + entry,
	}
}

func (c *change) revise(entry string) {
	for _, statement := range reviseSQL(`$1`) {
		c.exec(statement, entry)
	}
}

// entrySQL lists the statements that keep an entrant's result in step with an append to the game $1.
func (job *appendJob) entrySQL() []string {
	switch {
	case !job.game.Race:
		return nil
	case job.after.Solved:
		return append([]string{followGameSQL}, reviseSQL(`(SELECT entry FROM results WHERE game = $1)`)...)
	}
	return []string{followGameSQL}
}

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

const entryRoomsSQL = `SELECT g.room FROM results r JOIN games g ON g.id = r.game WHERE r.entry = $1`

// RenameEntry names an entrant for good, and returns the rooms of their games.
func (s *Store) RenameEntry(ctx context.Context, id, name string) (rooms []string, err error) {
	err = s.change(ctx, func(c *change) {
		c.exec(`UPDATE entries SET named = FALSE WHERE id = $1`, id)
		c.renameEntry(id, name)
		c.exec(`UPDATE entries SET named = TRUE WHERE id = $1`, id)
		rooms = c.ids(entryRoomsSQL, id)
	})
	return rooms, err
}

func (c *change) renameEntry(id, name string) {
	c.revise(id)
	if !c.exec(`UPDATE entries SET name = $2 WHERE id = $1 AND (NOT named OR name = $2)`, id, name) {
		c.fail(game.Refuse(game.Denied, "Whoever runs this has chosen your name. Ask them to change it."))
	}
	c.exec(`UPDATE members SET name = $2 WHERE room IN (`+entryRoomsSQL+`)`, id, name)
}

// RemoveEntry takes an entry off its table and its games from its player, and returns their rooms.
func (s *Store) RemoveEntry(ctx context.Context, id string) (rooms []string, err error) {
	err = s.change(ctx, func(c *change) {
		c.revise(id)
		c.must(`UPDATE entries SET removed = TRUE, reply = '', unread = FALSE WHERE id = $1`, id)
		rooms = c.ids(entryRoomsSQL, id)
		for _, room := range rooms {
			c.unseat(Removed, room, 0)
		}
	})
	return rooms, err
}

// Reveal notes that an entrant has asked for a puzzle's message.
func (s *Store) Reveal(ctx context.Context, entry string, slot int) error {
	return s.change(ctx, func(c *change) {
		c.revise(entry)
		c.exec(`UPDATE results SET revealed = TRUE, updated = $3 WHERE entry = $1 AND slot = $2 AND NOT solved`, entry, slot, s.now().UnixMilli())
	})
}

// Reply stores an entrant's answer, in place of any earlier one.
func (s *Store) Reply(ctx context.Context, entry, text string) error {
	return s.change(ctx, func(c *change) {
		c.spend(int64(len(text)))
		c.revise(entry)
		c.exec(`UPDATE entries SET reply = $2, unread = TRUE WHERE id = $1 AND reply <> $2`, entry, text)
	})
}

// MarkRead notes that the sender has seen an entrant's answer, unless another has come since.
func (s *Store) MarkRead(ctx context.Context, entry, text string) error {
	return s.aside(ctx, func(c *change) { c.exec(`UPDATE entries SET unread = FALSE WHERE id = $1 AND reply = $2`, entry, text) })
}
