package store

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store/storetest"
)

var quiet = slog.New(slog.DiscardHandler)

// A site is one test's database, as one server has it open.
type site struct {
	*Store
	t    testing.TB
	open func() (*Store, error)
}

func openSite(t testing.TB, open func() (*Store, error)) site {
	t.Helper()
	s, err := open()
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return site{s, t, open}
}

// another is a second server on the same database.
func (s site) another() site { return openSite(s.t, s.open) }

func sqliteAt(t testing.TB, path string) site {
	return openSite(t, func() (*Store, error) { return OpenSQLite(t.Context(), path, quiet) })
}

func postgresAt(t testing.TB, address string) site {
	// A busy machine must not pass for a lost database.
	return openSite(t, func() (*Store, error) { return openPostgres(t.Context(), address, quiet, time.Minute) })
}

func newSQLite(t testing.TB) site   { return sqliteAt(t, filepath.Join(t.TempDir(), "pintu.db")) }
func newPostgres(t testing.TB) site { return postgresAt(t, storetest.Postgres(t)) }

func onBoth(t *testing.T, test func(*testing.T, site)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, newSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, newPostgres(t)) })
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// got is the value of a call that must not fail.
func got[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errOf[T any](_ T, err error) error { return err }

func same[T any](t testing.TB, have, want T) {
	t.Helper()
	if !reflect.DeepEqual(have, want) {
		t.Fatalf("have %+v\nwant %+v", have, want)
	}
}

func fails(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("have the error %v, want %v", err, want)
	}
}

func refused(t testing.TB, err error, kind game.Kind) {
	t.Helper()
	if err == nil || game.KindOf(err) != kind {
		t.Fatalf("have the error %v, want one of kind %d", err, kind)
	}
}

// together runs n calls at once, and returns their errors.
func together(n int, call func(i int) error) []error {
	errs := make([]error, n)
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { errs[i] = call(i) })
	}
	group.Wait()
	return errs
}

// successes counts the nil errors. All others must be of the given kind.
func successes(t testing.TB, errs []error, kind game.Kind) (n int) {
	t.Helper()
	for _, err := range errs {
		if err == nil {
			n++
		} else {
			refused(t, err, kind)
		}
	}
	return n
}

func day(n int) time.Time { return time.UnixMilli(1_700_000_000_000 + int64(n)*24*3600*1000) }

func newGame(id, room string, created time.Time) NewGame {
	start := game.Start{Rows: 2, Cols: 3, Title: "Tōkyō", Fields: game.Fields{"rows": "2"}, Data: []byte(`{"tiles":[1,0]}`)}
	return NewGame{&game.Game{ID: id, Room: room, Mode: "swap", Picture: "reef", Start: start, Created: created}, 1, 6}
}

// game stores a game of day 0, in a room named "room-" and its id.
func (s site) game(id, host string) *game.Game { return s.gameOn("", id, host) }

func (s site) gameOn(upload, id, host string) *game.Game {
	s.t.Helper()
	g := newGame(id, "room-"+id, day(0))
	g.Picture = cmp.Or(upload, g.Picture)
	must(s.t, s.CreateRoom(s.t.Context(), g, host, upload))
	return g.Game
}

func (s site) savePicture(id, owner string, size int) error {
	p := game.StoredPicture{ID: id, Owner: owner, Width: 4, Height: 3}
	return s.SavePicture(s.t.Context(), p, game.Image{Type: "image/png", Data: make([]byte, size-2)}, []byte{0xff, 0})
}

func newLink(token string, kind game.LinkKind, g *game.Game) game.Link {
	l := game.Link{Token: token, Kind: kind, Room: g.Room, Game: g.ID, Created: day(0)}
	if kind == game.Challenge {
		l.Set = game.Set{ID: "set-" + token, Kind: game.RaceSet, Hints: true, Ranking: true, Created: day(0)}
	}
	return l
}

func (s site) link(token string, kind game.LinkKind, g *game.Game) game.Link {
	s.t.Helper()
	l := newLink(token, kind, g)
	must(s.t, s.CreateLink(s.t.Context(), l))
	return l
}

func (s site) join(l game.Link, player string, role game.Role) error {
	return errOf(s.Join(s.t.Context(), l, Visitor{Player: player}, role))
}

