package play

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
	"pintu/game/internal/store/storetest"
)

func openServer(t testing.TB, config Config) *Service {
	t.Helper()
	config.Gallery = os.DirFS("../../static/gallery")
	s, err := Open(t.Context(), config)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func inviteGuest(t testing.TB, s *Service, host Actor, name string) (Actor, game.Link) {
	t.Helper()
	link, err := s.CreateLink(t.Context(), LinkOrder{Actor: host, Kind: game.Together})
	check(t, err)
	guest := Actor{Player: NewID()}
	guest.Game, err = s.Join(t.Context(), Joining{Player: guest.Player, Token: link.Token, Name: name})
	check(t, err)
	return guest, link
}

// An openPage has no heartbeat, so that all it learns comes from signals.
type openPage struct {
	*Watcher
	t *testing.T
	// shows is the move count, and each person's seat and hold.
	shows string
}

func openPageOn(t *testing.T, s *Service, a Actor) *openPage {
	t.Helper()
	w, err := s.Watch(t.Context(), a, "")
	check(t, err)
	w.pulse.Stop()
	return &openPage{Watcher: w, t: t}
}

// readUntil stops at the first error.
func (p *openPage) readUntil(want string) error {
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	for p.shows != want {
		if _, err := p.Next(ctx); err != nil {
			return fmt.Errorf("the page shows %q, not %q: %w", p.shows, want, err)
		}
		p.shows = fmt.Sprint(p.board.Count(), " moves")
		for _, person := range p.presence.People {
			p.shows += fmt.Sprintf(", %d holds %d", person.Seat, person.Holds)
		}
	}
	return nil
}

func (p *openPage) await(want string) {
	p.t.Helper()
	check(p.t, p.readUntil(want))
}

func (p *openPage) awaitEnd() {
	p.t.Helper()
	if err := p.readUntil("its end"); !errors.Is(err, ErrNoGame) {
		p.t.Fatal(err)
	}
}

func swapOnce(t testing.TB, s *Service, a Actor) {
	t.Helper()
	_, err := s.Move(t.Context(), Moves{Actor: a, Moves: []game.Move{"0-35"}, Version: NoVersion})
	check(t, err)
}

func TestMovesPresenceHoldsAndRevocationsCrossServers(t *testing.T) {
	t.Parallel()
	config := Config{Database: storetest.Postgres(t)}
	ctx, here, there := t.Context(), openServer(t, config), openServer(t, config)
	host := newSwap(t, here)
	guest, link := inviteGuest(t, here, host, "Bo")
	hosts := openPageOn(t, here, host)
	hosts.await("0 moves, 0 holds -1")

	guests := openPageOn(t, there, guest)
	guests.await("0 moves, 0 holds -1, 1 holds -1")
	swapOnce(t, there, guest)
	hosts.await("1 moves, 0 holds -1, 1 holds -1")
	check(t, there.Hold(ctx, guest, 7))
	hosts.await("1 moves, 0 holds -1, 1 holds 7")
	guests.Close()
	hosts.await("1 moves, 0 holds -1")

	guests = openPageOn(t, there, guest)
	guests.await("1 moves, 0 holds -1, 1 holds -1")
	_, err := here.Revoke(ctx, host.Player, link.Token)
	check(t, err)
	if err := there.Hold(ctx, guest, 7); !errors.Is(err, ErrNoGame) {
		t.Errorf("a revoked guest's hold gives %v", err)
	}
	guests.awaitEnd()
}

func TestAServerCatchesUpOnWhatItMissed(t *testing.T) {
	t.Parallel()
	address := storetest.Postgres(t)
	line := storetest.NewLine(t, address)
	here, there := openServer(t, Config{Database: address}), openServer(t, Config{Database: line.Address})
	host := newSwap(t, here)
	guest, _ := inviteGuest(t, here, host, "Bo")
	guests := openPageOn(t, there, guest)
	guests.await("0 moves, 1 holds -1")

	line.Set(storetest.Down)
	if err := there.Ready(t.Context()); game.KindOf(err) != game.Unavailable {
		t.Fatalf("a server without its database gives %v", err)
	}
	swapOnce(t, here, host)
	hosts := openPageOn(t, here, host)
	check(t, here.hub.Flush(t.Context()))
	line.Set(storetest.Up)
	// Each pooled connection that was cut may fail once.
	for tries := 0; ; tries++ {
		if err := guests.readUntil("1 moves, 0 holds -1, 1 holds -1"); game.KindOf(err) != game.Unavailable || tries == 10 {
			check(t, err)
			break
		}
		there.hub.Moved(guests.board.Game, 0, false)
	}
	check(t, there.Hold(t.Context(), guest, 3))
	hosts.await("1 moves, 0 holds -1, 1 holds 3")
}

func keepPlainPicture(t testing.TB, s *Service, player string) string {
	t.Helper()
	id, err := s.Upload(t.Context(), player, fixturePicture(t))
	check(t, err)
	return id
}

func TestRemovingAPictureEndsItsOpenPages(t *testing.T) {
	t.Parallel()
	for name, site := range map[string]func(*testing.T) Config{
		"sqlite":   func(t *testing.T) Config { return Config{Data: t.TempDir()} },
		"postgres": func(t *testing.T) Config { return Config{Database: storetest.Postgres(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			config := site(t)
			s, host := openServer(t, config), Actor{Player: NewID()}
			picture := keepPlainPicture(t, s, host.Player)
			var err error
			host.Game, err = s.Create(t.Context(), Order{Player: host.Player, Mode: "slide", Picture: picture})
			check(t, err)
			page := openPageOn(t, s, host)
			page.await("0 moves, 0 holds -1")
			if games, err := RemovePicture(t.Context(), config, picture); games != 1 || err != nil {
				t.Fatalf("removed %d games: %v", games, err)
			}
			page.awaitEnd()
		})
	}
}

func TestTheSweepKeepsWhatWasPromised(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	ctx, data := t.Context(), t.TempDir()
	s, host := openServer(t, Config{Data: data, Keep: 180 * day}), Actor{Player: NewID()}
	used, unused := keepPlainPicture(t, s, host.Player), keepPlainPicture(t, s, host.Player)
	var err error
	host.Game, err = s.Create(ctx, Order{Player: host.Player, Mode: "slide", Picture: used})
	check(t, err)
	page := openPageOn(t, s, host)
	page.await("0 moves, 0 holds -1")
	until, err := s.PicturesKeptUntil(ctx, host.Player)
	check(t, err)
	if days := until[used].Sub(until[unused]).Round(day) / day; days != 150 {
		t.Errorf("a game keeps its picture %d days longer", days)
	}

	forEver := openServer(t, Config{Data: data})
	check(t, forEver.sweep(ctx, time.Now().Add(9999*day)))
	if until, err := forEver.PicturesKeptUntil(ctx, host.Player); until != nil || err != nil {
		t.Errorf("a site that keeps everything gives %v, %v", until, err)
	}
	for _, id := range []string{unused, used} {
		check(t, s.sweep(ctx, until[id]))
		_, err := s.Picture(ctx, id)
		check(t, err)
		check(t, s.sweep(ctx, until[id].Add(time.Millisecond)))
		if _, err := s.store.Picture(ctx, id); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an expired picture gives %v", err)
		}
	}
	page.awaitEnd()
}

func TestTheConfiguredLimitsReachTheStore(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	full := openServer(t, Config{Data: t.TempDir(), MaxStorage: 100})
	if _, err := full.Create(ctx, Order{Player: NewID(), Mode: "sokoban"}); game.KindOf(err) != game.TooLarge {
		t.Errorf("a game on a full site gives %v", err)
	}
	huge := game.Image{Data: make([]byte, Config{Quotas: true}.limits().PictureBytes+1)}
	err := openServer(t, Config{Data: t.TempDir(), Quotas: true}).store.SavePicture(ctx, game.StoredPicture{Owner: NewID()}, huge, nil)
	if want := "Your pictures have filled your 250 MB. Delete some to make room for this one."; game.TextOf(err).String() != want {
		t.Errorf("a picture past the quota gives %v", err)
	}
}
