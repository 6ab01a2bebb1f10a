package load

import (
	"context"
	"net/url"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"pintu/game/play"

	"pintu/cmd/pintu/internal/harness"
)

// onEachDatabase gives a benchmark the means to start empty sites.
func onEachDatabase(b *testing.B, run func(b *testing.B, emptySite func() harness.MeteredServer)) {
	flags := []string{"-rate-limit=false", "-max-storage=0"}
	b.Run("sqlite", func(b *testing.B) {
		run(b, func() harness.MeteredServer { return harness.StartMetered(b, flags...) })
	})
	b.Run("postgres", func(b *testing.B) {
		run(b, func() harness.MeteredServer {
			return harness.StartMetered(b, append(flags, "-database", loadDatabase(b))...)
		})
	})
}

func loadDatabase(b *testing.B) string {
	address, err := url.Parse(os.Getenv("PINTU_TEST_DATABASE"))
	harness.Must(b, err)
	if address.Scheme == "" {
		b.Skip("PINTU_TEST_DATABASE is not set")
	}
	admin, err := pgx.Connect(b.Context(), address.String())
	harness.Must(b, err)
	name := "load_" + play.NewID()
	_, err = admin.Exec(b.Context(), "CREATE DATABASE "+name)
	harness.Must(b, err)
	b.Cleanup(func() {
		defer admin.Close(context.Background())
		_, err := admin.Exec(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)")
		harness.Must(b, err)
	})
	address.Path = "/" + name
	return address.String()
}

func allAtOnce(players []*harness.Wire, act func(i int, player *harness.Wire) error) error {
	var group errgroup.Group
	for i, player := range players {
		group.Go(func() error { return act(i, player) })
	}
	return group.Wait()
}
