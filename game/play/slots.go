package play

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"pintu/game"
	"pintu/game/internal/store"
)

// A PuzzleOrder asks for one of a set's puzzles. Its mode is a jigsaw by default, and its field "pieces" sizes a grid too.
type PuzzleOrder struct {
	Order
	// Effort is "easy", "medium" or "hard". It sizes a puzzle whose fields do not.
	Effort string
	// Message is what solving it reveals.
	Message string
	Mystery bool
}

func (d Deal) toSlot() store.NewSlot {
	return store.NewSlot{Puzzle: d.Game, Upload: d.upload()}
}

func (s *Service) dealSlot(ctx context.Context, o PuzzleOrder) (slot store.NewSlot, err error) {
	message, err := cleanMessage(o.Message)
	if err != nil {
		return slot, err
	}
	o.Mode = cmp.Or(o.Mode, defaultMode)
	count, err := piecesFor(o.Mode, o.Effort)
	if err != nil {
		return slot, err
	}
	d, err := s.dealSized(ctx, o.Order, count)
	if err != nil {
		return slot, err
	}
	slot = d.toSlot()
	slot.Message, slot.Mystery = message, o.Mystery && OffersMystery(d.Game)
	return slot, nil
}

// dealSlots says which of several puzzles it refuses.
func (s *Service) dealSlots(ctx context.Context, orders []PuzzleOrder) ([]store.NewSlot, error) {
	slots := make([]store.NewSlot, len(orders))
	for i, o := range orders {
		var err error
		if slots[i], err = s.dealSlot(ctx, o); err != nil && len(orders) > 1 && game.KindOf(err) != game.Fault {
			return nil, game.Refuse(game.KindOf(err), "Number %d: %s", i+1, game.TextOf(err))
		} else if err != nil {
			return nil, err
		}
	}
	return slots, nil
}

var errNoSlot = game.Refuse(game.NotFound, "That puzzle is not here any more. It may have just been removed.")

// AddPuzzles puts puzzles at the end of a lesson, all or none.
func (s *Service) AddPuzzles(ctx context.Context, o Owner, orders ...PuzzleOrder) error {
	if _, err := s.ownLesson(ctx, o); err != nil {
		return err
	}
	if len(orders) == 1 && strings.TrimSpace(orders[0].Fields["last"]) != "" {
		var err error
		if orders, err = s.levelRange(ctx, orders[0]); err != nil {
			return err
		}
	}
	if len(orders) > store.MaxSlots {
		return store.TooManySlots(len(orders))
	}
	slots, err := s.dealSlots(ctx, orders)
	if err != nil {
		return err
	}
	return s.store.AddSlots(ctx, o.Set, slots)
}

// levelRange orders a collection's playable levels, from the place in the field "level" to that in "last".
func (s *Service) levelRange(ctx context.Context, o PuzzleOrder) (orders []PuzzleOrder, err error) {
	shelf, err := s.Contents(ctx, "", o.Fields["collection"])
	if err != nil {
		return nil, err
	}
	first, err := o.Fields.Int("level", 1, 1, shelf.Count)
	if err != nil {
		return nil, err
	}
	last, err := o.Fields.Int("last", first, first, shelf.Count)
	if err != nil {
		return nil, err
	}
	place := 0
	for card := range shelf.Cards {
		if place++; place > last {
			break
		}
		if place >= first && card.Fault.IsZero() {
			o.Mode, o.Fields = shelf.Mode, levelFields(shelf.ID, card.Number)
			orders = append(orders, o)
		}
	}
	if len(orders) == 0 {
		err = game.Refuse(game.Invalid, "None of those levels can be played.")
	}
	return orders, err
}

// A PuzzleChange is to the puzzle with this number. What it leaves blank or nil stays.
type PuzzleChange struct {
	Owner
	Number  int
	Message *string
	Mystery *bool
	// Order deals it anew where its mode, picture or size differs. Only a lesson's can.
	Order Order
}

// ChangePuzzle never alters a game that has been begun, or a result.
func (s *Service) ChangePuzzle(ctx context.Context, c PuzzleChange) error {
	sent, err := s.Sent(ctx, c.Owner)
	if err != nil {
		return err
	}
	old, err := sent.Slot(c.Number)
	if err != nil {
		return err
	}
	o := PuzzleOrder{Order: c.Order, Message: *cmp.Or(c.Message, &old.Message), Mystery: *cmp.Or(c.Mystery, &old.Mystery)}
	o.Mode, o.Picture = cmp.Or(o.Mode, old.Puzzle.Mode), cmp.Or(o.Picture, old.Puzzle.Picture)
	had := old.Puzzle.Start.Rows * old.Puzzle.Start.Cols
	count, err := o.Fields.Int("pieces", had, 1, 1e6)
	if err != nil {
		return err
	}
	slot := store.NewSlot{Mystery: o.Mystery && OffersMystery(&old.Puzzle)}
	if sent.Kind == game.LessonSet && old.Puzzle.Picture != "" && (o.Mode != old.Puzzle.Mode || o.Picture != old.Puzzle.Picture || count != had) {
		o.Fields = game.Fields{"pieces": strconv.Itoa(count)}
		slot, err = s.dealSlot(ctx, o)
	} else {
		slot.Message, err = cleanMessage(o.Message)
	}
	if err != nil {
		return err
	}
	return orMissing(s.store.ChangeSlot(ctx, sent.Set, c.Number, slot), errNoSlot)
}

// MovePuzzle gives one of a lesson's puzzles another place, from 1.
func (s *Service) MovePuzzle(ctx context.Context, o Owner, number, place int) error {
	if _, err := s.ownLesson(ctx, o); err != nil {
		return err
	}
	return orMissing(s.store.MoveSlot(ctx, o.Set, number, place), errNoSlot)
}

// RemovePuzzle takes one out of a lesson. Those who have begun it keep their games and results.
func (s *Service) RemovePuzzle(ctx context.Context, o Owner, number int) error {
	if _, err := s.ownLesson(ctx, o); err != nil {
		return err
	}
	return orMissing(s.store.RemoveSlot(ctx, o.Set, number), errNoSlot)
}
