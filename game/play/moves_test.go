package play

import (
	"fmt"
	"reflect"
	"sync"
	"testing"

	"pintu/game"
)

func newSwap(t testing.TB, s *Service) Actor {
	t.Helper()
	a := Actor{Player: NewID()}
	var err error
	a.Game, err = s.Create(t.Context(), Order{Player: a.Player, Mode: "swap", Fields: game.Fields{"rows": "6", "cols": "6"}})
	check(t, err)
	return a
}

// Two services on one file race as two servers do.
func TestServersThatRaceStoreEveryMoveOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	servers := []*Service{openIn(t, data), openIn(t, data)}
	a := newSwap(t, servers[0])
	const pages, each = 4, 15
	var wg sync.WaitGroup
	for page := range pages {
		wg.Go(func() {
			for seq := range int64(each) {
				m := Moves{Actor: a, Moves: []game.Move{game.Move(fmt.Sprintf("%d-%d", page, 10+seq))}, Client: fmt.Sprint(page), Seq: seq + 1, Version: NoVersion}
				for _, s := range servers {
					if _, err := s.Move(t.Context(), m); err != nil {
						t.Error(err)
					}
				}
			}
		})
	}
	wg.Wait()

	fresh, err := openIn(t, data).Table(t.Context(), a)
	check(t, err)
	for _, s := range servers {
		table, err := s.Table(t.Context(), a)
		check(t, err)
		if table.Count() != pages*each || !reflect.DeepEqual(table.Position(), fresh.Position()) || table.Clock() != fresh.Clock() {
			t.Errorf("%d moves, want %d and the stored board", table.Count(), pages*each)
		}
	}
}
