package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"pintu/game"
	"pintu/game/sokoban"
)

// solveSokoban prints a row for each level of a file. It always searches, whatever solutions the file has saved.
func solveSokoban(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("pintu solve sokoban", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "Usage: pintu solve sokoban [-timeout D] [-level N] FILE")
		flags.PrintDefaults()
	}
	timeout := flags.Duration("timeout", 10*time.Second, "how long to search each level")
	only := flags.Int("level", 0, "solve only level `N`, counting from 1")
	if err := parseArgs(flags, args); err != nil {
		return err
	}
	switch {
	case flags.NArg() != 1:
		return errors.New("name one level file, after any flags: pintu solve sokoban [-timeout D] [-level N] FILE")
	case *timeout <= 0:
		return fmt.Errorf("-timeout must be more than zero, not %s", *timeout)
	}
	path := flags.Arg(0)
	levels, err := readSokobanLevels(path)
	if err != nil {
		return err
	}
	chosen := false
	flags.Visit(func(f *flag.Flag) { chosen = chosen || f.Name == "level" })
	if chosen {
		if *only < 1 || *only > len(levels) {
			return fmt.Errorf("%s has no level %d: its last is level %d", path, *only, len(levels))
		}
		levels = levels[*only-1 : *only]
	}

	progress := io.Discard
	if isTerminal(stderr) {
		progress = stderr
	}
	if err := solveSokobanLevels(ctx, levels, *timeout, stdout, progress); err != nil {
		return err
	}
	return invalidSokobanLevels(path, levels)
}

func readSokobanLevels(path string) ([]game.Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// One byte past the limit is enough for Import to refuse the file.
	data, err := io.ReadAll(io.LimitReader(file, game.MaxLevelFileBytes+1))
	if err != nil {
		return nil, err
	}
	collection, err := sokoban.Mode{}.Import(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return collection.Levels, nil
}

func solveSokobanLevels(ctx context.Context, levels []game.Level, timeout time.Duration, rows, progress io.Writer) error {
	solved := 0
	for i, level := range levels {
		status := fmt.Sprintf("Solving level %d (%d of %d, %d solved)", level.Number, i+1, len(levels), solved)
		fmt.Fprint(progress, status)
		row, err := sokobanRow(ctx, level, timeout)
		fmt.Fprintf(progress, "\r%*s\r", len(status), "")
		if err != nil {
			return fmt.Errorf("level %d: %w", level.Number, err)
		}
		if strings.HasPrefix(row, "solved") {
			solved++
		}
		if _, err := fmt.Fprintf(rows, "%d\t%s\n", level.Number, row); err != nil {
			return err
		}
	}
	fmt.Fprintf(progress, "Solved %d of %d.\n", solved, len(levels))
	return nil
}

// sokobanRow gives the columns after the level's number.
func sokobanRow(ctx context.Context, level game.Level, timeout time.Duration) (string, error) {
	if !level.Fault.IsZero() {
		return "invalid\t" + sokobanFault(level), nil
	}
	start, err := sokoban.Mode{}.Deal(game.Params{Level: &level}, nil)
	if err != nil {
		return "", err
	}
	position, err := sokoban.Mode{}.Load(start)
	if err != nil {
		return "", err
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	steps, err := position.(*sokoban.Position).Search(limited)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, game.ErrUnsolvable):
		return "unsolvable", nil
	case errors.Is(err, game.ErrGaveUp):
		return "gave-up", nil
	case err != nil:
		return "", err
	}
	pushes := 0
	for _, letter := range steps {
		if unicode.IsUpper(letter) {
			pushes++
		}
	}
	return fmt.Sprintf("solved\t%d\t%d\t%s", len(steps), pushes, steps), nil
}

// sokobanFault may quote the file, so it blanks whatever would break a row or steer a terminal.
func sokobanFault(level game.Level) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("board at line %d: %s", level.Line, level.Fault))
}

func invalidSokobanLevels(path string, levels []game.Level) error {
	var invalid []game.Level
	for _, level := range levels {
		if !level.Fault.IsZero() {
			invalid = append(invalid, level)
		}
	}
	switch len(invalid) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s: level %d is invalid: %s", path, invalid[0].Number, sokobanFault(invalid[0]))
	}
	return fmt.Errorf("%s: %d levels are invalid, first level %d: %s", path, len(invalid), invalid[0].Number, sokobanFault(invalid[0]))
}
