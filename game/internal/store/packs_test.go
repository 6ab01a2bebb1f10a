package store

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store/storetest"
)

// vastBoard is what "256#|#@$.251-#|253(#254-#|)256#" unfolds to.
var vastBoard = strings.Repeat("#", 256) + "\n#@$." + strings.Repeat(" ", 251) + "#\n" +
	strings.Repeat("#"+strings.Repeat(" ", 254)+"#\n", 253) + strings.Repeat("#", 256)

func vastLevels(count int) (levels []game.Level) {
	for n := 1; n <= count; n++ {
		levels = append(levels, game.Level{
			Number: n, Line: 2 * n, Title: fmt.Sprint(n), Board: vastBoard, Solution: game.Move(strings.Repeat("du", 50_000) + "R"),
		})
	}
	return levels
}

func (s site) number(query string) int {
	return got(one(s.t.Context(), s.reader, single[int], query))
}

func (s site) wantPackedWithin(bytes int) {
	s.t.Helper()
	stored, counted := s.number(`SELECT sum(length(cards) + length(boards)) FROM packs`), s.number(`SELECT sum(size) FROM collections`)
	if stored > counted || counted > bytes {
		s.t.Errorf("the levels take %d bytes and count as %d, want at most %d", stored, counted, bytes)
	}
}

func TestLevelsAreFoundAcrossPacks(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, levels := t.Context(), vastLevels(20)
		for n := 21; n <= 250; n++ {
			l := game.Level{Number: n, Board: fmt.Sprint("#@$.#", n)}
			if n > 40 && n != 200 {
				l.Fault = game.Say("The level has %d keepers, and needs exactly one.", n)
			}
			levels = append(levels, l)
		}
		must(t, s.SaveCollection(ctx, "ann", game.Collection{ID: "c", Levels: levels}))
		s.wantPackedWithin(6000)
		same(t, got(s.Collection(ctx, "c")).Count, 250)
		same(t, got(s.Levels(ctx, "c")), levels)
		listed := 0
		for card, err := range got(s.Cards(ctx, "c")) {
			must(t, err)
			same(t, card, levels[listed].Card())
			same(t, got(s.Level(ctx, "c", card.Number)), levels[listed])
			listed++
		}
		same(t, listed, 250)
		for from, next := range map[int]int{0: 1, 7: 8, 39: 40, 40: 200, 199: 200} {
			same(t, got(s.LevelAfter(ctx, "c", from)).Number, next)
		}
		fails(t, errOf(s.LevelAfter(ctx, "c", 200)), ErrNotFound)
	})
}

func TestALargeStartIsStoredSmallAndComesBackWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		for id, fields := range map[string]game.Fields{"shelved": {"collection": "c", "level": "1"}, "typed": {"start": vastBoard}} {
			g := newGame(id, id, day(0))
			g.Start.Fields, g.Start.Typed, g.Start.Data = fields, id == "typed", []byte(vastBoard)
			must(t, s.CreateRoom(t.Context(), g, id, ""))
			same(t, got(s.Game(t.Context(), id)).Start, g.Start)
		}
		same(t, got(s.Games(t.Context(), "shelved", false, 1, 0))[0].Start.Fields["level"], "1")
		same(t, s.number(`SELECT sum(length(fields) + length(data) + length(packed)) FROM puzzles`) < 1000, true)
	})
}

// onFormatOne runs a test on a site that fill made in the first format.
func onFormatOne(t *testing.T, fill func(exec func(query string, args ...any)), test func(*testing.T, site)) {
	t.Run("sqlite", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "pintu.db")
		writeFormatOne(t, &sqliteEngine{}, "sqlite", path, fill)
		test(t, sqliteAt(t, path))
	})
	t.Run("postgres", func(t *testing.T) {
		address := storetest.Postgres(t)
		writeFormatOne(t, &postgresEngine{}, "pgx", address, fill)
		test(t, postgresAt(t, address))
	})
}

func writeFormatOne(t testing.TB, e engine, driver, address string, fill func(exec func(query string, args ...any))) {
	db := got(sql.Open(driver, address))
	defer db.Close()
	tx := got(db.Begin())
	exec := func(query string, args ...any) { got(tx.Exec(query, args...)) }
	exec(e.schema(string(got(migrations.ReadFile("migrations/001_first.sql")))))
	exec(`CREATE TABLE migrations (format INTEGER PRIMARY KEY); INSERT INTO migrations VALUES (1)`)
	fill(exec)
	must(t, tx.Commit())
}

func TestTheUpgradePacksCollectionsAndKeepsThoseInUse(t *testing.T) {
	id, levels := strings.Repeat("c", 26), vastLevels(10)
	levels[3].Fault, levels[4].Author = game.Say("The level has %d keepers, and needs exactly one.", 2), "小波"
	onFormatOne(t, func(exec func(string, ...any)) {
		exec(`INSERT INTO collections VALUES ($1, 'ann', 'Vast', '', 1650000, 1)`, id)
		for _, l := range levels {
			var fault any = ""
			if !l.Fault.IsZero() {
				fault = asJSON{l.Fault}
			}
			exec(`INSERT INTO levels VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`, id, l.Number, l.Line, fault, l.Title, l.Author, l.Board, string(l.Solution))
		}
		exec(`INSERT INTO rooms (id, mode, picture, game) VALUES ('r', 'sokoban', '', 'g')`)
		exec(`INSERT INTO games (id, room, created, touched, size, updated, done, total) VALUES ('g', 'r', 1, 1, 1, 1, 0, 1)`)
		exec(`INSERT INTO starts VALUES ('g', 256, 256, '1', FALSE, $1, $2)`, asJSON{game.Fields{"level": "1", "collection": id}}, vastBoard)
		exec(`INSERT INTO sessions VALUES ('cookie', 'bob', $1)`, day(99_999).UnixMilli())
	}, func(t *testing.T, s site) {
		ctx := t.Context()
		same(t, got(s.Levels(ctx, id)), levels)
		s.wantPackedWithin(2000)
		same(t, string(got(s.Game(ctx, "g")).Start.Data), vastBoard)
		must(t, s.SweepUnreturned(ctx, day(9999)))
		same(t, s.count("sessions"), 1)

		same(t, got(s.SweepCollections(ctx, day(9999))), 0)
		same(t, s.sweptBy(1), nil)
		same(t, got(s.SweepCollections(ctx, time.Now().Add(-time.Hour))), 0)
		same(t, got(s.SweepCollections(ctx, day(9999))), 1)
	})
}

func TestTheUpgradeClearsATimeOfZeroAndKeepsItsMoves(t *testing.T) {
	onFormatOne(t, func(exec func(string, ...any)) {
		exec(`INSERT INTO records VALUES ('ann', 'swap', '{}', 2, 2, '', 0, 7), ('bob', 'swap', '{}', 2, 2, '', 1500, 9)`)
	}, func(t *testing.T, s site) {
		same(t, s.number(`SELECT count FROM records WHERE player = 'ann' AND elapsed IS NULL`), 7)
		same(t, s.number(`SELECT elapsed FROM records WHERE player = 'bob'`), 1500)
		must(t, s.solve(func() *game.Game {
			g := newGame("g", "r", day(0))
			g.Start.Fields = game.Fields{}
			must(t, s.CreateRoom(t.Context(), g, "ann", ""))
			return g.Game
		}(), 8, 16*time.Second, 0))
		best := got(s.Records(t.Context(), "ann"))[0]
		same(t, []any{best.Time, best.Moves}, []any{16 * time.Second, 7})
	})
}
