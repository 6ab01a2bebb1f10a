package play

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pintu/game"
)

// corridor is a puzzle of one long way, which counts the work done on it and can end a context part way.
type corridor struct {
	at      int
	applied *int
	leave   func()
}

func (c corridor) Apply(move game.Move) (game.Step, error) {
	if *c.applied++; *c.applied == 50 {
		c.leave()
	}
	c.at++
	return game.Step{Next: c, Logged: move, Count: 1}, nil
}
func (c corridor) Progress() (done, total int) { return c.at, 5000 }
func (c corridor) Solved() bool                { return false }
func (c corridor) Key() string                 { return string(rune(c.at)) }
func (corridor) Patience() time.Duration       { return time.Second }
func (corridor) Plan(context.Context) (game.Plan, error) {
	return game.Plan{}, game.ErrGaveUp
}

func TestFollowingAKeptPlanStopsWhenTheClientLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	first := corridor{applied: new(int), leave: leave}
	match, _, err := game.NewMatch(&game.Game{}, first).Play(game.Entry{Move: game.Hinted, Note: game.PlanNote(slices.Repeat([]game.Move{"on"}, 5000))})
	check(t, err)
	_, _ = openIn(t, t.TempDir()).advise(ctx, match)
	if *first.applied != 50 {
		t.Errorf("the client left at move 50 of the plan, and the work went on to %d", *first.applied)
	}
}

func TestMovesOfAClientWhoHasLeftAreNotPlayed(t *testing.T) {
	s := openIn(t, t.TempDir())
	a := newSwap(t, s)
	swapOnce(t, s, a)
	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err := s.Move(gone, Moves{Actor: a, Moves: []game.Move{"1-2"}, Version: NoVersion}); game.KindOf(err) != game.Unavailable {
		t.Errorf("got %v", err)
	}
	if table, err := s.Table(t.Context(), a); err != nil || table.Count() != 1 {
		t.Errorf("%d moves, and %v", table.Count(), err)
	}
}

func TestTheCachesBudgetCoversReplaysSolutionsAndRenderings(t *testing.T) {
	ctx, s := t.Context(), openIn(t, t.TempDir())
	grows := func(what string, act func() error) {
		t.Helper()
		before := s.games.used
		check(t, act())
		first := s.games.used
		check(t, act())
		if first <= before || s.games.used != first {
			t.Errorf("%s took the cache from %d to %d bytes, and a second time to %d", what, before, first, s.games.used)
		}
	}
	a := Actor{Player: NewID()}
	var err error
	a.Game, err = s.Create(ctx, Order{Player: a.Player, Mode: "slide", Fields: game.Fields{"start": "1 2 3/4 5 6/0 7 8"}})
	check(t, err)
	table, err := s.Move(ctx, Moves{Actor: a, Moves: []game.Move{"L2"}, Version: NoVersion})
	check(t, err)

	grows("a replay", func() error {
		_, err := s.Replay(ctx, a, Seek{From: NoVersion})
		return err
	})
	var games []*game.Game
	grows("a solution", func() error {
		frame, err := s.Solution(ctx, game.Fields{"collection": "classic", "level": "1"}, Seek{Step: 3, From: 2})
		games = append(games, frame.Game)
		return err
	})
	if games[0] != games[1] {
		t.Error("the solution was played again for its second frame")
	}
	s.games.budget = s.games.used + 1000
	_, err = table.Once("key", func() ([]byte, error) { return make([]byte, 2000), nil })
	check(t, err)
	if len(s.games.byID) != 1 {
		t.Errorf("a rendering passed the budget, and %d games are still held", len(s.games.byID))
	}
}

func TestAGameThatCannotBeLoadedCanBeDeleted(t *testing.T) {
	data := t.TempDir()
	writer := openIn(t, data)
	a := newSwap(t, writer)
	swapOnce(t, writer, a)
	db, err := sql.Open("sqlite", filepath.Join(data, "pintu.db"))
	check(t, err)
	defer db.Close()
	_, err = db.Exec(`UPDATE moves SET move = 'nonsense'`)
	check(t, err)

	s := openIn(t, data)
	if _, err := s.Table(t.Context(), a); err == nil {
		t.Fatal("the game still loads, so nothing was tested")
	}
	check(t, s.DeleteGame(t.Context(), a))
	if _, err := s.Table(t.Context(), a); !errors.Is(err, ErrNoGame) {
		t.Errorf("after deleting it: %v", err)
	}
}
