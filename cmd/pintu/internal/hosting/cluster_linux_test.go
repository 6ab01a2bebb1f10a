package hosting

import (
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"pintu/cmd/pintu/internal/harness"
)

// A cluster is a PostgreSQL of one test's own, which it may crash.
type cluster struct {
	t                     *testing.T
	url, port, bin, files string
	// owner stands in for root, as whom PostgreSQL will not run.
	owner *syscall.Credential
	cmd   *exec.Cmd
	log   harness.LockedText
}

const clusterPassword = "not-for-the-log"

func startCluster(t *testing.T) *cluster {
	if os.Getenv("PINTU_TEST_DATABASE") == "" {
		t.Skip("PINTU_TEST_DATABASE is not set")
	}
	debians, err := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	harness.Must(t, err)
	c := &cluster{t: t, bin: filepath.Dir(harness.NeedProgram(t, append([]string{"initdb"}, debians...)...))}
	// Not t.TempDir, which another user cannot enter.
	c.files, err = os.MkdirTemp("", "pintu-cluster")
	harness.Must(t, err)
	t.Cleanup(func() { harness.Must(t, os.RemoveAll(c.files)) })
	if os.Geteuid() == 0 {
		postgres, err := user.Lookup("postgres")
		harness.Must(t, err)
		uid, _ := strconv.Atoi(postgres.Uid)
		gid, _ := strconv.Atoi(postgres.Gid)
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		harness.Must(t, os.Chown(c.files, uid, gid))
	}
	if output, err := c.command("initdb", "--no-sync", "--auth=trust", "--username=pintu", "--encoding=UTF8", "--locale=C").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, output)
	}
	c.port = harness.UnusedPort(t)
	c.url = fmt.Sprintf("postgres://pintu:%s@127.0.0.1:%s/postgres", clusterPassword, c.port)
	t.Cleanup(func() {
		if c.crash(); t.Failed() {
			t.Logf("PostgreSQL logged:\n%s", c.log.String())
		}
	})
	c.start()
	return c
}

func (c *cluster) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.bin, name), append(args, "-D", c.files)...)
	cmd.Dir, cmd.SysProcAttr = c.files, &syscall.SysProcAttr{Credential: c.owner}
	return cmd
}

func (c *cluster) start() {
	// Only the process crashes here, so the disk need not be synced.
	c.cmd = c.command("postgres", "-h", "127.0.0.1", "-p", c.port, "-k", "", "-c", "fsync=off")
	c.cmd.Stderr = &c.log
	harness.Must(c.t, c.cmd.Start())
	harness.Eventually(c.t, "PostgreSQL to start", func() bool { return c.scan(`SELECT 1`, new(int)) == nil })
}

// crash stops it without a checkpoint, so that it must recover from its log.
func (c *cluster) crash() {
	_ = c.cmd.Process.Signal(syscall.SIGQUIT)
	_ = c.cmd.Wait()
}

func (c *cluster) scan(query string, into ...any) error {
	conn, err := pgx.Connect(c.t.Context(), c.url)
	if err != nil {
		return err
	}
	defer conn.Close(c.t.Context())
	return conn.QueryRow(c.t.Context(), query).Scan(into...)
}
