package play

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pintu/game"
)

var newFixture = flag.String("fixture", "", "make testdata/sites/NAME.db and NAME.json with this version")

// A fixture says what a stored site holds, in terms that every later version must give too.
type fixture struct {
	Host, Guest, Link, Picture, Collection string
	// Holds describes all but the games.
	Holds []string
	Games []fixtureGame
}

type fixtureGame struct {
	ID, Stands string
	// Ending solves the game from where it stands, which pins its position.
	Ending []game.Move
}

func TestSitesOfEveryFormatOpenWhole(t *testing.T) {
	if *newFixture != "" {
		makeFixture(t, "testdata/sites/"+*newFixture)
	}
	files, err := filepath.Glob("testdata/sites/*.db")
	check(t, err)
	formats, err := filepath.Glob("../internal/store/migrations/*.sql")
	check(t, err)
	if len(files) < max(len(formats), 1) {
		t.Fatalf("%d formats have %d sites; docs/data.md says how to add one", len(formats), len(files))
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			var f fixture
			check(t, json.Unmarshal(readFixtureFile(t, strings.TrimSuffix(file, "db")+"json"), &f))
			data := t.TempDir()
			check(t, os.WriteFile(filepath.Join(data, "pintu.db"), readFixtureFile(t, file), 0o600))
			f.verify(t, openServer(t, Config{Data: data}))
		})
	}
}

func readFixtureFile(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func (f fixture) verify(t *testing.T, s *Service) {
	if have := f.describe(t, s); !same(have, f.Holds) {
		t.Errorf("the site holds\n%q, not\n%q", have, f.Holds)
	}
	for _, g := range f.Games {
		host := Actor{Player: f.Host, Game: g.ID}
		// A move that was stored is sent again, and must be known.
		if have := standing(fixtureMoves(t, s, host, 1, game.Restart)); have != g.Stands {
			t.Errorf("a game stands at\n%s, not\n%s", have, g.Stands)
		}
		if table := fixtureMoves(t, s, host, 0, g.Ending...); !table.Solved() {
			t.Errorf("%s: its ending leads to %s", g.Stands, standing(table))
		}
	}
}

func (f fixture) describe(t *testing.T, s *Service) []string {
	ctx := t.Context()
	session, err := s.FindSession(ctx, "cookie")
	check(t, err)
	picture, err := s.Image(ctx, f.Picture)
	check(t, err)
	invitation, err := s.Invitation(ctx, f.Guest, f.Link)
	check(t, err)
	sharing, err := s.Sharing(ctx, Actor{Player: f.Host, Game: invitation.Joined})
	check(t, err)
	shelf, err := s.Shelf(ctx, f.Host, f.Collection)
	check(t, err)
	record := shelf.Records[1]
	return []string{
		"session of " + session.Player,
		fmt.Sprintf("picture %s %x", picture.Type, sha256.Sum256(picture.Data)),
		fmt.Sprintf("link %s to %s for %s", invitation.Kind, invitation.Joined, sharing.Members[1].Name),
		fmt.Sprintf("collection %s of %d levels, the last %q", shelf.Title, shelf.Count, shelf.Levels[shelf.Count-1].Board),
		fmt.Sprintf("record of %d moves, unaided %t", record.Moves, record.Unaided),
	}
}

func standing(table Table) string {
	done, total := table.Position().Progress()
	return fmt.Sprintf("%s version %d: %d moves, %d hints, %d of %d, by %s",
		table.Game.Mode, table.Version, table.Count(), table.Hints, done, total, table.Line())
}

func fixtureMoves(t *testing.T, s *Service, a Actor, seq int64, moves ...game.Move) Table {
	t.Helper()
	table, err := s.Move(t.Context(), Moves{Actor: a, Moves: moves, Client: "page", Seq: seq, Version: NoVersion})
	check(t, err)
	if table.Refused {
		t.Fatalf("%s in %s: %s", moves, standing(table), table.Notice)
	}
	return table
}

func fixturePicture(t testing.TB) io.Reader {
	picture := image.NewRGBA(image.Rect(0, 0, 192, 144))
	for y := range 144 {
		for x := range 192 {
			picture.Set(x, y, color.RGBA{uint8(x / 16 * 21), uint8(y / 16 * 28), uint8((x/48 + y/48) % 2 * 200), 255})
		}
	}
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	return &file
}

func makeFixture(t *testing.T, name string) {
	if _, err := os.Stat(name + ".db"); err == nil {
		t.Fatalf("%s.db is there already, and a stored site is never made again", name)
	}
	ctx, config := t.Context(), Config{Data: t.TempDir()}
	s, f := openServer(t, config), fixture{Host: NewID()}
	check(t, s.SaveSession(ctx, Session{Token: "cookie", Player: f.Host, Expires: time.Now().AddDate(200, 0, 0)}))
	f.Picture = keepPlainPicture(t, s, f.Host)
	const levels = "#####\n#@$.#\n#####\n\n########\n#      #\n#@$  . #\n# $  . #\n#      #\n########\n"
	var err error
	f.Collection, err = s.Import(ctx, Import{Player: f.Host, FileName: "Two rooms.sok", File: []byte(levels)})
	check(t, err)
	create := func(mode, level string) Actor {
		fields := game.Fields{"rows": "3", "cols": "4", "misplaced": "8", "pieces": "12", "collection": f.Collection, "level": level}
		id, err := s.Create(ctx, Order{Player: f.Host, Mode: mode, Picture: f.Picture, Fields: fields})
		check(t, err)
		return Actor{Player: f.Host, Game: id}
	}
	fixtureMoves(t, s, create("sokoban", "1"), 0, "R")
	followHint := func(a Actor) Table {
		table, err := s.Hint(ctx, HintRequest{Actor: a, Play: true})
		check(t, err)
		return table
	}
	for _, mode := range offerings {
		a := create(mode.Name(), "2")
		followHint(a)
		fixtureMoves(t, s, a, 1, game.Restart)
		if mode.Name() == "jigsaw" {
			fixtureMoves(t, s, a, 0, "5@130,120", "7-0", "tidy", "3@250,40")
		}
		followHint(a)
		followHint(a)
		table := fixtureMoves(t, s, a, 0, game.Undo, game.Redo, game.Pause, game.Resume, game.Undo)
		f.Games = append(f.Games, fixtureGame{ID: a.Game, Stands: standing(table)})
	}
	guest, link := inviteGuest(t, s, Actor{Player: f.Host, Game: f.Games[0].ID}, "小波")
	f.Guest, f.Link = guest.Player, link.Token
	f.Holds = f.describe(t, s)
	check(t, os.MkdirAll(filepath.Dir(name), 0o755))
	check(t, Backup(ctx, config, name+".db"))

	for i, g := range f.Games {
		for solved := false; !solved; {
			a := Actor{Player: f.Host, Game: g.ID}
			table, err := s.Hint(ctx, HintRequest{Actor: a})
			check(t, err)
			solved, f.Games[i].Ending = fixtureMoves(t, s, a, 0, table.Hint.Move).Solved(), append(f.Games[i].Ending, table.Hint.Move)
		}
	}
	text, err := json.MarshalIndent(f, "", "\t")
	check(t, err)
	check(t, os.WriteFile(name+".json", append(text, '\n'), 0o644))
}
