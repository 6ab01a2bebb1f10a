package hosting

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"pintu/cmd/pintu/internal/harness"
)

func TestTwoServersOutliveAKillAndADatabaseCrash(t *testing.T) {
	t.Parallel()
	database := startCluster(t)
	flags := []string{"-database", database.url, "-rate-limit=false"}
	one, two := harness.StartServer(t, flags...), harness.StartServer(t, flags...)
	game, link, players := gatherPlayers(t, one.URL, 4)
	host, guest := players[0], players[1].Via(two.URL)
	screens := []*liveScreen{followLive(t, host, game), followLive(t, host.Via(two.URL), game), followLive(t, guest, game)}

	crowd := startBusyCrowd(t, game, players, one.URL, two.URL)
	crowd.playOn()
	one.Kill()
	crowd.playOn()
	one.Start()
	crowd.playOn()
	database.crash()
	if ready, alive := guest.StatusAt("/readyz"), guest.StatusAt("/healthz"); ready != http.StatusServiceUnavailable || alive != http.StatusOK {
		t.Errorf("without a database, /readyz is %d and /healthz is %d", ready, alive)
	}
	database.start()
	crowd.playOn()
	crowd.stop()

	var stored, distinct int64
	harness.Must(t, database.scan(`SELECT count(*), count(DISTINCT (client, seq)) FROM moves WHERE move <> 'skip'`, &stored, &distinct))
	if acknowledged := crowd.acknowledged.Load(); stored != acknowledged || distinct != stored || int64(guest.MovesMade(game)) != stored {
		t.Errorf("%d moves were acknowledged, and %d stored, %d of them distinct", acknowledged, stored, distinct)
	}
	board := boardIn(host.Get(game))
	for _, screen := range screens {
		harness.Eventually(t, "every screen to show "+board, func() bool { return screen.board(t) == board })
	}

	host.Post(link+"/revoke", "")
	if status, _, err := guest.Move(game, numberedSwap(1_000_000)); status != http.StatusNotFound {
		t.Errorf("a revoked guest's move on the other server got %d, %v", status, err)
	}
	harness.Eventually(t, "the revoked guest's page to end", screens[2].ended.Load)
	if log := one.Log.String() + two.Log.String(); strings.Contains(log, clusterPassword) {
		t.Errorf("the password is in the log:\n%s", log)
	}
}

func TestACopiedSitePlaysOnFromPostgreSQL(t *testing.T) {
	t.Parallel()
	database, old := startCluster(t), harness.StartServer(t)
	game, _, players := gatherPlayers(t, old.URL, 2)
	players[1].Post(game+"/moves", "move=0-1&move=2-3")
	board := boardIn(players[0].Get(game))
	old.Kill()

	operate(t, "2 moves", "copy", "-data", old.Data, "-database", database.url)
	operateInVain(t, "holds a site already", "copy", "-data", old.Data, "-database", database.url)
	guest := players[1].Via(harness.StartServer(t, "-database", database.url).URL)
	if copied := boardIn(guest.Get(game)); copied != board {
		t.Errorf("the board was %s and is %s", board, copied)
	}
	if guest.Post(game+"/moves", "move=undo"); boardIn(guest.Get(game)) == board {
		t.Error("a guest cannot undo their move from before the copy")
	}
}

func TestAFullDiskAcknowledgesNothingAndPlayResumes(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t, "-rate-limit=false")
	player := harness.NewScript(t, s.URL)
	game := player.Post("/games", harness.SwapOrder).Url.Path
	log, err := os.Stat(filepath.Join(s.Data, "pintu.db-wal"))
	harness.Must(t, err)
	limitFiles := func(size uint64) {
		harness.Must(t, unix.Prlimit(s.Cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	acknowledged := 0
	send := func() int {
		status, _, err := player.Move(game, numberedSwap(acknowledged+1))
		harness.Must(t, err)
		if status == http.StatusOK {
			acknowledged++
		}
		return status
	}
	expectStored := func() {
		t.Helper()
		if made := player.MovesMade(game); made != acknowledged || made == 0 {
			t.Fatalf("%d moves were acknowledged, and the game has %d", acknowledged, made)
		}
	}

	expectReadiness := func(want int) {
		t.Helper()
		if status := player.StatusAt("/readyz"); status != want {
			t.Fatalf("/readyz is %d, and should be %d", status, want)
		}
	}

	expectReadiness(http.StatusOK)
	limitFiles(uint64(log.Size()) + 150_000)
	for acknowledged < 1000 && send() == http.StatusOK {
		continue
	}
	if status := send(); status != http.StatusServiceUnavailable {
		t.Fatalf("a move on a full disk got %d", status)
	}
	expectReadiness(http.StatusServiceUnavailable)
	expectStored()
	limitFiles(unix.RLIM_INFINITY)
	expectReadiness(http.StatusOK)
	if status := send(); status != http.StatusOK {
		t.Fatalf("a move after room was made got %d", status)
	}
	s.Kill()
	s.Start()
	expectStored()
}
