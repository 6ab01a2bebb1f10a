package store

import (
	"context"
	"slices"
	"time"
)

// CreateTransfer stores a one-time token that stands for a player, in place of any earlier one.
func (s *Store) CreateTransfer(ctx context.Context, token, player string, expires time.Time) error {
	return s.change(ctx, func(c *change) {
		player := c.present(player)
		c.spend(rowOverhead)
		c.exec(`DELETE FROM transfers WHERE player = $1 OR expires <= $2`, player, s.now().UnixMilli())
		c.exec(`INSERT INTO transfers (token, player, expires) VALUES ($1, $2, $3)`, token, player, expires.UnixMilli())
	})
}

// Transfer finds the player behind a token that is still good, without using it up.
func (s *Store) Transfer(ctx context.Context, token string) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT player FROM transfers WHERE token = $1 AND expires > $2 AND NOT used`, token, s.now().UnixMilli())
}

// TransferUsed is [ErrNotFound] unless the token is the player's, and has not expired.
func (s *Store) TransferUsed(ctx context.Context, token, player string) (bool, error) {
	return one(ctx, s.reader, single[bool], `SELECT used FROM transfers WHERE token = $1 AND player = $2 AND expires > $3`, token, player, s.now().UnixMilli())
}

// MergePlayers uses up a transfer and hands all that the player from has, browsers included, to the
// token's player, whom it returns.
func (s *Store) MergePlayers(ctx context.Context, token, from string) (into string, err error) {
	err = s.change(ctx, func(c *change) {
		c.mustFind(single(&into), `SELECT player FROM transfers WHERE token = $1 AND expires > $2 AND NOT used`, token, s.now().UnixMilli())
		// In one order, or two devices that open each other's links would each wait for the other.
		s.engine.lock(c, min(from, into))
		s.engine.lock(c, max(from, into))
		c.must(`UPDATE transfers SET used = TRUE WHERE token = $1 AND NOT used`, token)
		from := c.successor(from)
		if from == "" || from == into {
			return
		}
		c.vacateLesserSeats(from, into, "<=")
		c.vacateLesserSeats(into, from, "<")
		c.exec(`UPDATE members SET player = $1 WHERE player = $2`, into, from)
		c.exec(`UPDATE entries SET player = $1 WHERE player = $2`, into, from)
		c.exec(`UPDATE sets SET owner = $1 WHERE owner = $2`, into, from)
		c.exec(`DELETE FROM keepers WHERE player = $2 AND set_id IN (SELECT set_id FROM keepers WHERE player = $1)`, into, from)
		c.exec(`UPDATE keepers SET player = $1 WHERE player = $2`, into, from)
		c.exec(`UPDATE pictures SET owner = $1 WHERE owner = $2`, into, from)
		c.exec(`UPDATE collections SET owner = $1 WHERE owner = $2`, into, from)
		c.exec(`UPDATE sessions SET player = $1 WHERE player = $2`, into, from)
		c.exec(`INSERT INTO records (player, mode, fields, height, width, title, elapsed, count)
			SELECT $1, mode, fields, height, width, title, elapsed, count FROM records WHERE player = $2`+keepBestSQL, into, from)
		c.exec(`DELETE FROM records WHERE player = $1`, from)
		c.exec(`DELETE FROM transfers WHERE player = $1`, from)
		c.exec(`UPDATE intentions SET player = $1 WHERE player = $2`, into, from)
		c.retire(from, into)
	})
	return into, err
}

// vacateLesserSeats gives up a player's seat in each room where the other player's role outranks it.
func (c *change) vacateLesserSeats(player, other, lesser string) {
	rank := func(table string) string {
		return `CASE ` + table + `.role WHEN 'removed' THEN 0 WHEN 'spectator' THEN 1 WHEN 'guest' THEN 2 ELSE 3 END`
	}
	c.exec(`UPDATE members SET player = NULL, role = 'removed' WHERE player = $1 AND EXISTS
		(SELECT 1 FROM members o WHERE o.room = members.room AND o.player = $2 AND `+rank("members")+lesser+rank("o")+`)`, player, other)
}

// DeletePlayer removes everything that a player has, and returns the rooms that changed.
func (s *Store) DeletePlayer(ctx context.Context, player string) (rooms []string, err error) {
	err = s.deletion(ctx, func(c *change) {
		player := c.successor(player)
		if player == "" || !c.goesOn() {
			return
		}
		// With the player locked, nothing can be added to this list.
		rooms = c.ids(`SELECT room FROM members WHERE player = $1`, player)
		const ownRoomsSQL = ` IN (SELECT room FROM members WHERE player = $1 AND seat = 0)`
		c.sayFarewell(Deleted, `m.seat > 0 AND m.room`+ownRoomsSQL, player)
		c.deleteSets(`owner = $1`, player)
		c.deleteRooms(`id`+ownRoomsSQL, player)
		c.exec(`UPDATE members SET player = NULL, role = 'removed', name = '' WHERE player = $1`, player)
		for _, entry := range c.ids(`SELECT id FROM entries WHERE player = $1 ORDER BY link`, player) {
			c.revise(entry)
		}
		c.exec(`UPDATE entries SET player = NULL, name = '', reply = '', unread = FALSE WHERE player = $1`, player)
		c.exec(`DELETE FROM keepers WHERE player = $1`, player)
		rooms = append(rooms, c.deletePictures(`owner = $1`, player)...)
		slices.Sort(rooms)
		rooms = slices.Compact(rooms)
		c.exec(`DELETE FROM farewells WHERE player = $1`, player)
		c.exec(`DELETE FROM collections WHERE owner = $1`, player)
		c.exec(`DELETE FROM records WHERE player = $1`, player)
		c.exec(`DELETE FROM transfers WHERE player = $1`, player)
		c.exec(`DELETE FROM sessions WHERE player = $1`, player)
		c.exec(`DELETE FROM intentions WHERE player = $1`, player)
		c.retire(player, "")
	})
	return rooms, err
}
