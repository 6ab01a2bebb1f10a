package play

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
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
	// Format 1 has neither of these.
	Made time.Time
	Sent *fixtureSent
}

// A fixtureSent names what format 2 added.
type fixtureSent struct {
	// Race and Gift are sets, and Chinese is a collection that was not Unicode.
	Race, Gift, Chinese string
	// Entrant has a jigsaw that was laid out for their own screen, and Removed has lost theirs.
	Entrant, Removed Actor
	// Follower has taken a finished level off their list.
	Follower string
	// Lesson is a set that the Keeper has opened by its owner's link, and Day a date on which the host has begun the Slide.
	Lesson, Keeper, Day string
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
			config := Config{Data: data}
			// What a site holds must not expire as the years go by.
			if age := time.Since(f.Made); !f.Made.IsZero() {
				config.Clock = clockFunc(func() time.Time { return time.Now().Add(-age) })
			}
			f.verify(t, openServer(t, config))
		})
	}
}

func TestOnlyAnUpgradeIsLogged(t *testing.T) {
	old := t.TempDir()
	check(t, os.WriteFile(filepath.Join(old, "pintu.db"), readFixtureFile(t, "testdata/sites/1.db"), 0o600))
	opening := func(data string) string {
		var logged strings.Builder
		db, err := openStore(t.Context(), Config{Data: data, Log: slog.New(slog.NewTextHandler(&logged, nil))})
		check(t, err)
		check(t, db.Close())
		return logged.String()
	}
	if logged := opening(old); !regexp.MustCompile(`upgrading the database.* from_format=1 .*\n.*upgraded the database.* took=`).MatchString(logged) {
		t.Errorf("an upgrade logs %q", logged)
	}
	if logged := opening(old) + opening(t.TempDir()); logged != "" {
		t.Errorf("a current site and a new one log %q", logged)
	}
}

func TestTheNewestSiteHasARowInEveryTable(t *testing.T) {
	formats, err := filepath.Glob("../internal/store/migrations/*.sql")
	check(t, err)
	db, err := sql.Open("sqlite", fmt.Sprintf("file:testdata/sites/%d.db?immutable=1", len(formats)))
	check(t, err)
	defer db.Close()
	var tables string
	// Those left out hold only what is under way.
	check(t, db.QueryRow(`SELECT group_concat(name) FROM sqlite_schema
		WHERE type = 'table' AND name NOT IN ('transfers', 'intentions', 'former_players')`).Scan(&tables))
	for table := range strings.SplitSeq(tables, ",") {
		if err := db.QueryRow(`SELECT 1 FROM ` + table).Scan(new(int)); err != nil {
			t.Errorf("%s: %v", table, err)
		}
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
	holds := []string{
		"session of " + session.Player,
		fmt.Sprintf("picture %s %x", picture.Type, sha256.Sum256(picture.Data)),
		fmt.Sprintf("link %s to %s for %s", invitation.Kind, invitation.Joined, sharing.Members[1].Name),
		fmt.Sprintf("collection %s of %d levels, the last %q", shelf.Title, shelf.Count, shelf.Levels[shelf.Count-1].Board),
		fmt.Sprintf("record of %d moves, unaided %t", record.Moves, record.Unaided),
	}
	if f.Sent != nil {
		holds = append(holds, f.Sent.describe(t, s, f.Host)...)
	}
	return holds
}

func (f fixtureSent) describe(t *testing.T, s *Service, host string) (holds []string) {
	ctx := t.Context()
	for _, id := range []string{f.Race, f.Gift, f.Lesson} {
		table, err := s.Results(ctx, TableQuery{Owner: Owner{Player: host, Set: id}})
		check(t, err)
		l := table.Links[0]
		holds = append(holds, fmt.Sprintf("%s by %s from %q, saying %q, mystery %t", table.Slots[0].Puzzle.Mode, l.Token, l.Set.From, l.Message, l.Mystery))
		holds = append(holds, fmt.Sprintf("%s %q for %q, hints %t, link %q in %q, started %t", l.Set.Kind, l.Set.Title, l.Set.To, l.Set.Hints, l.Label, l.Language, !l.Started.IsZero()))
		for _, slot := range table.Slots {
			holds = append(holds, fmt.Sprintf("slot %d in place %d: %s %q, removed %t", slot.Number, slot.Place, slot.Puzzle.Mode, slot.Message, slot.Removed))
		}
		for _, e := range table.Rows {
			holds = append(holds, fmt.Sprintf("entrant %d %q of game %q on slot %d: %d moves, solved %t, answering %q", e.Number, e.Name, e.Game, e.Slot, e.Count, e.Solved, e.Reply))
		}
	}
	table, err := s.Table(ctx, f.Entrant)
	check(t, err)
	farewell, err := s.Farewell(ctx, f.Removed)
	check(t, err)
	listed, err := s.Games(ctx, GameQuery{Player: f.Follower, Limit: 10})
	check(t, err)
	chinese, err := s.Contents(ctx, host, f.Chinese)
	check(t, err)
	kept, err := s.Sets(ctx, SetQuery{Player: f.Keeper, Limit: 10})
	check(t, err)
	day, err := s.Day(ctx, DayQuery{Player: host, Date: f.Day})
	check(t, err)
	key, err := s.SiteKey(ctx)
	check(t, err)
	return append(holds,
		fmt.Sprintf("the keeper has %d sets, and the site's key is %s", len(kept), key),
		fmt.Sprintf("the day's Slide has par %d, and the game %s", day.Puzzles[1].Par, day.Puzzles[1].Result.Game),
		fmt.Sprintf("%s, laid out as %x", standing(table), sha256.Sum256(table.Game.Start.Data)),
		fmt.Sprintf("the removed entrant is told why: %t", !farewell.Text.IsZero()),
		fmt.Sprintf("the follower lists %d of the two levels", len(listed)),
		fmt.Sprintf("collection %s in %s", chinese.Title, chinese.Encoding),
	)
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
	picture, err := s.Image(ctx, f.Picture)
	check(t, errors.Join(err, s.store.SaveLarge(ctx, f.Picture, 192*144, picture)))
	const levels = "#####\n#@$.#\n#####\n\n########\n#      #\n#@$  . #\n# $  . #\n#      #\n########\n"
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
			fixtureMoves(t, s, a, 0, "5@130,120", "7-0", "tidy", "3@250,40", "8,9>1")
		}
		followHint(a)
		followHint(a)
		table := fixtureMoves(t, s, a, 0, game.Undo, game.Redo, game.Pause, game.Resume, game.Undo)
		f.Games = append(f.Games, fixtureGame{ID: a.Game, Stands: standing(table)})
	}
	guest, link := inviteGuest(t, s, Actor{Player: f.Host, Game: f.Games[0].ID}, "小波")
	f.Guest, f.Link = guest.Player, link.Token
	f.Sent = makeSent(t, s, create)
	f.Holds, f.Made = f.describe(t, s), time.Now().UTC()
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

