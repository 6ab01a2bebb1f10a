package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store/storetest"
)

func mentions(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("have the error %v, want one with %q", err, want)
	}
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		must(t, s.change(t.Context(), func(c *change) { c.exec(`INSERT INTO migrations VALUES (999)`) }))
		mentions(t, errOf(s.open()), "written by a newer Pintu (format 999")
	})
}

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	address := storetest.Postgres(t)
	must(t, errors.Join(together(5, func(int) error {
		s, err := openPostgres(t.Context(), address, quiet, time.Minute)
		if err != nil {
			return err
		}
		return s.Close()
	})...))
	same(t, postgresAt(t, address).count("migrations"), len(got(migrations.ReadDir("migrations"))))
}

func TestNoErrorHoldsThePassword(t *testing.T) {
	closed := storetest.NewLine(t, "postgres://127.0.0.1/unused")
	closed.Set(storetest.Down)
	_, options, _ := strings.Cut(closed.Address, "?")
	for _, address := range []string{
		"postgres://ann:hunter2@127.0.0.1/pintu?" + options,
		"postgres://ann@127.0.0.1/pintu?password=hunter2&" + options,
		"postgres://ann:hunter2@127.0.0.1/pintu?sslmode=hunter2&" + options,
		"postgres://ann:hunter2%zz@127.0.0.1/pintu?" + options,
		"postgres://ann:1/hunter2@127.0.0.1/pintu?" + options,
		"postgres://ann:x@hunter2@127.0.0.1/pintu?" + options,
		"mysql://ann:hunter2@127.0.0.1/pintu?" + options,
	} {
		if _, err := OpenPostgres(t.Context(), address, quiet); err == nil || strings.Contains(err.Error(), "hunter2") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s gives %v", address, err)
		}
	}
}

func TestAnOutageIsNeverAcknowledgedAndEndsByItself(t *testing.T) {
	for name, state := range map[string]storetest.State{"lost": storetest.Down, "hanging": storetest.Deaf} {
		t.Run(name, func(t *testing.T) {
			line := storetest.NewLine(t, storetest.Postgres(t))
			s := postgresAt(t, line.Address)
			ctx, g := t.Context(), s.game("g", "ann")
			must(t, s.move(g, 1, day(1)))
			wait := func(patience time.Duration) {
				s.reader.patience, s.writer.patience, s.engine.(*postgresEngine).patience = patience, patience, patience
			}

			line.Set(state)
			wait(50 * time.Millisecond)
			for _, err := range []error{
				s.move(g, 2, day(2)), s.Ping(ctx), errOf(s.Access(ctx, "ann", "g")), s.Rename(ctx, g.Room, "ann", "Ann"),
				s.DeleteGame(ctx, Deletion{Room: g.Room, Game: "g"}), s.Notify(ctx, "hello"),
			} {
				refused(t, err, game.Unavailable)
			}

			line.Set(storetest.Up)
			wait(time.Minute)
			// The move may have been stored although its answer was lost.
			if err := s.move(g, 2, day(2)); err != nil {
				fails(t, err, ErrStale)
			}
			must(t, s.move(g, 3, day(3)))
			same(t, len(got(s.Entries(ctx, "g", 0))), 3)
		})
	}
}

// events reports each call of a listener.
func (s site) events() (next func() string) {
	ctx, cancel := context.WithCancel(s.t.Context())
	events, ended := make(chan string, 100), make(chan struct{})
	go func() {
		defer close(ended)
		s.Listen(ctx, Listener{func(message string) { events <- message }, func() { events <- "missed" }, func(error) { events <- "lost" }})
	}()
	s.t.Cleanup(func() { cancel(); <-ended })
	return func() string {
		select {
		case event := <-events:
			return event
		case <-time.After(time.Minute):
			return "nothing"
		}
	}
}

func TestAListenerHearsOtherServersAndKnowsWhenItCouldNot(t *testing.T) {
	address := storetest.Postgres(t)
	line, sender := storetest.NewLine(t, address), postgresAt(t, address)
	next := postgresAt(t, line.Address).events()
	same(t, next(), "missed")
	must(t, newPostgres(t).Notify(t.Context(), "of another site"))
	longest := strings.Repeat("x", MaxMessage)
	must(t, sender.Notify(t.Context(), longest))
	same(t, next(), longest)
	line.Set(storetest.Down)
	same(t, next(), "lost")
	line.Set(storetest.Up)
	same(t, next(), "missed")
	must(t, sender.Notify(t.Context(), "again"))
	same(t, next(), "again")
}

