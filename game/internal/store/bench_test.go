//go:build unix

package store

import (
	"errors"
	"fmt"
	"syscall"
	"testing"
	"time"

	"pintu/game"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func benchBoth(b *testing.B, bench func(*testing.B, site)) {
	b.Run("sqlite", func(b *testing.B) { bench(b, newSQLite(b)) })
	b.Run("postgres", func(b *testing.B) { bench(b, newPostgres(b)) })
}

func timeCPU(b *testing.B, work func()) {
	b.ResetTimer()
	before := cpuTime(b)
	work()
	b.ReportMetric(float64(cpuTime(b)-before)/float64(b.N), "cpu-ns/op")
}

// BenchmarkMove is the store's share of a move, from 64 players in games of their own.
func BenchmarkMove(b *testing.B) {
	benchBoth(b, func(b *testing.B, s site) {
		ctx, games := b.Context(), make([]*game.Game, 64)
		s.Limit(Limits{Total: 1e12})
		for i := range games {
			id := fmt.Sprintf("%026d", i)
			games[i] = s.game(id, id)
			must(b, s.SaveSession(ctx, id, id, day(99_999)))
		}
		timeCPU(b, func() {
			must(b, errors.Join(together(len(games), func(i int) (err error) {
				g := games[i]
				for n := i; n < b.N && err == nil; n += len(games) {
					err = s.move(g, got(s.Access(ctx, s.player(g.ID), g.ID)).Length+1, time.Now())
				}
				return err
			})...))
		})
	})
}

// BenchmarkUsage is the sum that the total limit takes once a minute, on a site with 100,000 games.
func BenchmarkUsage(b *testing.B) {
	benchBoth(b, func(b *testing.B, s site) {
		s.game("g", "ann")
		must(b, s.change(b.Context(), func(c *change) {
			c.exec(`WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
				INSERT INTO games (id, room, created, touched, updated, size, done, total)
				SELECT 'abcdefghijklmnopqrstu' || n, 'room-g', 0, 0, 0, 1000, 0, 0 FROM numbers`)
		}))
		timeCPU(b, func() {
			for range b.N {
				must(b, errOf(one(b.Context(), s.reader, single[int64], usageSQL)))
			}
		})
	})
}
