package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pintu/game"
	"pintu/game/slide"
)

const solveSlideUsage = `Usage: pintu solve slide [-timeout D] < POSITIONS

Reads one position a line, such as "8 6 7/2 5 4/3 0 1", and prints for each its
length, "optimal" or "best-found", and the directions that the tiles travel.

`

// solveSlide answers each line as it comes, and stops at the first bad one so
// that the answers always line up with the positions.
func solveSlide(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("pintu solve slide", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, solveSlideUsage)
		flags.PrintDefaults()
	}
	timeout := flags.Duration("timeout", 2*time.Minute, "the most time to spend on each position")
	if err := parseArgs(flags, args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: positions come from standard input", flags.Arg(0))
	}
	if *timeout <= 0 {
		return fmt.Errorf("-timeout must be more than zero, not %s", *timeout)
	}

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := readLines(ctx, stdin)
	for number := 1; ctx.Err() == nil; number++ {
		var line inputLine
		select {
		case <-ctx.Done():
			continue
		case line = <-lines:
		}
		if errors.Is(line.err, io.EOF) {
			return nil
		}
		if line.err == nil && strings.TrimSpace(game.Fold(line.text)) != "" {
			line.err = answerSlide(ctx, line.text, *timeout, stdout, slideProgress(stderr, number))
		}
		if line.err != nil {
			return fmt.Errorf("line %d: %w", number, line.err)
		}
	}
	return ctx.Err()
}

// answerSlide prints the best plan so far if it is interrupted.
func answerSlide(ctx context.Context, text string, timeout time.Duration, stdout io.Writer, progress func(searchDone <-chan struct{})) error {
	position, err := slide.Parse(text)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var plan game.Plan
	done := make(chan struct{})
	go func() {
		defer close(done)
		plan, err = position.Plan(ctx)
	}()
	progress(done)
	if err != nil {
		return err
	}
	quality := "best-found"
	if plan.Optimal {
		quality = "optimal"
	}
	_, err = fmt.Fprintf(stdout, "%d\t%s\t%s\n", plan.Count, quality, slide.Join(plan.Moves))
	return err
}

// slideProgress gives a function that waits for a search, counting the seconds if stderr is a terminal.
func slideProgress(stderr io.Writer, line int) func(searchDone <-chan struct{}) {
	if !isTerminal(stderr) {
		stderr = io.Discard
	}
	return func(searchDone <-chan struct{}) {
		began, ticker := time.Now(), time.NewTicker(100*time.Millisecond)
		defer ticker.Stop()
		for {
			status := fmt.Sprintf("line %d: searching, %.1f s", line, time.Since(began).Seconds())
			fmt.Fprintf(stderr, "\r%s", status)
			select {
			case <-ticker.C:
			case <-searchDone:
				fmt.Fprintf(stderr, "\r%*s\r", len(status), "")
				return
			}
		}
	}
}

type inputLine struct {
	text string
	err  error // io.EOF after the last line
}

// readLines reads in the background, so that an interrupt is not held up by a
// silent keyboard. It takes the UTF-16 that Windows saves as well as UTF-8.
func readLines(ctx context.Context, input io.Reader) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		scanner := bufio.NewScanner(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
		for line := (inputLine{}); line.err == nil; {
			switch {
			case scanner.Scan():
				line.text = scanner.Text()
			case errors.Is(scanner.Err(), bufio.ErrTooLong):
				line.err = errors.New("far too long to be a position")
			case scanner.Err() != nil:
				line.err = scanner.Err()
			default:
				line.err = io.EOF
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
