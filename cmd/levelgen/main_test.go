package main

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"pintu/game/sokoban"
)

func TestTheOutputImportsWithWinningSolutions(t *testing.T) {
	var file bytes.Buffer
	if err := run(t.Context(), strings.Fields("-count 5 -boxes 3 -width 6 -height 6 -mutations 20"), &file, io.Discard); err != nil {
		t.Fatal(err)
	}
	collection, err := sokoban.Mode{}.Import(file.Bytes())
	if err != nil || len(collection.Levels) != 5 {
		t.Fatalf("%v in\n%s", err, &file)
	}
	for _, level := range collection.Levels {
		// Import keeps a solution only if it wins.
		if level.Solution == "" || len(sokoban.Survey(level.Board).Boxes) != 3 {
			t.Errorf("got %+v", level)
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	for _, args := range []string{"-boxes 7", "-width x", "out.sok"} {
		if err := run(t.Context(), strings.Fields(args), io.Discard, io.Discard); err == nil {
			t.Errorf("%s was accepted", args)
		}
	}
}
