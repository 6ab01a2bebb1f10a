package store

import "pintu/game"

// Limits bound what is stored. Zero is no limit.
type Limits struct {
	// Total is for all players together, in bytes.
	Total int64
	// The rest are for each player.
	PictureBytes, CollectionBytes int64
	Games, Links                  int64
}

// Limit sets the limits, before the store is put to use.
func (s *Store) Limit(limits Limits) { s.limits = limits }

// A quota is one kind of thing that a player may have only so much of.
type quota struct {
	limit func(Limits) int64
	// usedSQL reads only the player's own rows, by an index.
	usedSQL string
	refusal func(limit int) error
}

const megabyte = 1_000_000

var (
	pictureQuota = quota{
		func(l Limits) int64 { return l.PictureBytes },
		`SELECT coalesce(sum(size), 0) FROM pictures WHERE owner = $1`,
		func(limit int) error {
			return game.Refuse(game.TooLarge, "Your pictures have filled your %d MB. Delete some to make room for this one.", limit/megabyte)
		},
	}
	collectionQuota = quota{
		func(l Limits) int64 { return l.CollectionBytes },
		`SELECT coalesce(sum(size), 0) FROM collections WHERE owner = $1`,
		func(limit int) error {
			return game.Refuse(game.TooLarge, "Your level collections have filled your %d MB. Delete some to make room for this one.", limit/megabyte)
		},
	}
	gameQuota = quota{
		func(l Limits) int64 { return l.Games },
		`SELECT count(*) FROM members m JOIN games g ON g.room = m.room WHERE m.player = $1 AND m.seat = 0`,
		func(limit int) error {
			return game.Refuse(game.TooLarge, "You have reached the limit of %d games. Delete some old ones to start another.", limit)
		},
	}
	linkQuota = quota{
		func(l Limits) int64 { return l.Links },
		`SELECT (SELECT count(*) FROM members m JOIN links l ON l.room = m.room WHERE m.player = $1 AND m.seat = 0 AND NOT l.revoked) +
			(SELECT count(*) FROM sets s JOIN links l ON l.set_id = s.id WHERE s.owner = $1 AND NOT l.revoked)`,
		func(limit int) error {
			return game.Refuse(game.TooLarge, "You have reached the limit of %d links. End some old ones to make another.", limit)
		},
	}
)

// charge fails the change if so much more would take a player past a quota.
func (c *change) charge(player string, q quota, more int64) {
	limit := q.limit(c.store.limits)
	if limit == 0 {
		return
	}
	c.store.engine.lock(c, player)
	var used int64
	if c.find(single(&used), q.usedSQL, player) && used+more > limit {
		c.fail(q.refusal(int(limit)))
	}
}

// ownerOf finds the player whose quotas a room counts toward.
func (c *change) ownerOf(room string) (player string) {
	c.mustFind(single(&player), `SELECT coalesce(player, '') FROM members WHERE room = $1 AND seat = 0`, room)
	return player
}
