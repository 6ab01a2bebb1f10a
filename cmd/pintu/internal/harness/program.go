package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"testing"
)

var built struct {
	once         sync.Once
	folder, path string
	err          error
}

// RunTests is for TestMain. It removes the program afterwards.
func RunTests(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(built.folder)
}

// Program is a command that runs pintu, built from the working tree, in an empty folder.
func Program(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	built.once.Do(func() { built.err = build() })
	Must(t, built.err)
	cmd := exec.Command(built.path, args...)
	cmd.Dir = t.TempDir()
	return cmd
}

func build() (err error) {
	// go test repeats an old result unless the test itself has looked at what changed.
	for _, source := range []string{"cmd", "game", "handlers", "static", "views"} {
		if err := filepath.WalkDir(InProject(source), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	if built.folder, err = os.MkdirTemp("", "pintu-program"); err != nil {
		return err
	}
	built.path = filepath.Join(built.folder, "pintu")
	if runtime.GOOS == "windows" {
		built.path += ".exe"
	}
	args := []string{"build", "-buildvcs=false", "-ldflags=-w", "-o", built.path}
	if tests, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range tests.Settings {
			if setting.Key == "-race" || setting.Key == "-tags" {
				args = append(args, setting.Key+"="+setting.Value)
			}
		}
	}
	if output, err := exec.Command("go", append(args, "pintu/cmd/pintu")...).CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	// Some tests run it as another user.
	return errors.Join(os.Chmod(built.folder, 0o755), os.Chmod(built.path, 0o755))
}

// InProject takes a path from the top of the project, for tests in the folders beside this one.
func InProject(path string) string { return filepath.Join("../../../..", path) }
