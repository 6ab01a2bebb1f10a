package store

import (
	"context"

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
	return s.commit(ctx, func(c *change) { c.exec(`UPDATE entries SET unread = FALSE WHERE id = $1 AND reply = $2`, entry, text) })
}
