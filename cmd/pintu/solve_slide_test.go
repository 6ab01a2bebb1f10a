package main

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestSolveSlide(t *testing.T) {
	const answers = "2\toptimal\tL2\n0\toptimal\t\n"
	for name, c := range map[string]struct{ args, input, output, fault string }{
		"plain":         {input: "1 2 3/0 4 5\n1 2 3 0\n", output: answers},
		"as saved":      {input: "\uFEFF\r\n1, 2, 3 / 0, 4, 5\r\n \r\n1\t2\t3\t0", output: answers},
		"UTF-16":        {input: "\xff\xfe1\x00 \x002\x00 \x000\x00 \x003\x00\r\x00\n\x00", output: "1\toptimal\tL\n"},
		"nothing":       {},
		"unsolvable":    {input: "1 2 0 3\n\n2 1 3 0\n1 2 0 3\n", output: "1\toptimal\tL\n", fault: "line 3: That position cannot be solved"},
		"no position":   {input: "hello\n", fault: "line 1: “hello”"},
		"endless line":  {input: "\n" + strings.Repeat("1 ", 100_000), fault: "line 2: far too long"},
		"file argument": {args: "positions.txt", fault: "standard input"},
		"no time":       {args: "-timeout 0", fault: "more than zero"},
	} {
		t.Run(name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			err := solveSlide(t.Context(), strings.Fields(c.args), strings.NewReader(c.input), &stdout, &stderr)
			if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
				t.Errorf("the error is %v, want %q", err, c.fault)
			}
			if stdout.String() != c.output || stderr.Len() > 0 {
				t.Errorf("it printed %q and %q, want %q alone", &stdout, &stderr, c.output)
			}
		})
	}
}

func TestSolveSlideAnswersWhenOutOfTime(t *testing.T) {
	var stdout strings.Builder
	hardest := strings.NewReader("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")
	err := solveSlide(t.Context(), []string{"-timeout", "1ns"}, hardest, &stdout, io.Discard)
	if err != nil || !strings.Contains(stdout.String(), "\tbest-found\t") {
		t.Errorf("it printed %q, with the error %v", &stdout, err)
	}
}

func TestSolveSlideStopsWhileWaitingForInput(t *testing.T) {
	stdin, keyboard := io.Pipe()
	defer keyboard.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(keyboard, "1 2")
		interrupt()
	}()
	if err := solveSlide(ctx, nil, stdin, io.Discard, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
