package live

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
	"pintu/game/slide"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cacheOver stores so many games of Slide, named by number, that the moves L, L solve.
func cacheOver(t *testing.T, games, budget int) *Cache {
	db, err := store.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "pintu.db"), slog.New(slog.DiscardHandler))
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	start, err := game.GridStart(3, 3, map[string]any{"cells": []int{0, 1, 2, 3, 4, 5, 7, 8, 6}})
	check(t, err)
	for n := range games {
		g := &game.Game{ID: fmt.Sprint(n), Room: fmt.Sprint(n), Mode: "slide", Start: start, Created: time.Now()}
		check(t, db.CreateRoom(t.Context(), store.NewGame{Game: g}, "host", ""))
	}
	return NewCache(Config{
		Store: db, Budget: budget, Grew: func(*Board, bool) {},
		Load: func(ctx context.Context, id string) (*game.Game, game.Mode, error) {
			g, err := db.Game(ctx, id)
			return &g, slide.Mode{}, err
		},
	})
}

func playIn(t *testing.T, c *Cache, id int, moves ...game.Move) *Game {
	g, err := c.Game(t.Context(), fmt.Sprint(id), 0)
	check(t, err)
	_, _, err = g.Play(t.Context(), Request{Moves: moves, Client: 1, Seq: 1, Version: -1})
	check(t, err)
	return g
}

func TestTheCacheKeepsToItsBudgetAndLosesNothing(t *testing.T) {
	const games, budget = 10, 20_000
	c := cacheOver(t, games, budget)
	for round := range 3 {
		for id := range games {
			// The same first number each time, so a forgotten one would be played again.
			if g := playIn(t, c, id, []game.Move{"D", "U", "D"}[:round+1]...); g.Board().Count() != round+1 || c.used > budget {
				t.Fatalf("round %d: %d moves, %d bytes", round, g.Board().Count(), c.used)
			}
		}
	}
	if len(c.byID) >= games {
		t.Error("nothing was dropped, so nothing was tested")
	}
}

func TestTheBudgetCoversReplaysSolutionsAndRenderings(t *testing.T) {
	c := cacheOver(t, 1, 1e6)
	g := playIn(t, c, 0, "L2")
	scripts := 0
	for what, film := range map[string]func() error{
		"a replay": func() error {
			_, err := g.Film()
			return err
		},
		"a solution": func() error {
			_, _, err := c.Film("solution", func() (Script, error) {
				scripts++
				return Script{g.Mode, g.Board().Game, g.Board().First(), []game.Move{"L2"}}, nil
			})
			return err
		},
	} {
		before := c.used
		check(t, film())
		first := c.used
		check(t, film())
		if first <= before || c.used != first || scripts > 1 {
			t.Errorf("%s took the cache from %d to %d bytes, and a second time to %d, after %d scripts", what, before, first, c.used, scripts)
		}
	}
	if g.Board().Charge(1e6); len(c.byID) != 1 {
		t.Errorf("a rendering passed the budget, and %d games are still held", len(c.byID))
	}
}
