package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func refusedCommand(t *testing.T, want string, args ...string) {
	t.Helper()
	err := run(t.Context(), args, nil, io.Discard, io.Discard)
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("pintu %s gives %v, want %q", args, err, want)
	}
}

func TestTheOperatorsCommandsExplainMistakesAndMakeNothing(t *testing.T) {
	const address = "postgres://ann:hunter2@127.0.0.1/pintu"
	folder := t.TempDir()
	missing, file := filepath.Join(folder, "missing"), filepath.Join(folder, "backup.db")
	refusedCommand(t, "there is no pintu.db in", "backup", "-data", missing, file)
	refusedCommand(t, "there is no pintu.db in", "remove-picture", "-data", folder, "id")
	refusedCommand(t, "there is no pintu.db in", "copy", "-data", missing, "-database", address)
	refusedCommand(t, "pg_dump", "backup", "-database", address, file)
	refusedCommand(t, "pintu backup [flags] FILE", "backup", "-data", folder)
	refusedCommand(t, "pintu backup [flags] FILE", "backup", file, "-data", folder)
	refusedCommand(t, "with -database", "copy", "-data", folder)
	refusedCommand(t, "pintu copy [flags]", "copy", address)
	refusedCommand(t, "after -database", address)
	refusedCommand(t, "slide or sokoban", "solve")
	if made, err := os.ReadDir(folder); len(made) > 0 || err != nil {
		t.Errorf("the commands made %v, %v", made, err)
	}
}
