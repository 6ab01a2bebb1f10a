package play

import (
	"context"
	"math"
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
		shelves = append(shelves, Shelf{Collection: c.Collection, Count: c.Count, Mine: true})
	}
	return shelves, s.fillShelves(ctx, player, shelves)
}

// BareShelf describes a collection without its levels, for anyone who knows its id.
func (s *Service) BareShelf(ctx context.Context, player, id string) (Shelf, error) {
	collection, ships := shipped()[id]
	shelves := []Shelf{{Collection: collection, Count: len(collection.Levels)}}
	if !ships {
		if !wellFormed(id) {
			return Shelf{}, errNoCollection
		}
		stored, err := s.store.Collection(ctx, id)
		if err != nil {
			return Shelf{}, orMissing(err, errNoCollection)
		}
		shelves[0] = Shelf{Collection: stored.Collection, Count: stored.Count, Mine: stored.Owner == player}
	}
	shelves[0].Levels = nil
	err := s.fillShelves(ctx, player, shelves)
	return shelves[0], err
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
	records, err := s.store.Records(ctx, player)
	mode, _ := collector()
	solved := map[string]map[int]game.Record{}
	for i := range shelves {
		shelves[i].Mode, shelves[i].Records = mode.Name(), map[int]game.Record{}
		solved[shelves[i].ID] = shelves[i].Records
	}
	for _, r := range records {
		number, err := strconv.Atoi(r.Start.Fields["level"])
		if levels := solved[r.Start.Fields["collection"]]; levels != nil && err == nil {
			levels[number] = r
		}
	}
	return err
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
