package play

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

func TestLevelsGrowHarderThroughTheWeek(t *testing.T) {
	t.Parallel()
	monday, effort := time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC), 0
	for day := range 7 {
		level, err := generateLevel(t.Context(), monday.AddDate(0, 0, day))
		if check(t, err); level.Effort <= effort {
			t.Errorf("day %d has the effort %d, after %d", day, level.Effort, effort)
		}
		effort = level.Effort
	}
}

func TestDaysAreDealtAheadAndLetGoAfterAYear(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		var days atomic.Int64
		config.Clock = clockFunc(func() time.Time { return time.Date(2027, 3, 1+int(days.Load()), 9, 0, 0, 0, time.UTC) })
		ctx, s := t.Context(), openServer(t, config)
		dealt := func() int {
			slots, err := s.store.Slots(ctx, store.DayID(time.Date(2027, 3, 2, 0, 0, 0, 0, time.UTC)))
			check(t, err)
			return len(present(slots))
		}
		if check(t, s.dealAhead(ctx)); dealt() != 3 {
			t.Fatalf("an hour before it begins, the next day has %d puzzles", dealt())
		}
		day, err := s.Day(ctx, DayQuery{})
		check(t, err)
		id, err := s.PlayDay(ctx, DayOrder{DayQuery: DayQuery{Player: "ann"}, Mode: "slide"})
		check(t, err)
		table, err := s.Table(ctx, Actor{"ann", id})
		check(t, err)
		if plan, err := table.Position().(game.Planner).Plan(ctx); err != nil || !plan.Optimal || plan.Count != day.Puzzles[1].Par {
			t.Errorf("par is %d, and the solver says %+v, %v", day.Puzzles[1].Par, plan, err)
		}
		days.Store(370)
		if check(t, s.sweep(ctx, s.now())); dealt() != 0 {
			t.Errorf("a year on, it has %d puzzles", dealt())
		}
	})
}

func TestMembersGetAPhotoOfThisDayWithoutEarlyRepeats(t *testing.T) {
	t.Parallel()
	var year atomic.Int64
	config := Config{Data: t.TempDir(), Library: t.TempDir()}
	config.Clock = clockFunc(func() time.Time { return time.Date(2027+int(year.Load()), 6, 5, 12, 0, 0, 0, time.UTC) })
	picture, err := png.Decode(fixturePicture(t))
	check(t, err)
	var plain bytes.Buffer
	check(t, jpeg.Encode(&plain, picture, nil))
	for album, taken := range map[string]string{"Beach": "2019:06:05 10:00:00", "Hills": "2021:06:05 10:00:00", "Snow": "2021:12:05 10:00:00"} {
		check(t, os.Mkdir(filepath.Join(config.Library, album), 0o755))
		check(t, os.WriteFile(filepath.Join(config.Library, album, "a.jpg"), takenOn(plain.Bytes(), taken), 0o644))
	}
	ctx, s := t.Context(), openServer(t, config)
	for _, ready := s.libraryOn(s.now()); !ready; _, ready = s.libraryOn(s.now()) {
		time.Sleep(10 * time.Millisecond)
	}
	open := func(player, pieces string, member bool) Table {
		id, err := s.PlayDay(ctx, DayOrder{DayQuery: DayQuery{Player: player, Member: member}, Mode: "jigsaw", Pieces: pieces})
		check(t, err)
		table, err := s.Table(ctx, Actor{player, id})
		check(t, err)
		return table
	}
	var revealed []string
	for range 3 {
		anns, bos, strangers := open("ann", "6", true), open("bo", "24", true), open("cy", "6", false)
		if !anns.Game.Mystery || anns.Game.Picture != bos.Game.Picture || anns.Game.Start.Cols == bos.Game.Start.Cols || strangers.Game.Picture == anns.Game.Picture {
			t.Fatalf("Ann has %+v, Bo %+v and a stranger %+v", anns.Game, bos.Game, strangers.Game)
		}
		for ann := (Actor{"ann", anns.Game.ID}); ; {
			part, err := s.Part(ctx, anns)
			check(t, err)
			if date, album := part.Memory(); anns.Solved() {
				revealed = append(revealed, date+" "+album)
				break
			} else if date+album != "" {
				t.Fatal("the date is known too soon")
			}
			anns, err = s.Hint(ctx, HintRequest{Actor: ann})
			check(t, err)
			anns = fixtureMoves(t, s, ann, 0, anns.Hint.Move)
		}
		year.Add(1)
	}
	if !slices.Equal(slices.Sorted(slices.Values(revealed[:2])), []string{"2019-06-05 Beach", "2021-06-05 Hills"}) || revealed[2] != revealed[0] {
		t.Errorf("three years revealed %q", revealed)
	}
}

// takenOn gives a JPEG an EXIF block that holds only DateTimeOriginal.
func takenOn(file []byte, moment string) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x87\x69\x00\x04\x00\x00\x00\x01\x00\x00\x00\x1a\x00\x00\x00\x00" +
		"\x00\x01\x90\x03\x00\x02\x00\x00\x00\x14\x00\x00\x00\x2c\x00\x00\x00\x00" + moment + "\x00"
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}
