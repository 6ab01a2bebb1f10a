package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pintu/game"
)

func TestADatabaseThatRefusesWritesIsNotReady(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		setting := `PRAGMA query_only = `
		if _, ok := s.engine.(*postgresEngine); ok {
			setting = `SET default_transaction_read_only = `
		}
		s.writer.db.SetMaxOpenConns(1)
		must(t, s.Ping(t.Context()))

		got(s.writer.db.Exec(setting + "on"))
		refused(t, s.SaveSession(t.Context(), "cookie", "ann", day(1)), game.Unavailable)
		refused(t, s.Ping(t.Context()), game.Unavailable)

		got(s.writer.db.Exec(setting + "off"))
		must(t, s.Ping(t.Context()))
		same(t, s.count("transfers"), 0)

		// With no other write to raise a doubt, the proof runs out.
		got(s.writer.db.Exec(setting + "on"))
		s.proof.made.Store(new(time.Now().Add(-proofLasts)))
		refused(t, s.Ping(t.Context()), game.Unavailable)
	})
}

func TestAskingOftenWhetherItIsReadyWritesLittleAndKeepsTheMemo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pintu.db")
	s := sqliteAt(t, path)
	logSize := func() int64 { return got(os.Stat(path + "-wal")).Size() }
	before, era, began := logSize(), s.memo.era, time.Now()
	for range 20 {
		must(t, errors.Join(together(20, func(int) error { return s.Ping(t.Context()) })...))
	}
	if written, proofs := logSize()-before, 2+int64(time.Since(began)/proofLasts); written < 32<<10 || written > proofs*64<<10 {
		t.Errorf("400 checks in %v wrote %d bytes", time.Since(began), written)
	}
	same(t, s.memo.era, era)
}

func TestSQLiteSyncsPastTheDrivesCache(t *testing.T) {
	s := newSQLite(t)
	for _, connections := range []pool{s.writer, s.reader} {
		for _, pragma := range []string{"fullfsync", "checkpoint_fullfsync"} {
			same(t, got(one(t.Context(), connections, single[int], `PRAGMA `+pragma)), 1)
		}
	}
}
