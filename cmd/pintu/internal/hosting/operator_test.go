package hosting

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func operate(t *testing.T, want string, args ...string) {
	t.Helper()
	if output, err := harness.Program(t, args...).CombinedOutput(); err != nil || !strings.Contains(string(output), want) {
		t.Fatalf("pintu %s: %v: want %q in\n%s", args[0], err, want, output)
	}
}

func operateInVain(t *testing.T, want string, args ...string) {
	t.Helper()
	if output, err := harness.Program(t, args...).CombinedOutput(); err == nil || !strings.Contains(string(output), want) {
		t.Errorf("pintu %s: %v: want a failure with %q in\n%s", args[0], err, want, output)
	}
}

func uploadGradient(s *harness.Script) string {
	picture := image.NewGray(image.Rect(0, 0, 256, 256))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i)
	}
	var file bytes.Buffer
	harness.Must(s.T, png.Encode(&file, picture))
	return s.UploadPicture(file.Bytes())
}

func TestABackupUnderLoadRestoresAWorkingSite(t *testing.T) {
	t.Parallel()
	live := harness.StartServer(t, "-rate-limit=false")
	game, _, players := gatherPlayers(t, live.URL, 4)
	picture := uploadGradient(players[0])
	crowd := startBusyCrowd(t, game, players, live.URL)
	crowd.playOn()
	restored := t.TempDir()
	before := int(crowd.acknowledged.Load())
	operate(t, "is backed up", "backup", "-data", live.Data, filepath.Join(restored, "pintu.db"))
	crowd.playOn()
	crowd.stop()
	live.Kill()

	guest := players[1].Via(harness.StartServer(t, "-data", restored).URL)
	moves := guest.MovesMade(game)
	if after := int(crowd.acknowledged.Load()); moves < before || moves >= after {
		t.Errorf("the backup has %d moves, and was made between %d and %d", moves, before, after)
	}
	if guest.Post(game+"/moves", "move=0-1"); guest.MovesMade(game) != moves+1 {
		t.Error("the restored game takes no move")
	}
	if size := guest.StoredPicture(picture).Bounds().Dx(); size != 256 {
		t.Errorf("the restored picture is %d wide", size)
	}
}

func TestTheOperatorRemovesAPictureFromARunningSite(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	player := harness.NewScript(t, s.URL)
	picture := uploadGradient(player)
	game := player.Post("/games", "mode=slide&picture="+picture).Url.Path
	screen := followLive(t, player, game)
	operate(t, "Games that went with it: 1", "remove-picture", "-data", s.Data, picture)
	harness.Eventually(t, "the open page to end", screen.ended.Load)
	for _, path := range []string{game, "/pictures/" + picture} {
		if status := player.StatusAt(path); status != http.StatusNotFound {
			t.Errorf("%s is still %d", path, status)
		}
	}
	operateInVain(t, "no uploaded picture", "remove-picture", "-data", s.Data, picture)
}

func TestTheOperatorFindsAndRemovesThingsOnARunningSite(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	player := harness.NewScript(t, s.URL)
	picture := uploadGradient(player)
	game := player.Post("/games", "mode=slide&picture="+picture).Url.Path
	screen := followLive(t, player, game)
	var report strings.Builder
	usage := harness.Program(t, "usage", "-data", s.Data)
	usage.Stdout = &report
	harness.Must(t, usage.Run())
	row := regexp.MustCompile(`B +picture +` + picture + ` +(\w+)`).FindStringSubmatch(report.String())
	if row == nil || !strings.Contains(report.String(), filepath.Base(game)) {
		t.Fatalf("the report is\n%s", &report)
	}

	operate(t, "The game is removed", "remove-game", "-data", s.Data, filepath.Base(game))
	harness.Eventually(t, "the open page to end", screen.ended.Load)
	operate(t, "went with them: 1,", "remove-owner", "-data", s.Data, row[1])
	if status := player.StatusAt("/pictures/" + picture); status != http.StatusNotFound {
		t.Errorf("the picture is still %d", status)
	}
	operateInVain(t, "there is no game", "remove-game", "-data", s.Data, filepath.Base(game))
	operateInVain(t, "there is no owner", "remove-owner", "-data", s.Data, row[1])
	operateInVain(t, "no imported collection", "remove-collection", "-data", s.Data, "classic")
	operateInVain(t, "-top must be", "usage", "-data", s.Data, "-top", "0")
}