func TestNoConnectionFromBeforeABriefOutageFailsARequestAfterIt(t *testing.T) {
	line := storetest.NewLine(t, storetest.Postgres(t))
	s := postgresAt(t, line.Address)
	ctx, g, next := t.Context(), s.game("g", "ann"), s.events()
	same(t, next(), "missed")
	useEachPool := func(move int) {
		must(t, s.move(g, move, day(move)))
		must(t, errOf(s.Access(ctx, "ann", "g")))
		must(t, s.Rename(ctx, g.Room, "ann", "Ann"))
	}
	// The driver pings a connection at its second use in any case.
	useEachPool(1)
	useEachPool(2)
	line.Set(storetest.Down)
	same(t, next(), "lost")
	line.Set(storetest.Up)
	useEachPool(3)
}

func TestSQLiteNoticesAnotherProcess(t *testing.T) {
	s := newSQLite(t)
	s.fill()
	other := s.another()
	same(t, s.role("ann", "g"), game.Host)
	must(t, errOf(other.DeletePicture(t.Context(), "p")))
	same(t, s.events()(), "missed")
	same(t, s.role("ann", "g"), "")
	// From then on it reads every time.
	same(t, s.player("cookie"), "ann")
	must(t, other.DeleteSession(t.Context(), "cookie"))
	same(t, s.player("cookie"), "")
}

func TestTheMemoKeepsNothingReadBeforeAChange(t *testing.T) {
	m := newMemo()
	_, _, era := m.access("ann", "g")
	m.forget()
	m.keepAccess(era, "ann", "g", Access{Role: game.Guest})
	_, known, era := m.access("ann", "g")
	same(t, known, false)
	m.grew("g", 6)
	m.keepAccess(era, "ann", "g", Access{Length: 5})
	access, known, _ := m.access("ann", "g")
	same(t, fmt.Sprint(access.Length, known), "6 true")
}

// dump prints every row alike for both databases.
func (s site) dump() (lines []string) {
	for _, table := range tables {
		must(s.t, s.reader.each(s.t.Context(), func(rows *sql.Rows) error {
			values := make([]any, len(got(rows.Columns())))
			into := make([]any, len(values))
			for i := range values {
				into[i] = &values[i]
			}
			err := rows.Scan(into...)
			lines = append(lines, strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprint(table, values)))
			return err
		}, `SELECT * FROM `+table))
	}
	slices.Sort(lines)
	return lines
}

func TestCopyBringsEveryRowIntoAnEmptyDatabase(t *testing.T) {
	ctx, source := t.Context(), newSQLite(t)
	same(t, got(list(ctx, source.reader, single[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'migrations' ORDER BY name`)),
		slices.Sorted(slices.Values(tables)))
	target := newPostgres(t)
	source.fill()
	for _, table := range got(target.CopyFrom(ctx, source.Store)) {
		same(t, table.Rows > 0 && table.Rows == source.count(table.Table), true)
	}
	same(t, target.dump(), source.dump())
	mentions(t, errOf(target.CopyFrom(ctx, source.Store)), "holds a site already")
}

func TestABackupIsWholeOrAbsent(t *testing.T) {
	ctx, folder := t.Context(), t.TempDir()
	source, target := filepath.Join(t.TempDir(), "odd ?#%.db"), filepath.Join(folder, "copy.db")
	s := sqliteAt(t, source)
	s.fill()
	must(t, os.WriteFile(target, []byte("an older backup, and long enough to hold a header"), 0o600))

	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	fails(t, Backup(cancelled, source, target), context.Canceled)
	fails(t, replaceFile(target, func(path string) error { return errors.Join(os.WriteFile(path, []byte("half"), 0), os.ErrClosed) }), os.ErrClosed)
	mentions(t, Backup(ctx, target, filepath.Join(folder, "other.db")), "as a Pintu database")
	mentions(t, Backup(ctx, filepath.Join(folder, "missing.db"), target), "as a Pintu database")
	mentions(t, Backup(ctx, source, source), "part of the database itself")
	mentions(t, Backup(ctx, source, source+"-wal"), "part of the database itself")
	mentions(t, Backup(ctx, source, folder), "is a folder")
	mentions(t, Backup(ctx, source, filepath.Join(folder, "no", "copy.db")), "cannot write")
	same(t, string(got(os.ReadFile(target)))[:15], "an older backup")

	must(t, Backup(ctx, source, target))
	same(t, len(got(os.ReadDir(folder))), 1)
	same(t, sqliteAt(t, target).dump(), s.dump())
}
