// Package storetest gives tests a PostgreSQL site of their own, and a line to it that can fail.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Postgres makes an empty schema in the database that PINTU_TEST_DATABASE names, and returns
// its address. The test is skipped where that is unset.
func Postgres(t testing.TB) string {
	t.Helper()
	address := os.Getenv("PINTU_TEST_DATABASE")
	if address == "" {
		t.Skip("PINTU_TEST_DATABASE is not set")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	exec(t, address, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { exec(t, address, "DROP SCHEMA "+schema+" CASCADE") })
	return withOption(t, address, "search_path", schema)
}

func exec(t testing.TB, address, statement string) {
	t.Helper()
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, address)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}

func withOption(t testing.TB, address, name, value string) string {
	t.Helper()
	u, err := url.Parse(address)
	if err != nil {
		t.Fatal("PINTU_TEST_DATABASE is not a URL")
	}
	options := u.Query()
	options.Set(name, value)
	u.RawQuery = options.Encode()
	return u.String()
}
