package play

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"pintu/game"
	"pintu/game/internal/store"
)

// A levelEditor is a [game.Collector] whose levels can be drafted one by one, and written out.
type levelEditor interface {
	ReadLevel(text string) (game.Level, error)
	WriteLevel(game.Level) string
	LevelOf(game.Start) (game.Level, error)
	Export(collection game.Collection, lines map[int][]game.Move) []byte
}

func editor() levelEditor {
	mode, _ := collector()
	return mode.(levelEditor)
}

// A Draft is one level as its maker has typed or painted it.
type Draft struct {
	Text string
	// Title takes the place of any in the text.
	Title string
}

// Level reads a draft. Whatever keeps it from being played is its fault.
func (d Draft) Level() game.Level {
	level, err := editor().ReadLevel(d.Text)
	if err != nil {
		level.Fault = game.TextOf(err)
	}
	level.Title, level.Line = cmp.Or(oneLine(d.Title), level.Title), 0
	return level
}

func (d Draft) playable() (game.Level, error) {
	level := d.Level()
	if !level.Fault.IsZero() {
		return level, game.Refuse(game.Invalid, "This level cannot be played. %s", level.Fault)
	}
	return level, checkTitle(level.Title)
}

// Order asks for a game of the draft, which must be valid.
func (d Draft) Order() (Order, error) {
	level, err := d.playable()
	mode, _ := collector()
	return Order{Mode: mode.Name(), Fields: game.Fields{"start": editor().WriteLevel(level)}}, err
}

// A Verdict is what a search says of a draft. With a fault in its level, there was none.
type Verdict struct {
	Level game.Level
	game.Route
	// Failure is nil, [game.ErrUnsolvable] or [game.ErrGaveUp].
	Failure error
}

// JudgeDraft searches a draft for as long as a hint would.
func (s *Service) JudgeDraft(ctx context.Context, d Draft) (Verdict, error) {
	v := Verdict{Level: d.Level()}
	if !v.Level.Fault.IsZero() {
		return v, nil
	}
	mode, _ := collector()
	start, err := mode.Deal(game.Params{Level: &v.Level}, nil)
	if err != nil {
		return v, err
	}
	position, err := mode.Load(start)
	if err != nil {
		return v, err
	}
	err = s.adviser.Think(ctx, position, func(ctx context.Context, _ game.Planner) (err error) {
		v.Route, err = position.(game.Measurer).Measure(ctx)
		return err
	})
	if errors.Is(err, game.ErrUnsolvable) || errors.Is(err, game.ErrGaveUp) {
		v.Failure, err = err, nil
	}
	return v, err
}

// DraftOfGame gives a game's host a copy of its level.
func (s *Service) DraftOfGame(ctx context.Context, a Actor) (Draft, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return Draft{}, err
	}
	levels, ok := at.live.Mode.(levelEditor)
	if !ok {
		return Draft{}, game.Refuse(game.Invalid, "This game has no level to edit.")
	}
	level, err := levels.LevelOf(at.stored().Start)
	return Draft{Text: level.Board, Title: level.Title}, err
}

// A Saving asks for a draft to be kept in one of a player's collections.
type Saving struct {
	Draft
	Player string
	// Collection is an id. Without one, a new collection gets the Name.
	Collection, Name string
	// Replaces is the number of the level whose place it takes, if any.
	Replaces int
}

// SaveLevel returns the level's collection and number. Games that were begun keep the level that they had.
func (s *Service) SaveLevel(ctx context.Context, in Saving) (collection string, number int, err error) {
	level, err := in.playable()
	if err != nil {
		return "", 0, err
	}
	if in.Collection == "" {
		name, err := collectionName(in.Name)
		if err != nil {
			return "", 0, err
		}
		level.Number, level.Title = 1, cmp.Or(level.Title, "1")
		c := game.Collection{ID: NewID(), Title: name, Levels: []game.Level{level}}
		return c.ID, level.Number, s.store.SaveCollection(ctx, in.Player, c)
	}
	shelf, err := s.OwnShelf(ctx, in.Player, in.Collection)
	if err != nil {
		return "", 0, err
	}
	level.Title = cmp.Or(level.Title, strconv.Itoa(cmp.Or(shelf.PlaceOf(in.Replaces), shelf.Count+1)))
	level.Author = cmp.Or(level.Author, shelf.Author)
	number, err = s.store.AddLevel(ctx, store.Owned{Owner: in.Player, ID: shelf.ID}, level, in.Replaces)
	return shelf.ID, number, orMissing(err, errNoLevel)
}

func checkTitle(title string) error {
	const longest = 200 // as in a level file
	if length := len([]rune(title)); length > longest {
		return game.Refuse(game.Invalid, "A name can have %d characters, and this one has %d.", longest, length)
	}
	return nil
}

func collectionName(text string) (string, error) {
	name := oneLine(strings.Map(dropReordering, text))
	if !strings.ContainsFunc(name, isVisible) {
		return "", game.Refuse(game.Invalid, "Give the collection a name.")
	}
	return name, checkTitle(name)
}
