package play

import (
	"context"
	"math"
	"slices"
	"strconv"
	"sync"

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

// shipped holds the built-in collections by id. They are shared, and must not be changed.
var shipped = sync.OnceValue(func() map[string]game.Collection {
	byID := map[string]game.Collection{}
	_, levels := collector()
	for _, collection := range levels.Shipped() {
		byID[collection.ID] = collection
	}
	return byID
})

// IsShipped reports whether a collection is built in.
func IsShipped(collection string) bool {
	_, ships := shipped()[collection]
	return ships
}

// ShippedTitle is the English title of a built-in collection, or empty.
func ShippedTitle(collection string) string { return shipped()[collection].Title }

// ShippedAfter gives the id of the built-in collection that follows one, or none.
func ShippedAfter(collection string) string {
	_, levels := collector()
	all := levels.Shipped()
	if at := slices.IndexFunc(all, func(c game.Collection) bool { return c.ID == collection }); at >= 0 && at+1 < len(all) {
		return all[at+1].ID
	}
	return ""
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

// ShelvedLevel reads one level, valid or not, for anyone who knows its collection's id. It also names the level's mode.
func (s *Service) ShelvedLevel(ctx context.Context, collection string, number int) (level game.Level, mode string, err error) {
	if !wellFormed(collection) || number < 1 || number > math.MaxInt16 {
		return level, "", errNoLevel
	}
	level, err = s.level(ctx, collection, number)
	collects, _ := collector()
	return level, collects.Name(), orMissing(err, errNoLevel)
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

// levelNumber is zero for a start that is no level of a collection.
func levelNumber(fields game.Fields) int {
	number, _ := strconv.Atoi(fields["level"])
	return number
}

// orderedLevel finds the level that a form asks for, by default the first that can be played.
func (s *Service) orderedLevel(ctx context.Context, fields game.Fields) (*game.Level, game.Fields, error) {
	collection := fields["collection"]
	if collection == "" {
		_, levels := collector()
		collection = levels.Shipped()[0].ID
	}
	number, err := fields.Int("level", 0, 1, math.MaxInt16)
	if err != nil {
		return nil, nil, err
	}
	if !wellFormed(collection) {
		return nil, nil, errNoCollection
	}
	level, err := s.level(ctx, collection, number)
	if err != nil {
		return nil, nil, orMissing(err, errNoLevel)
	}
	if !level.Fault.IsZero() {
		return nil, nil, game.Refuse(game.Invalid, "Level %d, at line %d, cannot be played. %s", level.Number, level.Line, level.Fault)
	}
	if !IsShipped(collection) {
		s.useCollection(ctx, collection)
	}
	return &level, levelFields(collection, level), nil
}

func levelFields(collection string, level game.Level) game.Fields {
	return game.Fields{"collection": collection, "level": strconv.Itoa(level.Number)}
}

func (s *Service) level(ctx context.Context, collection string, number int) (game.Level, error) {
	if IsShipped(collection) || number == 0 {
		return s.levelAfter(ctx, collection, max(number-1, 0))
	}
	return s.store.Level(ctx, collection, number)
}

// levelAfter finds the first valid level past a number. All that ship are valid.
func (s *Service) levelAfter(ctx context.Context, collection string, number int) (game.Level, error) {
	c, ships := shipped()[collection]
	switch {
	case !ships:
		return s.store.LevelAfter(ctx, collection, number)
	case number < len(c.Levels):
		return c.Levels[number], nil
	}
	return game.Level{}, store.ErrNotFound
}
