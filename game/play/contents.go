package play

import (
	"cmp"
	"context"
	"iter"
	"time"

	"pintu/game"
)

// Contents is what a collection's page shows.
type Contents struct {
	// Shelf need not hold its levels.
	Shelf
	// Cards lists every level in order, valid or not.
	Cards iter.Seq[game.LevelCard]
	// These are numbers of levels, or zero where there is none.
	FirstFaulty, FirstUnsolved int
	// Encoding names how its file was read. It is empty for Unicode.
	Encoding string
	// KeptUntil is the earliest that it may expire, or zero if it never will.
	KeptUntil time.Time
}

// Contents lists a shelf that holds its levels.
func (shelf Shelf) Contents() Contents {
	c := Contents{Shelf: shelf, Cards: func(yield func(game.LevelCard) bool) {
		for _, level := range shelf.Levels {
			if !yield(level.Card()) {
				return
			}
		}
	}}
	c.Unplayable = 0
	for card := range c.Cards {
		c.tally(card)
	}
	return c
}

// tally counts the unplayable anew, since only a stored shelf comes with that count.
func (c *Contents) tally(card game.LevelCard) {
	if !card.Fault.IsZero() {
		if c.Unplayable++; c.Unplayable == 1 {
			c.FirstFaulty = card.Number
		}
	} else if _, solved := c.Records[card.Number]; !solved && c.FirstUnsolved == 0 {
		c.FirstUnsolved = card.Number
	}
}

// Contents lists a collection without reading its boards, for anyone who knows its id.
func (s *Service) Contents(ctx context.Context, player, id string) (Contents, error) {
	if IsShipped(id) {
		shelf, err := s.Shelf(ctx, player, id)
		return shelf.Contents(), err
	}
	shelf, err := s.BareShelf(ctx, player, id)
	if err != nil {
		return Contents{}, err
	}
	c := Contents{Shelf: shelf}
	if c.KeptUntil, err = s.collectionKeptUntil(ctx, shelf, player, s.useCollection(ctx, id)); err != nil {
		return Contents{}, err
	}
	if c.Encoding, err = s.store.Encoding(ctx, id); optional(err) != nil {
		return Contents{}, err
	}
	cards, err := s.store.Cards(ctx, id)
	if err != nil {
		return Contents{}, err
	}
	c.Unplayable = 0
	for card, err := range cards {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Contents{}, err
		}
		c.tally(card)
	}
	c.Cards = func(yield func(game.LevelCard) bool) {
		for card, err := range cards {
			// The same bytes have just been read without an error.
			if err != nil || !yield(card) {
				return
			}
		}
	}
	return c, nil
}
