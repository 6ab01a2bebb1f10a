package hosting

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// serviceUser is the image's user. Under systemd it is another number, and no different otherwise.
const serviceUser = 65532

// serviceFolder is a data folder that belongs to the service, which is not root.
func serviceFolder(t *testing.T) string {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file to another user")
	}
	// Not t.TempDir, which another user cannot enter.
	folder, err := os.MkdirTemp("", "pintu's data")
	harness.Must(t, err)
	t.Cleanup(func() { harness.Must(t, os.RemoveAll(folder)) })
	harness.Must(t, os.Chown(folder, serviceUser, serviceUser))
	return folder
}

// startService runs the server as the service's user. If it does not start, its url is empty.
func startService(t *testing.T, folder string) *harness.Server {
	s := &harness.Server{T: t, Cmd: harness.Program(t, "-addr", "127.0.0.1:0", "-data", folder)}
	s.Cmd.Dir, s.Cmd.Stderr = "/", &s.Log
	s.Cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: serviceUser, Gid: serviceUser}}
	stdout, err := s.Cmd.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, s.Cmd.Start())
	t.Cleanup(s.Kill)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	if addr := harness.LoopbackAddress.FindString(line); addr != "" {
		s.URL = "http://" + addr
	} else {
		_ = s.Cmd.Wait()
	}
	return s
}

func runShell(t *testing.T, folder, script string) {
	t.Helper()
	shell := exec.Command("sh", "-c", script)
	shell.Dir = folder
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

func TestTheDocumentedRestoreGivesTheSiteBack(t *testing.T) {
	t.Parallel()
	folder, backups := serviceFolder(t), t.TempDir()
	s := startService(t, folder)
	player := harness.NewScript(t, s.URL)
	game := player.Post("/games", harness.SwapOrder).Url.Path
	player.Post(game+"/moves", "move=0-1")
	operate(t, "backed up", "backup", "-data", folder, filepath.Join(backups, "pintu.db"))
	player.Post(game+"/moves", "move=2-3")
	s.Kill()

	runShell(t, folder, strings.ReplaceAll(manualBlock(t, "bash"), "/backups", backups))
	if s = startService(t, folder); s.URL == "" {
		t.Fatal(s.Log.String())
	}
	player = player.Via(s.URL)
	if player.Post(game+"/moves", "move=4-5"); player.MovesMade(game) != 2 {
		t.Errorf("one move was restored and one made, and the game has %d", player.MovesMade(game))
	}
}

func TestAPathThatCannotBeWrittenIsNamedWithItsCure(t *testing.T) {
	t.Parallel()
	for spoil, culprit := range map[string]string{
		"chown 0 pintu.db":                       "/pintu.db",
		"chown 0 pintu.db && chmod 644 pintu.db": "/pintu.db",
		"chmod 400 pintu.db":                     "/pintu.db",
		"chown 0 pintu.db-wal":                   "/pintu.db-wal",
		"chmod 400 pintu.db-wal":                 "/pintu.db-wal",
		"chown 0 pintu.db-shm":                   "/pintu.db-shm",
		"chmod 400 pintu.db-shm":                 "/pintu.db-shm",
		"rm pintu.db-* && chmod 500 .":           "",
		"rm pintu.db* && chmod 500 .":            "",
		"chown 0 .":                              "",
	} {
		t.Run(spoil, func(t *testing.T) {
			folder := serviceFolder(t)
			startService(t, folder).Kill()
			runShell(t, folder, spoil)
			message := startService(t, folder).Log.String()
			_, cure, found := strings.Cut(message, "run this as root: ")
			if !found || !strings.Contains(message, "may not write "+folder+culprit+",") {
				t.Fatalf("the message is %q", message)
			}
			runShell(t, "/", cure)
			if s := startService(t, folder); s.URL == "" {
				t.Errorf("after %s: %s", cure, s.Log.String())
			}
		})
	}
}
