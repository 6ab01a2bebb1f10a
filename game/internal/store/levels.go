package store

import (
	"context"
	"iter"
	"slices"

	"pintu/game"
)

// sequence is nil for a collection that was never edited, or is not there.
func (s *Store) sequence(ctx context.Context, id string) ([]int, error) {
	found, err := list(ctx, s.reader, func(numbers *[]int) []any { return []any{asJSON{numbers}} }, `SELECT sequence FROM collections WHERE id = $1`, id)
	return slices.Concat(found...), err
}

// arranged puts items, which are in the order of their numbers, in that of a sequence.
func arranged[T any](items []T, sequence []int, number func(T) int) (ordered []T) {
	if sequence == nil {
		return items
	}
	for _, wanted := range sequence {
		if i, found := slices.BinarySearchFunc(items, wanted, func(item T, n int) int { return number(item) - n }); found {
			ordered = append(ordered, items[i])
		}
	}
	return ordered
}

// Cards lists a collection's levels in order. Unless it was edited, the list stays compressed, and each pass unpacks a few at a time.
func (s *Store) Cards(ctx context.Context, collection string) (iter.Seq2[game.LevelCard, error], error) {
	sequence, err := s.sequence(ctx, collection)
	if err != nil {
		return nil, err
	}
	packs, err := list(ctx, s.reader, func(p *pack) []any { return single(&p.cards) },
		`SELECT cards FROM packs WHERE collection = $1 ORDER BY last`, collection)
	return func(yield func(game.LevelCard, error) bool) {
		var held []game.LevelCard
		for i, p := range packs {
			cards, err := p.readCards()
			if err != nil {
				yield(game.LevelCard{}, err)
				return
			}
			if held = append(held, cards...); sequence != nil && i+1 < len(packs) {
				continue
			}
			for _, card := range arranged(held, sequence, func(c game.LevelCard) int { return c.Number }) {
				if !yield(card, nil) {
					return
				}
			}
			held = held[:0]
		}
	}, err
}

const packsSQL = `SELECT cards, boards FROM packs WHERE collection = $1 `

func packColumns(p *pack) []any { return []any{&p.cards, &p.boards} }

// Levels reads a whole collection in order.
func (s *Store) Levels(ctx context.Context, collection string) (all []game.Level, err error) {
	packs, err := list(ctx, s.reader, packColumns, packsSQL+`ORDER BY last`, collection)
	for _, p := range packs {
		levels, err := p.readLevels(func(game.LevelCard) bool { return true })
		if err != nil {
			return nil, err
		}
		all = append(all, levels...)
	}
	if err != nil {
		return nil, err
	}
	sequence, err := s.sequence(ctx, collection)
	return arranged(all, sequence, func(l game.Level) int { return l.Number }), err
}

// Level reads one level.
func (s *Store) Level(ctx context.Context, collection string, number int) (game.Level, error) {
	return s.firstLevel(ctx, collection, `last >= $2`, number, func(c game.LevelCard) bool { return c.Number == number })
}

// LevelAfter reads the first valid level that follows one, or with 0 the first of all.
func (s *Store) LevelAfter(ctx context.Context, collection string, number int) (game.Level, error) {
	sequence, err := s.sequence(ctx, collection)
	if err != nil {
		return game.Level{}, err
	}
	if sequence == nil {
		return s.firstLevel(ctx, collection, `last > $2 AND playable > $2`, number,
			func(c game.LevelCard) bool { return c.Number > number && c.Fault.IsZero() })
	}
	cards, err := s.Cards(ctx, collection)
	if err != nil {
		return game.Level{}, err
	}
	// The start of the list follows a level that has been removed.
	passed := !slices.Contains(sequence, number)
	for card, err := range cards {
		if err != nil {
			return game.Level{}, err
		}
		if passed && card.Fault.IsZero() {
			return s.Level(ctx, collection, card.Number)
		}
		passed = passed || card.Number == number
	}
	return game.Level{}, ErrNotFound
}

// firstLevel looks in the first pack that meets a condition on the number.
func (s *Store) firstLevel(ctx context.Context, collection, condition string, number int, wanted func(game.LevelCard) bool) (game.Level, error) {
	p, err := one(ctx, s.reader, packColumns, packsSQL+`AND `+condition+` ORDER BY last LIMIT 1`, collection, number)
	if err != nil {
		return game.Level{}, err
	}
	found := false
	levels, err := p.readLevels(func(c game.LevelCard) bool {
		first := !found && wanted(c)
		found = found || first
		return first
	})
	switch {
	case err != nil:
		return game.Level{}, err
	case !found:
		return game.Level{}, ErrNotFound
	}
	return levels[0], nil
}
