package hosting

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// behindPgBouncer returns the cluster's address by way of a PgBouncer that is told only where to listen and whom to admit.
func (c *cluster) behindPgBouncer() string {
	program, port := harness.NeedProgram(c.t, "pgbouncer", "/usr/sbin/pgbouncer"), harness.UnusedPort(c.t)
	for name, text := range map[string]string{
		"users.txt": fmt.Sprintf("%q %q\n", "pintu", clusterPassword),
		"pgbouncer.ini": "[databases]\n* = host=127.0.0.1 port=" + c.port +
			"\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = " + port + "\nunix_socket_dir =\nauth_file = users.txt\n",
	} {
		harness.Must(c.t, os.WriteFile(filepath.Join(c.files, name), []byte(text), 0o644))
	}
	var log harness.LockedText
	cmd := exec.Command(program, "pgbouncer.ini")
	cmd.Dir, cmd.Stderr, cmd.SysProcAttr = c.files, &log, &syscall.SysProcAttr{Credential: c.owner}
	harness.Must(c.t, cmd.Start())
	c.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		if _ = cmd.Wait(); c.t.Failed() {
			c.t.Logf("PgBouncer logged:\n%s", log.String())
		}
	})
	harness.Eventually(c.t, "PgBouncer to listen", func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		return err == nil && conn.Close() == nil
	})
	return strings.Replace(c.url, ":"+c.port+"/", ":"+port+"/", 1)
}

func TestASiteIsCopiedToAndPlayedBehindPgBouncersDefaults(t *testing.T) {
	t.Parallel()
	database, old := startCluster(t), harness.StartServer(t)
	pooled := database.behindPgBouncer()
	game, _, players := gatherPlayers(t, old.URL, 2)
	players[0].Post(game+"/moves", "move=0-1")
	old.Kill()
	operate(t, "1 moves", "copy", "-data", old.Data, "-database", pooled)

	one, two := harness.StartServer(t, "-database", pooled), harness.StartServer(t, "-database", pooled)
	host, guest := players[0].Via(one.URL), players[1].Via(two.URL)
	if status := guest.StatusAt("/readyz"); status != http.StatusOK {
		t.Errorf("/readyz is %d", status)
	}
	// Without notifications each move would wait 15 seconds for a heartbeat, and ten would outlast the patience.
	screen, made := followLive(t, host, game), 1
	harness.Eventually(t, "ten moves to reach the other server's screen, one by one", func() bool {
		if screen.board(t) != boardIn(guest.Get(game)) {
			return false
		}
		made++
		guest.Post(game+"/moves", "move=2-3")
		return made > 11
	})
	if stored := host.MovesMade(game); stored != made {
		t.Errorf("the other server has %d moves of %d", stored, made)
	}
}
