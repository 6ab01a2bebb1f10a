package store

import (
	"context"
	"slices"

	"pintu/game"
)

// A NewSlot is a puzzle for a set.
type NewSlot struct {
	// Puzzle is nil where a change leaves it as it is.
	Puzzle *game.Game
	// Upload is its picture, unless that is of the gallery.
	Upload  string
	Message string
	Mystery bool
}

// MaxSlots is the most puzzles in a set.
const MaxSlots = 50

// TooManySlots refuses a set of so many puzzles.
func TooManySlots(count int) error {
	return game.Refuse(game.TooLarge, "A lesson can have %d puzzles, and this would make %d. Remove some, or make a second lesson.", MaxSlots, count)
}

// slotSQL describes the slot sp and its puzzle p, which outer joins may not have found.
const slotSQL = `coalesce(sp.slot, 0), coalesce(sp.place, 0), coalesce(sp.message, ''), coalesce(sp.mystery, FALSE), coalesce(sp.removed, FALSE),
	coalesce(p.mode, ''), coalesce(p.picture, ''), coalesce(p.height, 0), coalesce(p.width, 0), coalesce(p.title, ''), coalesce(p.typed, FALSE), p.fields`

func slotColumns(s *game.Slot) []any {
	return append([]any{&s.Number, &s.Place, &s.Message, &s.Mystery, &s.Removed}, puzzleColumns(&s.Puzzle)...)
}

// Slots lists a set's puzzles in order, and after them those that were removed.
func (s *Store) Slots(ctx context.Context, set string) ([]game.Slot, error) {
	return list(ctx, s.reader, slotColumns, `SELECT `+slotSQL+` FROM set_puzzles sp LEFT JOIN puzzles p ON p.id = sp.puzzle
		WHERE sp.set_id = $1 ORDER BY sp.removed, sp.place, sp.slot`, set)
}

