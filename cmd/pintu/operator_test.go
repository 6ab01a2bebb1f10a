package main

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func operate(t *testing.T, want string, args ...string) {
	t.Helper()
	if output, err := program(t, args...).CombinedOutput(); err != nil || !strings.Contains(string(output), want) {
		t.Fatalf("pintu %s: %v: want %q in\n%s", args[0], err, want, output)
	}
}

func operateInVain(t *testing.T, want string, args ...string) {
	t.Helper()
	err := run(t.Context(), args, nil, io.Discard, io.Discard)
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("pintu %s gives %v, want %q", args, err, want)
	}
}

func (s *script) uploadGradient() string {
	picture := image.NewGray(image.Rect(0, 0, 256, 256))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i)
	}
	var file bytes.Buffer
	must(s.t, png.Encode(&file, picture))
	return s.uploadPicture(file.Bytes())
}

func TestABackupUnderLoadRestoresAWorkingSite(t *testing.T) {
	live := startServer(t, "-rate-limit=false")
	game, _, players := gatherPlayers(t, live.url, 4)
	picture := players[0].uploadGradient()
	crowd := startBusyCrowd(t, game, players, live.url)
	crowd.playOn()
	restored := t.TempDir()
	before := int(crowd.acknowledged.Load())
	operate(t, "is backed up", "backup", "-data", live.data, filepath.Join(restored, "pintu.db"))
	crowd.playOn()
	crowd.stop()
	live.kill()

	guest := players[1].via(startServer(t, "-data", restored).url)
	moves := guest.movesMade(game)
	if after := int(crowd.acknowledged.Load()); moves < before || moves >= after {
		t.Errorf("the backup has %d moves, and was made between %d and %d", moves, before, after)
	}
	if guest.post(game+"/moves", "move=0-1"); guest.movesMade(game) != moves+1 {
		t.Error("the restored game takes no move")
	}
	if size := guest.storedPicture(picture).Bounds().Dx(); size != 256 {
		t.Errorf("the restored picture is %d wide", size)
	}
}

func TestTheOperatorRemovesAPictureFromARunningSite(t *testing.T) {
	s := startServer(t)
	player := newScript(t, s.url)
	picture := player.uploadGradient()
	game := player.post("/games", "mode=slide&picture="+picture).Url.Path
	screen := player.followLive(t, game)
	operate(t, "Games that went with it: 1", "remove-picture", "-data", s.data, picture)
	eventually(t, "the open page to end", screen.ended.Load)
	for _, path := range []string{game, "/pictures/" + picture} {
		if status := player.statusAt(path); status != http.StatusNotFound {
			t.Errorf("%s is still %d", path, status)
		}
	}
	operateInVain(t, "no uploaded picture", "remove-picture", "-data", s.data, picture)
}

func TestTheOperatorsCommandsExplainMistakesAndMakeNothing(t *testing.T) {
	const address = "postgres://ann:hunter2@127.0.0.1/pintu"
	folder := t.TempDir()
	missing, file := filepath.Join(folder, "missing"), filepath.Join(folder, "backup.db")
	operateInVain(t, "there is no pintu.db in", "backup", "-data", missing, file)
	operateInVain(t, "there is no pintu.db in", "remove-picture", "-data", folder, "id")
	operateInVain(t, "there is no pintu.db in", "copy", "-data", missing, "-database", address)
	operateInVain(t, "pg_dump", "backup", "-database", address, file)
	operateInVain(t, "pintu backup [flags] FILE", "backup", "-data", folder)
	operateInVain(t, "pintu backup [flags] FILE", "backup", file, "-data", folder)
	operateInVain(t, "with -database", "copy", "-data", folder)
	operateInVain(t, "pintu copy [flags]", "copy", address)
	operateInVain(t, "after -database", address)
	operateInVain(t, "slide or sokoban", "solve")
	if made, err := os.ReadDir(folder); len(made) > 0 || err != nil {
		t.Errorf("the commands made %v, %v", made, err)
	}
}

func TestTheOperatorFindsAndRemovesThingsOnARunningSite(t *testing.T) {
	s := startServer(t)
	player := newScript(t, s.url)
	picture := player.uploadGradient()
	game := player.post("/games", "mode=slide&picture="+picture).Url.Path
	screen := player.followLive(t, game)
	var report strings.Builder
	must(t, run(t.Context(), []string{"usage", "-data", s.data}, nil, &report, io.Discard))
	row := regexp.MustCompile(`B +picture +` + picture + ` +(\w+)`).FindStringSubmatch(report.String())
	if row == nil || !strings.Contains(report.String(), filepath.Base(game)) {
		t.Fatalf("the report is\n%s", &report)
	}

	operate(t, "The game is removed", "remove-game", "-data", s.data, filepath.Base(game))
	eventually(t, "the open page to end", screen.ended.Load)
	operate(t, "went with them: 1,", "remove-owner", "-data", s.data, row[1])
	if status := player.statusAt("/pictures/" + picture); status != http.StatusNotFound {
		t.Errorf("the picture is still %d", status)
	}
	operateInVain(t, "there is no game", "remove-game", "-data", s.data, filepath.Base(game))
	operateInVain(t, "there is no owner", "remove-owner", "-data", s.data, row[1])
	operateInVain(t, "no imported collection", "remove-collection", "-data", s.data, "classic")
	operateInVain(t, "-top must be", "usage", "-data", s.data, "-top", "0")
}
