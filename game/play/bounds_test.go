package play

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	"pintu/game"
)

func TestMovesOfAClientWhoHasLeftAreNotPlayed(t *testing.T) {
	t.Parallel()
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

func TestAGameThatCannotBeLoadedCanBeDeleted(t *testing.T) {
	t.Parallel()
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
	check(t, s.Discard(t.Context(), Discarding{Actor: a}))
	if _, err := s.Table(t.Context(), a); !errors.Is(err, ErrNoGame) {
		t.Errorf("after deleting it: %v", err)
	}
}