// SlotPuzzle finds the id of a slot's puzzle.
func (s *Store) SlotPuzzle(ctx context.Context, set string, slot int) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT puzzle FROM set_puzzles WHERE set_id = $1 AND slot = $2 AND puzzle IS NOT NULL`, set, slot)
}

// AddSlots puts puzzles at the end of a set, all or none.
func (s *Store) AddSlots(ctx context.Context, set string, slots []NewSlot) error {
	return s.change(ctx, func(c *change) {
		c.useSet(set)
		c.appendSlots(set, slots)
	})
}

func (c *change) appendSlots(set string, slots []NewSlot) {
	had := len(c.slotOrder(set))
	if had+len(slots) > MaxSlots {
		c.fail(TooManySlots(had + len(slots)))
	}
	for i, slot := range slots {
		c.insertSlot(set, c.freeSlot(set), had+1+i, slot)
	}
}

func (c *change) freeSlot(set string) (number int) {
	c.find(single(&number), `SELECT coalesce(max(slot), 0) + 1 FROM set_puzzles WHERE set_id = $1`, set)
	return number
}

func (c *change) insertSlot(set string, number, place int, slot NewSlot) {
	c.grow(rowOverhead + int64(len(slot.Message)))
	c.exec(`INSERT INTO set_puzzles (set_id, slot, place, puzzle, message, mystery) VALUES ($1, $2, $3, $4, $5, $6)`,
		set, number, place, c.keepPuzzle(slot.Puzzle, slot.Upload), slot.Message, slot.Mystery)
}

func (c *change) slotOrder(set string) []int {
	return findAll(c, single[int], `SELECT slot FROM set_puzzles WHERE set_id = $1 AND NOT removed ORDER BY place, slot`, set)
}

func (c *change) placeSlots(set string, order []int) {
	for i, slot := range order {
		c.exec(`UPDATE set_puzzles SET place = $3 WHERE set_id = $1 AND slot = $2 AND place <> $3`, set, slot, i+1)
	}
}

// slotResultsSQL picks the results r on the slot $2 of the set $1, trials apart.
const slotResultsSQL = `SELECT 1 FROM links l JOIN entries e ON e.link = l.token JOIN results r ON r.entry = e.id
	WHERE l.set_id = $1 AND NOT l.trial AND r.slot = $2`

var errMessageRead = game.Refuse(game.Conflict, "Someone has read this message already, so it can no longer be changed.")

// ChangeSlot stores new words, and perhaps another puzzle. In a lesson both are only for those who have yet to begin.
func (s *Store) ChangeSlot(ctx context.Context, set game.Set, number int, slot NewSlot) error {
	return s.change(ctx, func(c *change) {
		c.useSet(set.ID)
		if set.Kind == game.GiftSet && c.find(single(new(int)), slotResultsSQL+` AND (r.solved OR r.revealed) LIMIT 1`, set.ID, number) {
			c.fail(errMessageRead)
		}
		if set.Kind == game.LessonSet {
			c.exec(`UPDATE results SET message = (SELECT message FROM set_puzzles WHERE set_id = $1 AND slot = $2) WHERE slot = $2 AND message IS NULL
				AND entry IN (SELECT e.id FROM links l JOIN entries e ON e.link = l.token WHERE l.set_id = $1)
				AND (SELECT message FROM set_puzzles WHERE set_id = $1 AND slot = $2) <> $3`, set.ID, number, slot.Message)
		}
		var old string
		c.spend(int64(len(slot.Message)))
		c.mustFind(single(&old), `UPDATE set_puzzles SET message = $3, mystery = $4 WHERE set_id = $1 AND slot = $2 AND NOT removed RETURNING puzzle`,
			set.ID, number, slot.Message, slot.Mystery)
		if slot.Puzzle != nil {
			c.exec(`UPDATE set_puzzles SET puzzle = $3, edition = edition + 1 WHERE set_id = $1 AND slot = $2`, set.ID, number, c.keepPuzzle(slot.Puzzle, slot.Upload))
			c.releaseSlotPuzzle(old)
		}
	})
}

// MoveSlot gives a puzzle another place, from 1.
func (s *Store) MoveSlot(ctx context.Context, set string, number, place int) error {
	return s.change(ctx, func(c *change) {
		c.useSet(set)
		c.placeSlots(set, c.reorder(c.slotOrder(set), number, place))
	})
}

// reorder moves a number to a place, counted from 1, or as near to it as there is.
func (c *change) reorder(order []int, number, place int) []int {
	at := slices.Index(order, number)
	if at < 0 {
		c.fail(ErrNotFound)
		return order
	}
	return slices.Insert(slices.Delete(order, at, at+1), min(max(place, 1), len(order))-1, number)
}

// RemoveSlot takes a puzzle out of a set. Those who have begun it keep their games and results.
func (s *Store) RemoveSlot(ctx context.Context, set string, number int) error {
	return s.deletion(ctx, func(c *change) {
		c.useSet(set)
		c.removeSlot(set, number)
	})
}

func (c *change) removeSlot(set string, number int) {
	var puzzle string
	// The update waits for an entrant who is beginning it, whose result the next statement then sees.
	c.mustFind(single(&puzzle), `UPDATE set_puzzles SET removed = TRUE WHERE set_id = $1 AND slot = $2 AND NOT removed RETURNING puzzle`, set, number)
	if c.exec(`DELETE FROM set_puzzles WHERE set_id = $1 AND slot = $2 AND NOT EXISTS (`+slotResultsSQL+`)`, set, number) {
		// The number may be given again.
		c.endTrials(`set_id = $1`, set)
		c.releaseSlotPuzzle(puzzle)
	}
	c.placeSlots(set, c.slotOrder(set))
}

// releaseSlotPuzzle begins its picture's grace again.
func (c *change) releaseSlotPuzzle(id string) {
	c.exec(`UPDATE pictures SET wanted = $1 WHERE id = (SELECT upload FROM puzzles WHERE id = $2)`, c.store.now().UnixMilli(), id)
	c.releasePuzzles([]string{id})
}

// removeSlotsOn takes the puzzles that meet a condition out of every set. A gift or race goes with its last.
func (c *change) removeSlotsOn(condition string, args ...any) {
	type held struct {
		set  string
		slot int
	}
	slots := findAll(c, func(h *held) []any { return []any{&h.set, &h.slot} },
		`SELECT set_id, slot FROM set_puzzles WHERE NOT removed AND puzzle IN (SELECT id FROM puzzles WHERE `+condition+`) ORDER BY set_id, slot`, args...)
	for _, h := range slots {
		c.useSet(h.set)
		c.removeSlot(h.set, h.slot)
		c.deleteSets(`id = $1 AND kind IN ('gift', 'race') AND NOT EXISTS (SELECT 1 FROM set_puzzles WHERE set_id = $1 AND NOT removed)`, h.set)
	}
}
