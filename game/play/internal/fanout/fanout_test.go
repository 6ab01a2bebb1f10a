package fanout

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhatADeadServerSaidExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, a := NewHub(nil, false), newAudience()
		h.audiences[""] = a
		people := func() string {
			synctest.Wait()
			a.receive(signal{Kind: arrived})
			presence, err := a.roster(t.Context(), func(context.Context) ([]game.Member, error) {
				return []game.Member{{Seat: 0, Role: game.Host}, {Seat: 1, Role: game.Guest}}, nil
			}, func() map[int]*hold { return h.hands.in("") })
			check(t, err)
			return fmt.Sprint(presence.Members[1:], presence.Holds[1:])
		}
		a.receive(signal{Kind: arrived, Server: "dead", Seat: 1})
		h.deliver(signal{Kind: held, Server: "dead", Seat: 1, Tile: 5})
		for _, step := range []struct {
			after time.Duration
			want  string
		}{{holdLifetime - 1, "[{1 guest }] [5]"}, {1, "[{1 guest }] [-1]"}, {presenceLifetime, "[] []"}} {
			time.Sleep(step.after)
			if have := people(); have != step.want {
				t.Errorf("have %s, want %s", have, step.want)
			}
		}
	})
}

func TestABurstOfTheLongestSignalsIsSent(t *testing.T) {
	db, err := store.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "pintu.db"), slog.New(slog.DiscardHandler))
	check(t, err)
	defer db.Close()
	r := newRelay(db)
	id := fmt.Sprintf("%064d", 0)
	for range 100 {
		r.send(signal{Kind: lost, Room: id, Game: id, Length: -1 << 63, Seat: -1 << 63, Tile: -1 << 63})
		r.send(heldSignal(id, 1, []int{0, 3300}))
	}
	check(t, r.flush(t.Context()))
}

func TestPackedSignalsArriveWholeInFullMessages(t *testing.T) {
	var sent, heard []signal
	for n := range 500 {
		sent = append(sent, signal{Kind: moved, Room: fmt.Sprintf("%026d", n), Length: n})
	}
	r := newRelay(nil)
	for rest := sent; len(rest) > 0; {
		var (
			text string
			m    message
		)
		text, rest = r.pack(rest)
		check(t, json.Unmarshal([]byte(text), &m))
		if room := store.MaxMessage - len(text); m.Server == "" || room < 0 || room > 100 && len(rest) > 0 {
			t.Errorf("a message of %d bytes from %q", len(text), m.Server)
		}
		heard = append(heard, m.Signals...)
	}
	if !reflect.DeepEqual(heard, sent) {
		t.Errorf("heard %v", heard)
	}
}
