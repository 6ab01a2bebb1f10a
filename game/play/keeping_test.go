package play

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store/storetest"
)

const aDay = 24 * time.Hour

func onBothDatabases(t *testing.T, test func(*testing.T, Config)) {
	t.Run("sqlite", func(t *testing.T) { test(t, Config{Data: t.TempDir()}) })
	t.Run("postgres", func(t *testing.T) { test(t, Config{Database: storetest.Postgres(t)}) })
}

// importAndSolve gives a new player a session, a collection, a finished game and a record.
func importAndSolve(t *testing.T, s *Service, player string) (collection, solved string) {
	t.Helper()
	check(t, s.SaveSession(t.Context(), Session{Token: player, Player: player, Expires: time.Now().Add(400 * aDay)}))
	collection, err := s.Import(t.Context(), Import{Player: player, File: []byte("#####\n#@$.#\n#####")})
	check(t, err)
	solved, err = s.Create(t.Context(), Order{Player: player, Mode: "sokoban", Fields: game.Fields{"collection": collection}})
	check(t, err)
	fixtureMoves(t, s, Actor{Player: player, Game: solved}, 0, "R")
	return collection, solved
}

func TestOnlyWhatNobodyCanReachExpires(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		ctx, forEver := t.Context(), openServer(t, config)
		config.Keep = 180 * aDay
		s, owners := openServer(t, config), []string{"regular", "vanished", "shared"}
		collections := map[string]string{}
		for _, player := range owners {
			collections[player], _ = importAndSolve(t, s, player)
		}
		_, err := s.FindSession(ctx, "regular")
		check(t, err)
		_, err = s.store.UseCollection(ctx, collections["shared"], time.Now().Add(100*aDay))
		check(t, err)

		after := func(server *Service, days time.Duration, want ...string) {
			t.Helper()
			check(t, server.sweep(ctx, time.Now().Add(days*aDay)))
			var left []string
			for _, player := range owners {
				if _, err := s.store.Collection(ctx, collections[player]); err == nil {
					left = append(left, player)
				}
				if records, _ := s.store.Records(ctx, player); len(records) > 0 {
					left = append(left, "record")
				}
			}
			if !same(left, want) {
				t.Errorf("after %d days there are %v, want %v", days, left, want)
			}
		}
		after(forEver, 399, "regular", "record", "vanished", "record", "shared", "record")
		after(s, 179, "regular", "record", "vanished", "record", "shared", "record")
		after(s, 182, "regular", "record", "shared")
		after(s, 399, "regular", "record")
		after(forEver, 9999, "regular", "record")
		after(s, 401)
	})
}

func TestOpeningOrPlayingACollectionPutsOffItsExpiry(t *testing.T) {
	t.Parallel()
	ctx, s := t.Context(), openServer(t, Config{Data: t.TempDir(), Keep: 10 * aDay})
	for name, use := range map[string]func(id string) error{
		"page": func(id string) error { _, err := s.Contents(ctx, "", id); return err },
		"game": func(id string) error {
			_, err := s.Sample(ctx, Order{Mode: "sokoban", Fields: game.Fields{"collection": id}})
			return err
		},
	} {
		id, err := s.Import(ctx, Import{Player: "gone", File: []byte("#####\n#@$.#\n#####")})
		check(t, err)
		db, err := sql.Open("sqlite", s.config.file()+"?_pragma=busy_timeout(5000)")
		check(t, err)
		_, err = db.Exec(`UPDATE collections SET used = 0 WHERE id = $1`, id)
		check(t, errors.Join(err, db.Close()))
		check(t, use(id))
		check(t, s.sweep(ctx, time.Now().Add(10*aDay)))
		if _, err := s.store.Collection(ctx, id); err != nil {
			t.Errorf("after a %s: %v", name, err)
		}
	}
}

func TestTheOperatorSeesAndRemovesWhatTakesTheRoom(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		ctx, s := t.Context(), openServer(t, config)
		collection, solved := importAndSolve(t, s, "ann")
		importAndSolve(t, s, "bob")
		keepPlainPicture(t, s, "bob")
		inviteGuest(t, s, Actor{Player: "ann", Game: solved}, "Cat")
		holds := func(want string) Usage {
			t.Helper()
			used, err := MeasureUsage(ctx, config, 3)
			check(t, err)
			have := ""
			for _, h := range slices.Concat(used.Kinds, used.Owners) {
				have += fmt.Sprint(h.Kind, h.Owner, ":", h.Count, " ")
			}
			if have != want {
				t.Errorf("the site holds %q, want %q", have, want)
			}
			return used
		}
		used := holds("picture:1 collection:2 game:2 link:1 bob:3 ann:3 ")
		if !slices.ContainsFunc(used.Items, func(h Holding) bool { return h.ID == solved && h.Owner == "ann" }) || len(used.Items) != 3 {
			t.Errorf("the largest are %+v", used.Items)
		}
		held, err := RemoveOwner(ctx, config, "bob")
		check(t, err)
		if held != used.Owners[0] {
			t.Errorf("removed %+v, of %+v", held, used.Owners[0])
		}
		check(t, RemoveCollection(ctx, config, collection))
		holds("game:1 link:1 ann:2 ")
		check(t, RemoveGame(ctx, config, solved))
		holds("")
	})
}
