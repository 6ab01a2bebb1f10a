package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestTwoServersOutliveAKillAndADatabaseCrash(t *testing.T) {
	database := startCluster(t)
	flags := []string{"-database", database.url, "-rate-limit=false"}
	one, two := startServer(t, flags...), startServer(t, flags...)
	game, link, players := gatherPlayers(t, one.url, 4)
	host, guest := players[0], players[1].via(two.url)
	screens := []*liveScreen{host.followLive(t, game), host.via(two.url).followLive(t, game), guest.followLive(t, game)}

	crowd := startBusyCrowd(t, game, players, one.url, two.url)
	crowd.playOn()
	one.kill()
	crowd.playOn()
	one.start()
	crowd.playOn()
	database.crash()
	if ready, alive := guest.statusAt("/readyz"), guest.statusAt("/healthz"); ready != http.StatusServiceUnavailable || alive != http.StatusOK {
		t.Errorf("without a database, /readyz is %d and /healthz is %d", ready, alive)
	}
	database.start()
	crowd.playOn()
	crowd.stop()

	var stored, distinct int64
	must(t, database.scan(`SELECT count(*), count(DISTINCT (client, seq)) FROM moves WHERE move <> 'skip'`, &stored, &distinct))
	if acknowledged := crowd.acknowledged.Load(); stored != acknowledged || distinct != stored || int64(guest.movesMade(game)) != stored {
		t.Errorf("%d moves were acknowledged, and %d stored, %d of them distinct", acknowledged, stored, distinct)
	}
	board := boardIn(host.get(game))
	for _, screen := range screens {
		eventually(t, "every screen to show "+board, func() bool { return screen.board(t) == board })
	}

	host.post(link+"/revoke", "")
	if status, _, err := guest.move(game, numberedSwap(1_000_000)); status != http.StatusNotFound {
		t.Errorf("a revoked guest's move on the other server got %d, %v", status, err)
	}
	eventually(t, "the revoked guest's page to end", screens[2].ended.Load)
	if log := one.log.String() + two.log.String(); strings.Contains(log, clusterPassword) {
		t.Errorf("the password is in the log:\n%s", log)
	}
}

func TestACopiedSitePlaysOnFromPostgreSQL(t *testing.T) {
	database, old := startCluster(t), startServer(t)
	game, _, players := gatherPlayers(t, old.url, 2)
	players[1].post(game+"/moves", "move=0-1&move=2-3")
	board := boardIn(players[0].get(game))
	old.kill()

	operate(t, "2 moves", "copy", "-data", old.data, "-database", database.url)
	operateInVain(t, "holds a site already", "copy", "-data", old.data, "-database", database.url)
	guest := players[1].via(startServer(t, "-database", database.url).url)
	if copied := boardIn(guest.get(game)); copied != board {
		t.Errorf("the board was %s and is %s", board, copied)
	}
	if guest.post(game+"/moves", "move=undo"); boardIn(guest.get(game)) == board {
		t.Error("a guest cannot undo their move from before the copy")
	}
}

func TestAFullDiskAcknowledgesNothingAndPlayResumes(t *testing.T) {
	s := startServer(t, "-rate-limit=false")
	player := newScript(t, s.url)
	game := player.post("/games", swapOrder).Url.Path
	log, err := os.Stat(filepath.Join(s.data, "pintu.db-wal"))
	must(t, err)
	limitFiles := func(size uint64) {
		must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	acknowledged := 0
	send := func() int {
		status, _, err := player.move(game, numberedSwap(acknowledged+1))
		must(t, err)
		if status == http.StatusOK {
			acknowledged++
		}
		return status
	}
	expectStored := func() {
		t.Helper()
		if made := player.movesMade(game); made != acknowledged || made == 0 {
			t.Fatalf("%d moves were acknowledged, and the game has %d", acknowledged, made)
		}
	}

	expectReadiness := func(want int) {
		t.Helper()
		if status := player.statusAt("/readyz"); status != want {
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
	s.kill()
	s.start()
	expectStored()
}
