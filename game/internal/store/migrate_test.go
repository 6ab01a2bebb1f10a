package store

import (
	"database/sql"
	"testing"
	"time"

	"pintu/game/internal/store/storetest"
)

func TestAnUpgradeOutlastsTheDatabasesStatementTimeout(t *testing.T) {
	t.Parallel()
	address := storetest.Postgres(t)
	writeFormatOne(t, &postgresEngine{}, "pgx", address, func(func(string, ...any)) {})
	db := got(sql.Open("pgx", address))
	defer db.Close()
	// A lock makes a small site as slow as a large one.
	holder := got(db.Begin())
	got(holder.Exec(`LOCK TABLE records`))
	time.AfterFunc(4*time.Second, func() { _ = holder.Rollback() })

	s := postgresAt(t, address+"&statement_timeout=3s")
	same(t, got(one(t.Context(), s.writer, single[string], `SHOW statement_timeout`)), "3s")
}
