package play

import (
	"context"
	"math"
	"strconv"

	"pintu/game"
	"pintu/game/internal/store"
)

// ShelvedLevel reads one level, valid or not, for anyone who knows its collection's id. It also names the level's mode.
func (s *Service) ShelvedLevel(ctx context.Context, collection string, number int) (level game.Level, mode string, err error) {
	if !wellFormed(collection) || number < 1 || number > math.MaxInt16 {
		return level, "", errNoLevel
	}
	level, err = s.level(ctx, collection, number)
	collects, _ := collector()
	return level, collects.Name(), orMissing(err, errNoLevel)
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
	return &level, levelFields(collection, level.Number), nil
}

func levelFields(collection string, number int) game.Fields {
	return game.Fields{"collection": collection, "level": strconv.Itoa(number)}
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
