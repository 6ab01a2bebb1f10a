package store

import (
	"context"
	"math"
	"slices"

	"pintu/game"
)

// An Owned collection is one that a player means to change. It is [ErrNotFound] unless it is theirs.
type Owned struct{ Owner, ID string }

// RenameCollection sets a collection's title.
func (s *Store) RenameCollection(ctx context.Context, o Owned, title string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE collections SET title = $1 WHERE id = $2 AND owner = $3`, title, o.ID, o.Owner)
	})
}

// RaiseCollection puts a collection first in its owner's list.
func (s *Store) RaiseCollection(ctx context.Context, o Owned) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE collections SET raised = $1 WHERE id = $2 AND owner = $3`, s.now().UnixMilli()+1, o.ID, o.Owner)
	})
}

// MoveLevel puts a level at a place, counted from 1, or as near to it as there is.
func (s *Store) MoveLevel(ctx context.Context, o Owned, number, place int) error {
	return s.edit(ctx, o, func(e *edit) { e.sequence = e.reorder(e.sequence, number, place) })
}

// RemoveLevel takes a level out. Its number is never used again.
func (s *Store) RemoveLevel(ctx context.Context, o Owned, number int) error {
	return s.edit(ctx, o, func(e *edit) {
		if at := e.find(number); len(e.sequence) == 1 {
			e.fail(game.Refuse(game.Conflict, "This is the collection’s only level. Delete the collection instead."))
		} else if at >= 0 {
			e.sequence = slices.Delete(e.sequence, at, at+1)
			e.repack(number, without(number))
		}
	})
}

// AddLevel puts a level at the end, or in the place of the one that it replaces, and returns its number.
// That is a new one unless the board is the same, so no record passes to another board.
func (s *Store) AddLevel(ctx context.Context, o Owned, level game.Level, replaces int) (number int, err error) {
	err = s.edit(ctx, o, func(e *edit) {
		number = e.last + 1
		if replaces == 0 {
			e.sequence = append(e.sequence, number)
		} else if at := e.find(replaces); at >= 0 {
			e.repack(replaces, func(levels []game.Level) []game.Level {
				for i, old := range levels {
					if old.Number == replaces && old.Board == level.Board && old.Fault.IsZero() {
						levels[i].Title, number = level.Title, replaces
						return levels
					}
				}
				return without(replaces)(levels)
			})
			e.sequence[at] = number
		}
		const mostLevels = 20_000
		if len(e.sequence) > mostLevels || number > math.MaxInt16 {
			e.fail(game.Refuse(game.TooLarge, "This collection is full. Save the level in another."))
		}
		if level.Number = number; number != replaces {
			e.repack(e.last, func(levels []game.Level) []game.Level { return append(levels, level) })
		}
	})
	return number, err
}

func without(number int) func([]game.Level) []game.Level {
	return func(levels []game.Level) []game.Level {
		return slices.DeleteFunc(levels, func(l game.Level) bool { return l.Number == number })
	}
}

// An edit is a change to the levels of one collection, which it holds locked.
type edit struct {
	*change
	Owned
	sequence []int
	// last is the highest number that the collection has ever had.
	last int
}

func (s *Store) edit(ctx context.Context, o Owned, steps func(*edit)) error {
	return s.change(ctx, func(c *change) {
		e := &edit{change: c, Owned: Owned{c.present(o.Owner), o.ID}}
		c.mustFind([]any{asJSON{&e.sequence}}, `UPDATE collections SET used = $1 WHERE id = $2 AND owner = $3 RETURNING sequence`,
			s.now().UnixMilli(), e.ID, e.Owner)
		c.mustFind(single(&e.last), `SELECT coalesce(max(last), 0) FROM packs WHERE collection = $1`, e.ID)
		if !c.goesOn() {
			return
		}
		if e.sequence == nil {
			e.sequence = game.InOrder(e.last + 1)[1:]
		}
		steps(e)
		// Its file no longer says what it holds, so it cannot be read again.
		var file int64
		c.find(single(&file), `DELETE FROM originals WHERE collection = $1 RETURNING length(file)`, e.ID)
		c.exec(`UPDATE collections SET sequence = $1, size = size - $2 WHERE id = $3`, asJSON{e.sequence}, file, e.ID)
	})
}

// find gives a level's index in the sequence, and fails the change if it has none.
func (e *edit) find(number int) int {
	at := slices.Index(e.sequence, number)
	if at < 0 {
		e.fail(ErrNotFound)
	}
	return at
}

// repack changes the levels of the pack that holds a number.
func (e *edit) repack(number int, alter func([]game.Level) []game.Level) {
	var old pack
	e.mustFind([]any{&old.last, &old.cards, &old.boards},
		`SELECT last, cards, boards FROM packs WHERE collection = $1 AND last >= $2 ORDER BY last LIMIT 1`, e.ID, number)
	if !e.goesOn() {
		return
	}
	levels, err := old.readLevels(func(game.LevelCard) bool { return true })
	e.fail(err)
	faulty := countFaulty(levels)
	levels = alter(levels)
	packs, size, err := packed(levels)
	e.fail(err)
	// Even with no level left, a pack stands for its numbers, which are then not given out again.
	if len(packs) == 0 {
		packs = []pack{{cards: compress([]byte("[]")), boards: compress(nil)}}
		size = packs[0].size()
	}
	final := &packs[len(packs)-1]
	final.last = max(final.last, old.last)

	growth := size - old.size()
	if growth > 0 {
		e.charge(e.Owner, collectionQuota, growth)
		e.grow(growth)
	}
	e.exec(`DELETE FROM packs WHERE collection = $1 AND last = $2`, e.ID, old.last)
	e.insertPacks(e.ID, packs)
	e.exec(`UPDATE collections SET size = size + $1, faulty = faulty + $2 WHERE id = $3`, growth, countFaulty(levels)-faulty, e.ID)
}