// arrival brings a game whose id its entry has too.
func arrival(player string, g NewGame) Arrival {
	return Arrival{Visitor: Visitor{Player: player}, NewEntry: g.ID, Slot: 1, EntrantGame: EntrantGame{Game: g}}
}

func (s site) enter(l game.Link, player, id string) *game.Game {
	s.t.Helper()
	g := newGame(id, "room-"+id, day(0))
	g.Race, g.Mystery = true, l.Mystery
	a := arrival(player, g)
	a.Name, a.Puzzle = player, got(s.SlotPuzzle(s.t.Context(), l.Set.ID, 1))
	same(s.t, got(s.Enter(s.t.Context(), l, a)), id)
	return g.Game
}

// move appends a log's nth entry.
func (s site) move(g *game.Game, n int, at time.Time) error {
	return s.Append(context.Background(), g, []game.Entry{{Move: "0-1", At: at, Seq: int64(n)}}, game.Summary{Length: n, Count: n, Updated: at})
}

// solve makes a log's first entry its last.
func (s site) solve(g *game.Game, count int, elapsed time.Duration, hints int) error {
	after := game.Summary{Length: 1, Count: count, Elapsed: elapsed, Hints: hints, Solved: true, Updated: day(0)}
	return s.Append(context.Background(), g, []game.Entry{{Move: "0-1", At: day(0)}}, after)
}

// role is empty for a stranger.
func (s site) role(player, id string) game.Role {
	s.t.Helper()
	access, err := s.Access(s.t.Context(), player, id)
	if !errors.Is(err, ErrNotFound) {
		must(s.t, err)
	}
	return access.Role
}

func (s site) ids(table string) []string {
	return got(list(s.t.Context(), s.reader, single[string], `SELECT id FROM `+table+` ORDER BY id`))
}

func (s site) count(table string) int {
	return got(one(s.t.Context(), s.reader, single[int], `SELECT count(*) FROM `+table))
}

// fill puts a row in every table, all of them ann's.
func (s site) fill() {
	ctx := s.t.Context()
	must(s.t, s.SaveSession(ctx, "cookie", "ann", day(99_999)))
	must(s.t, s.CreateTransfer(ctx, "transfer", "ann", day(99_999)))
	must(s.t, errOf(s.MergePlayers(ctx, "transfer", "ann's phone")))
	must(s.t, s.CreateTransfer(ctx, "transfer", "ann", day(99_999)))
	posted := got(s.ClaimIntention(ctx, Intention{Token: "form", Sender: "ann", Player: "ann", Reply: "/games/g", Expires: day(99_999)}))
	must(s.t, s.UpdateIntention(ctx, posted))
	must(s.t, s.savePicture("p", "ann", 100))
	must(s.t, s.SaveImport(ctx, "ann", sampleCollection("c"), Original{"gbk", []byte("file")}))
	g := s.gameOn("p", "g", "ann")
	must(s.t, s.join(s.link("link", game.Together, g), "ann", game.Guest))
	must(s.t, s.Dismiss(ctx, "g", 0))
	own := arrival("ann", newGame("own", "room-own", day(0)))
	own.Layout = []byte("{}")
	must(s.t, errOf(s.Enter(ctx, s.link("race", game.Challenge, g), own)))
	must(s.t, s.ReplaceSecret(ctx, "set-race", "secret", "ann"))
	must(s.t, errOf(s.KeepSet(ctx, "secret", "ann")))
	must(s.t, errOf(s.Secret(ctx, "site")))
	must(s.t, s.SaveLarge(ctx, "p", 1, game.Image{Type: "image/png", Data: []byte{0}}))
	must(s.t, s.Withdraw(ctx, "room-own"))
	must(s.t, s.solve(g, 3, time.Second, 0))
}

func sampleCollection(id string) game.Collection {
	return game.Collection{ID: id, Title: "Boxes", Author: "Ann", Levels: []game.Level{
		{Number: 1, Line: 1, Title: "One", Author: "Ann", Board: "#@$.#", Solution: "R"},
		{Number: 2, Line: 3, Board: "#$.#", Fault: game.Text{Format: "It has no player."}},
		{Number: 3, Line: 5, Board: "#.$@#"},
	}}
}
