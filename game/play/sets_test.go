package play

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

// raceOn makes a Slide that L, L solves, and a race on it.
func raceOn(t *testing.T, s *Service, player string) (Actor, game.Link) {
	t.Helper()
	id, err := s.Create(t.Context(), Order{Player: player, Mode: "slide", Fields: game.Fields{"start": "1 2 3/4 5 6/0 7 8"}})
	check(t, err)
	host := Actor{Player: player, Game: id}
	link, err := s.CreateLink(t.Context(), LinkOrder{Actor: host, Kind: game.Challenge})
	check(t, err)
	return host, link
}

func finishRace(t *testing.T, s *Service, link game.Link, player string) Actor {
	t.Helper()
	id, err := s.Join(t.Context(), Joining{Player: player, Token: link.Token})
	check(t, err)
	entrant := Actor{Player: player, Game: id}
	fixtureMoves(t, s, entrant, 0, "L", "L")
	return entrant
}

func TestParIsSearchedForOnceForAPuzzle(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		s := openServer(t, config)
		_, link := raceOn(t, s, "host")
		ann, bo := finishRace(t, s, link, "ann"), finishRace(t, s, link, "bo")
		if _, err := s.store.Par(t.Context(), bo.Game); !errors.Is(err, store.ErrNotFound) {
			t.Fatalf("before any search: %v", err)
		}
		_, err := s.Par(t.Context(), ann)
		check(t, err)
		if par, err := s.store.Par(t.Context(), bo.Game); err != nil || par.Count != 2 || !par.Optimal {
			t.Errorf("Ann's search left Bo %+v, %v", par, err)
		}
	})
}

func TestASearchThatGaveUpIsNotRepeated(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		s := openServer(t, config)
		host, link := raceOn(t, s, "host")
		check(t, s.store.SavePar(t.Context(), host.Game, game.Plan{}))
		// A search would find two moves at once.
		if par, err := s.Par(t.Context(), finishRace(t, s, link, "ann")); err != nil || par.Count != 0 {
			t.Errorf("par is %+v, %v", par, err)
		}
	})
}

func TestAKeptSetExpiresOnceNobodyPlaysIt(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		var days atomic.Int64
		config.Keep = 100 * aDay
		config.Clock = clockFunc(func() time.Time { return time.Date(2030, 1, 1+int(days.Load()), 0, 0, 0, 0, time.UTC) })
		s := openServer(t, config)
		host, link := raceOn(t, s, "host")
		isThereOn := func(day int64, want bool) {
			t.Helper()
			days.Store(day)
			check(t, s.sweep(t.Context(), s.now()))
			if sets, err := s.Sets(t.Context(), SetQuery{Player: "host", Limit: 1}); err != nil || (len(sets) > 0) != want {
				t.Fatalf("on day %d: %v", day, err)
			}
		}
		isThereOn(90, true)
		check(t, s.Discard(t.Context(), Discarding{Actor: host, Keep: true}))
		isThereOn(389, true)
		finishRace(t, s, link, "ann")
		isThereOn(688, true)
		isThereOn(690, false)
	})
}

func TestNextIsForTheHostAlone(t *testing.T) {
	t.Parallel()
	s := openServer(t, Config{Data: t.TempDir()})
	id, err := s.Create(t.Context(), Order{Player: "host", Mode: "slide", Fields: game.Fields{"start": "1 2 3/4 5 6/0 7 8"}})
	check(t, err)
	host := Actor{Player: "host", Game: id}
	gift, err := s.CreateLink(t.Context(), LinkOrder{Actor: host, Kind: game.Challenge, Message: "Hello"})
	check(t, err)
	recipient := finishRace(t, s, gift, "ann")
	if _, err := s.Next(t.Context(), host); game.KindOf(err) != game.Conflict {
		t.Errorf("before solving it, the host gets %v", err)
	}
	if _, err := s.Next(t.Context(), recipient); !errors.Is(err, errOnlyHost) {
		t.Errorf("a recipient gets %v", err)
	}
}
