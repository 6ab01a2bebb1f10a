package store

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pintu/game/internal/store/storetest"
)

// BenchmarkUpgrade opens a site of format 1, as a server does when it starts. Run it with -benchtime 1x.
func BenchmarkUpgrade(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		fill := func(exec func(string, ...any)) { fillBusySite(exec, games) }
		b.Run(fmt.Sprint("sqlite/", games), func(b *testing.B) {
			timeUpgrade(b, games, func() func() (*Store, error) {
				path := filepath.Join(b.TempDir(), "pintu.db")
				writeFormatOne(b, &sqliteEngine{}, "sqlite", path, fill)
				return func() (*Store, error) { return OpenSQLite(b.Context(), path, quiet) }
			})
		})
		b.Run(fmt.Sprint("postgres/", games), func(b *testing.B) {
			timeUpgrade(b, games, func() func() (*Store, error) {
				address := storetest.Postgres(b)
				writeFormatOne(b, &postgresEngine{}, "pgx", address, func(exec func(string, ...any)) {
					fill(exec)
					// A site in use has statistics.
					exec(`ANALYZE collections, levels, rooms, members, games, starts, links`)
				})
				return func() (*Store, error) { return OpenPostgres(b.Context(), address, quiet) }
			})
		})
	}
}

func timeUpgrade(b *testing.B, games int, prepare func() (open func() (*Store, error))) {
	for b.Loop() {
		b.StopTimer()
		open := prepare()
		b.StartTimer()
		s := openSite(b, open)
		b.StopTimer()
		hundreds := games / 100
		same(b, []int{s.count("games"), s.count("puzzles"), s.count("sets"), s.count("results"), s.count("admissions"), s.count("farewells")},
			[]int{games, 70 * hundreds, 7 * hundreds, 30 * hundreds, 4 * hundreds, 2 * hundreds})
		b.StartTimer()
	}
}

// fillBusySite leaves out pictures and moves, which the upgrade does not touch. Of each hundred games, one is raced by a class of 25,
// six are gifts of which five were opened, and five have had a guest. Every thousand come with a collection of 100 levels.
func fillBusySite(exec func(string, ...any), games int) {
	rows := map[string][]string{}
	add := func(table, format string, values ...any) {
		rows[table] = append(rows[table], "("+fmt.Sprintf(format, values...)+")")
	}
	data := `{"tiles":[` + strings.Repeat("12,", 100) + `0]}`
	member := func(room string, seat int, role, link string) {
		add("members", `'%s', %d, '%s', '%s', '小波', '%s', 0`, room, seat, rand.Text(), role, link)
	}
	// play adds a game, in a room of its own. Every third is solved, and has its par.
	play := func(role, challenge string) (room, id string) {
		room, id = rand.Text(), rand.Text()
		n := len(rows["games"])
		solved, par := n%3 == 0, "NULL"
		if solved {
			par = "31"
		}
		add("rooms", `'%s', 'swap', 'reef', NULL, '%s', FALSE, nullif('%s', ''), FALSE, FALSE`, room, id, challenge)
		member(room, 0, role, challenge)
		add("games", `'%s', '%s', %d, %[3]d, 1400, '', %s, FALSE, 40, %[3]d, 9, 100, 40, 0, 60000, %[5]t, FALSE, FALSE, 4000`, id, room, day(n).UnixMilli(), par, solved)
		add("starts", `'%s', 10, 10, '', FALSE, '{"cols":"10","rows":"10"}', '%s'`, id, data)
		return room, id
	}
	share := func(kind, message string) (room, token string) {
		room, id := play("host", "")
		token = rand.Text()
		add("links", `'%s', '%s', '%s', '%s', '%s', FALSE, FALSE, 1`, token, room, id, kind, message)
		return room, token
	}
	for hundred := range games / 100 {
		_, race := share("challenge", "")
		for range 24 {
			play("entrant", race)
		}
		play("removed", race)
		for range 5 {
			_, gift := share("challenge", "Happy birthday!")
			play("entrant", gift)
		}
		share("challenge", "生日快乐")
		for _, role := range []string{"guest", "guest", "guest", "guest", "removed"} {
			room, token := share("together", "")
			member(room, 1, role, token)
		}
		for len(rows["games"]) < 100 {
			play("host", "")
		}
		if hundred%10 == 0 {
			id := rand.Text()
			add("collections", `'%s', 'ann', 'Boxes', '', 20000, 1`, id)
			for n := range 100 {
				add("levels", `'%s', %d, 1, '', '', '', '%s', ''`, id, n+1, strings.Repeat("#  $ . @  #\n", 10))
			}
		}
		for _, table := range []string{"collections", "levels", "rooms", "members", "games", "starts", "links"} {
			if len(rows[table]) > 0 {
				exec(`INSERT INTO ` + table + ` VALUES ` + strings.Join(rows[table], ", "))
			}
		}
		clear(rows)
	}
}