func makeSent(t *testing.T, s *Service, create func(mode, level string) Actor) *fixtureSent {
	ctx, f := t.Context(), &fixtureSent{}
	join := func(j Joining) Actor {
		j.Player = NewID()
		id, err := s.Join(ctx, j)
		check(t, err)
		return Actor{Player: j.Player, Game: id}
	}

	host := create("jigsaw", "")
	race, err := s.CreateLink(ctx, LinkOrder{Actor: host, Kind: game.Challenge, From: new("Zoë"), Mystery: true})
	check(t, err)
	f.Race, f.Removed = race.Set.ID, join(Joining{Token: race.Token})
	check(t, s.RemoveEntrant(ctx, host, f.Removed.Game))
	f.Entrant = join(Joining{Token: race.Token, Name: "Ελένη", Screen: game.Screen{Small: true, Upright: true}})
	fixtureMoves(t, s, f.Entrant, 0, "0-0")

	// The gift outlives its game, and its result the copy.
	host = create("sokoban", "1")
	gift, err := s.CreateLink(ctx, LinkOrder{Actor: host, Kind: game.Challenge, Message: "生日快乐！🎂"})
	check(t, err)
	recipient := join(Joining{Token: gift.Token})
	fixtureMoves(t, s, recipient, 0, "R")
	check(t, s.Reply(ctx, recipient, "谢谢！"))
	check(t, s.Discard(ctx, Discarding{Actor: recipient}))
	check(t, s.Discard(ctx, Discarding{Actor: host, Keep: true}))
	f.Gift = gift.Set.ID

	host = create("sokoban", "1")
	follower, _ := inviteGuest(t, s, host, "")
	fixtureMoves(t, s, host, 0, "R")
	_, err = s.Onward(ctx, host, game.Screen{})
	check(t, err)
	check(t, s.Discard(ctx, Discarding{Actor: follower}))
	f.Follower = follower.Player

	f.Lesson, err = s.MakeLesson(ctx, host.Player, LessonRules{Title: "Brüche", Ranking: true})
	check(t, err)
	teacher, level := Owner{Player: host.Player, Set: f.Lesson}, game.Fields{"collection": "first-steps", "last": "3"}
	check(t, s.AddPuzzles(ctx, teacher, PuzzleOrder{Order: Order{Fields: level}, Message: "Gut!"}))
	class, err := s.AddDoor(ctx, DoorOrder{Owner: teacher, Label: "4B", Language: "zh-Hans", Lobby: true})
	check(t, errors.Join(err, s.GiveCode(ctx, host.Player, class)))
	_, err = s.StartDoor(ctx, host.Player, class)
	check(t, err)
	join(Joining{Token: class, Name: "Jörg"})
	check(t, errors.Join(s.RemovePuzzle(ctx, teacher, 1), s.MovePuzzle(ctx, teacher, 3, 1)))
	lesson, err := s.Sent(ctx, teacher)
	check(t, err)
	f.Keeper, f.Day = NewID(), s.now().UTC().Format(time.DateOnly)
	_, err = s.AcceptSecret(ctx, f.Keeper, lesson.Secret)
	check(t, err)
	_, err = s.PlayDay(ctx, DayOrder{DayQuery: DayQuery{Player: host.Player, Date: f.Day}, Mode: "slide"})
	check(t, err)

	const gbk = "Title: \xcd\xc6\xcf\xe4\xd7\xd3\n\n; 1\n#####\n#@$.#\n#####\n"
	f.Chinese, err = s.Import(ctx, Import{Player: host.Player, FileName: "gbk.sok", File: []byte(gbk), Encoding: "gbk"})
	check(t, err)
	return f
}
