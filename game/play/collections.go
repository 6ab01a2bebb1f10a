package play

import (
	"context"
	"slices"

	"pintu/game"
	"pintu/game/internal/store"
)

var (
	errNoCollection = game.Refuse(game.NotFound, "This collection is not here. It may have been deleted.")
	errNoLevel      = game.Refuse(game.NotFound, "There is no such level here. Its collection may be shorter, or deleted.")
)

// A Shelf is a collection as one player has it.
type Shelf struct {
	// Collection has no levels in a list of shelves.
	game.Collection
	Mode  string
	Count int
	// Mine is set on the player's own import, which they may delete.
	Mine bool
	// Records holds the levels that the player has solved, by number.
	Records map[int]game.Record
	// Begun holds the levels that the player has left half played, by number.
	Begun map[int]game.Summary
	// Unplayable counts the levels that have a fault.
	Unplayable int
	// sequence lists the levels' numbers in order, unless they run from 1 to Count.
	sequence []int
}

func shelfOf(c store.Shelved, player string) Shelf {
	return Shelf{Collection: c.Collection, Count: c.Count, Unplayable: c.Faulty, Mine: c.Owner == player, sequence: c.Sequence}
}

// NumberAt gives the number of the level at a place, counted from 1. The two differ once a collection has been edited.
func (shelf Shelf) NumberAt(place int) int {
	if shelf.sequence == nil {
		return place
	}
	return shelf.sequence[place-1]
}

// PlaceOf is the reverse of [Shelf.NumberAt], and zero for a level that the collection does not have.
func (shelf Shelf) PlaceOf(number int) int {
	switch {
	case shelf.sequence != nil:
		return slices.Index(shelf.sequence, number) + 1
	case number > shelf.Count:
		return 0
	}
	return max(number, 0)
}

// DeleteCollection removes a player's own import.
func (s *Service) DeleteCollection(ctx context.Context, player, id string) error {
	if !wellFormed(id) {
		return errNoCollection
	}
	return orMissing(s.store.DeleteCollection(ctx, player, id), errNoCollection)
}

// Shelves lists the collections that ship, and then the player's own.
func (s *Service) Shelves(ctx context.Context, player string) ([]Shelf, error) {
	var shelves []Shelf
	_, levels := collector()
	for _, c := range levels.Shipped() {
		shelves = append(shelves, Shelf{Collection: c, Count: len(c.Levels)})
	}
	imports, err := s.store.Collections(ctx, player)
	if err != nil {
		return nil, err
	}
	for _, c := range imports {
		shelves = append(shelves, shelfOf(c, player))
	}
	return shelves, s.fillShelves(ctx, player, shelves)
}

// BareShelf describes a collection without its levels, for anyone who knows its id.
func (s *Service) BareShelf(ctx context.Context, player, id string) (Shelf, error) {
	shelf, err := s.findShelf(ctx, player, id)
	if err != nil {
		return Shelf{}, err
	}
	shelves := []Shelf{shelf}
	err = s.fillShelves(ctx, player, shelves)
	return shelves[0], err
}

// findShelf leaves out what the player has played.
func (s *Service) findShelf(ctx context.Context, player, id string) (Shelf, error) {
	if collection, ships := shipped()[id]; ships {
		return Shelf{Collection: game.Collection{ID: id, Title: collection.Title, Author: collection.Author}, Count: len(collection.Levels)}, nil
	}
	if !wellFormed(id) {
		return Shelf{}, errNoCollection
	}
	stored, err := s.store.Collection(ctx, id)
	return shelfOf(stored, player), orMissing(err, errNoCollection)
}

// Shelf reads a whole collection, for anyone who knows its id. It may be 50 MB: a list needs only [Service.Contents].
func (s *Service) Shelf(ctx context.Context, player, id string) (Shelf, error) {
	shelf, err := s.BareShelf(ctx, player, id)
	if err != nil || IsShipped(id) {
		shelf.Levels = shipped()[id].Levels
		return shelf, err
	}
	s.useCollection(ctx, id)
	shelf.Levels, err = s.store.Levels(ctx, id)
	return shelf, err
}

func (s *Service) fillShelves(ctx context.Context, player string, shelves []Shelf) error {
	mode, _ := collector()
	byID := map[string]*Shelf{}
	for i := range shelves {
		shelves[i].Mode, shelves[i].Records, shelves[i].Begun = mode.Name(), map[int]game.Record{}, map[int]game.Summary{}
		byID[shelves[i].ID] = &shelves[i]
	}
	find := func(fields game.Fields) (shelf *Shelf, number int, ok bool) {
		shelf, number = byID[fields["collection"]], levelNumber(fields)
		return shelf, number, shelf != nil && shelf.PlaceOf(number) > 0
	}
	records, err := s.store.Records(ctx, player)
	if err != nil {
		return err
	}
	for _, r := range records {
		if shelf, number, ok := find(r.Start.Fields); ok {
			shelf.Records[number] = r
		}
	}
	unfinished, err := s.store.Unfinished(ctx, player, mode.Name())
	for _, attempt := range slices.Backward(unfinished) {
		if shelf, number, ok := find(attempt.Fields); ok && attempt.Count > 0 {
			shelf.Begun[number] = attempt.Summary
		}
	}
	return err
}
