package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pintu/game"
)

const sokobanSample = `Easy, with a roundabout solution saved

######
#@$ .#
#    #
######

Solution
duRR

Lost

#####
#@ $#
#.  #
#####

No keeper

#####
# $.#
#####

A walk first

######
# $ .#
#@   #
######
`

func writeSokobanFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "levels.sok")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSolveSokobanPrintsEveryRowBeforeItFails(t *testing.T) {
	var stdout, stderr strings.Builder
	err := solveSokoban(t.Context(), []string{"-timeout", "1h", writeSokobanFile(t, sokobanSample)}, &stdout, &stderr)
	want := "1\tsolved\t2\t2\tRR\n2\tunsolvable\n3\tinvalid\tboard at line 20: The level has no keeper.\n4\tsolved\t3\t2\tuRR\n"
	if stdout.String() != want || stderr.Len() > 0 {
		t.Errorf("printed %q, and %q as progress", &stdout, &stderr)
	}
	if err == nil || !strings.Contains(err.Error(), "level 3 is invalid: board at line 20") {
		t.Errorf("got %v", err)
	}
}

func TestSolveSokobanTakesOneLevel(t *testing.T) {
	path := writeSokobanFile(t, sokobanSample)
	for timeout, want := range map[string]string{"1h": "4\tsolved\t3\t2\tuRR\n", "1ns": "4\tgave-up\n"} {
		var stdout strings.Builder
		err := solveSokoban(t.Context(), []string{"-timeout", timeout, "-level", "4", path}, &stdout, io.Discard)
		if err != nil || stdout.String() != want {
			t.Errorf("in %s: printed %q, %v", timeout, &stdout, err)
		}
	}
}

func TestSolveSokobanRefusesBadInput(t *testing.T) {
	path := writeSokobanFile(t, sokobanSample)
	for want, args := range map[string][]string{
		"name one level file": {},
		"after any flags":     {path, "-level", "1"},
		"no level 5":          {"-level", "5", path},
		"no level 0":          {"-level", "0", path},
		"more than zero":      {"-timeout", "0", path},
		"not defined":         {"-fast", path},
		"missing.sok":         {filepath.Join(t.TempDir(), "missing.sok")},
		"levels.sok: ":        {writeSokobanFile(t, "Only words.\n")},
		"at most 10 MB":       {writeSokobanFile(t, strings.Repeat(" ", game.MaxLevelFileBytes+1))},
	} {
		var stdout strings.Builder
		if err := solveSokoban(t.Context(), args, &stdout, io.Discard); err == nil || !strings.Contains(err.Error(), want) || stdout.Len() > 0 {
			t.Errorf("want an error with %q, got %v and %q", want, err, &stdout)
		}
	}
}

func TestSolveSokobanStopsWhenInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stdout strings.Builder
	if err := solveSokoban(ctx, []string{writeSokobanFile(t, sokobanSample)}, &stdout, io.Discard); !errors.Is(err, context.Canceled) || stdout.Len() > 0 {
		t.Errorf("printed %q, %v", &stdout, err)
	}
}

func TestSolveSokobanShowsProgress(t *testing.T) {
	levels, err := readSokobanLevels(writeSokobanFile(t, sokobanSample))
	if err != nil {
		t.Fatal(err)
	}
	var progress strings.Builder
	if err := solveSokobanLevels(t.Context(), levels, time.Hour, io.Discard, &progress); err != nil {
		t.Fatal(err)
	}
	if got := progress.String(); !strings.Contains(got, "Solving level 2 (2 of 4, 1 solved)\r") || !strings.HasSuffix(got, "\rSolved 2 of 4.\n") {
		t.Errorf("got %q", got)
	}
}
