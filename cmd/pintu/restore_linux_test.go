package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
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
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	must(t, os.Chown(folder, serviceUser, serviceUser))
	return folder
}

// startService runs the server as the service's user. If it does not start, its url is empty.
func startService(t *testing.T, folder string) *server {
	s := &server{t: t, cmd: program(t, "-addr", "127.0.0.1:0", "-data", folder)}
	// The test's own program is in a folder that only root may enter.
	s.cmd.Path, s.cmd.Dir, s.cmd.Stderr = "/proc/self/exe", "/", &s.log
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: serviceUser, Gid: serviceUser}}
	stdout, err := s.cmd.StdoutPipe()
	must(t, err)
	must(t, s.cmd.Start())
	t.Cleanup(s.kill)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	if addr := loopbackAddress.FindString(line); addr != "" {
		s.url = "http://" + addr
	} else {
		_ = s.cmd.Wait()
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
	folder, backups := serviceFolder(t), t.TempDir()
	s := startService(t, folder)
	player := newScript(t, s.url)
	game := player.post("/games", swapOrder).Url.Path
	player.post(game+"/moves", "move=0-1")
	operate(t, "backed up", "backup", "-data", folder, filepath.Join(backups, "pintu.db"))
	player.post(game+"/moves", "move=2-3")
	s.kill()

	runShell(t, folder, strings.ReplaceAll(manualBlock(t, "bash"), "/backups", backups))
	if s = startService(t, folder); s.url == "" {
		t.Fatal(s.log.String())
	}
	player = player.via(s.url)
	if player.post(game+"/moves", "move=4-5"); player.movesMade(game) != 2 {
		t.Errorf("one move was restored and one made, and the game has %d", player.movesMade(game))
	}
}

func TestAPathThatCannotBeWrittenIsNamedWithItsCure(t *testing.T) {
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
			startService(t, folder).kill()
			runShell(t, folder, spoil)
			message := startService(t, folder).log.String()
			_, cure, found := strings.Cut(message, "run this as root: ")
			if !found || !strings.Contains(message, "may not write "+folder+culprit+",") {
				t.Fatalf("the message is %q", message)
			}
			runShell(t, "/", cure)
			if s := startService(t, folder); s.url == "" {
				t.Errorf("after %s: %s", cure, s.log.String())
			}
		})
	}
}
