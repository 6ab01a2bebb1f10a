package views

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"time"

	"pintu/game"
	"pintu/game/play"
)

func speedURL(ctx context.Context, rest string, start game.Start) string {
	return at(ctx, "/speed", rest, "?", queryOf(game.GridFields(start.Rows, start.Cols)))
}

// stopwatchText is a time to the millisecond. modes/speed.js writes the same.
func stopwatchText(d time.Duration) string {
	ms := d.Milliseconds()
	switch {
	case d == play.DNF:
		return "DNF"
	case d < time.Minute:
		return fmt.Sprintf("%d.%03d", ms/1000, ms%1000)
	}
	return fmt.Sprintf("%d:%02d.%03d", ms/60_000, ms/1000%60, ms%1000)
}

// figureText has a dash for a time that there is not.
func figureText(d time.Duration) string {
	if d == 0 {
		return "–"
	}
	return stopwatchText(d)
}

// timeText is a finished game's time, as precisely as its kind counts it.
func timeText(start game.Start, d time.Duration) string {
	if start.IsSpeed() {
		return stopwatchText(d)
	}
	return resultText(d)
}

// paceOf is tiles a second, for a solve that has a time.
func paceOf(moves int, d time.Duration) (pace float64, ok bool) {
	if d == 0 || d == play.DNF {
		return 0, false
	}
	return float64(moves) / d.Seconds(), true
}

// paceText has the reader's decimal sign, or is empty.
func paceText(ctx context.Context, moves int, d time.Duration) string {
	if pace, ok := paceOf(moves, d); ok {
		return SiteOf(ctx).Language.printer.Sprintf("%.2f", pace)
	}
	return ""
}

// WriteTimesCSV writes a history, the earliest first, so that Excel opens it as UTF-8. Times are in seconds.
func WriteTimesCSV(ctx context.Context, w io.Writer, watch play.Stopwatch) error {
	seconds := func(d time.Duration) string {
		switch d {
		case 0:
			return ""
		case play.DNF:
			return stopwatchText(d)
		}
		return fmt.Sprintf("%.3f", d.Seconds())
	}
	pace := func(moves int, d time.Duration) string {
		if pace, ok := paceOf(moves, d); ok {
			return fmt.Sprintf("%.2f", pace)
		}
		return ""
	}
	const byteOrderMark = "\uFEFF"
	rows := [][]string{{
		byteOrderMark + tr(ctx, "Solve"), tr(ctx, "Date (UTC)"), tr(ctx, "Size"), tr(ctx, "Seconds"), tr(ctx, "Moves"),
		tr(ctx, "Tiles a second"), tr(ctx, "Average of %d", 5), tr(ctx, "Average of %d", 12),
	}}
	for i, t := range watch.Timings {
		rows = append(rows, []string{
			itoa(i + 1), t.At.UTC().Format(time.DateTime), gridText(watch.Sample.Game.Start), seconds(t.Time), itoa(t.Moves),
			pace(t.Moves, t.Time), seconds(t.Of5), seconds(t.Of12),
		})
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	return file.WriteAll(rows)
}

// A timesGraph is the latest of a history as SVG paths, in a box of 1000 by 100.
type timesGraph struct {
	singles, of5, of12 string
	fastest, slowest   time.Duration
}

func timesGraphOf(timings []play.Timing) (g timesGraph) {
	const mostPoints = 1000
	timings = timings[max(len(timings)-mostPoints, 0):]
	g.fastest = play.DNF
	for _, t := range timings {
		if t.Time != play.DNF {
			g.fastest, g.slowest = min(g.fastest, t.Time), max(g.slowest, t.Time)
		}
	}
	trace := func(joined bool, timeOf func(play.Timing) time.Duration) string {
		var path strings.Builder
		drawing := false
		for i, t := range timings {
			d := timeOf(t)
			if d == 0 || d == play.DNF {
				drawing = false
				continue
			}
			command := map[bool]string{false: "M", true: "L"}[drawing]
			height := float64(min(max(d, g.fastest), g.slowest)-g.fastest) / float64(max(g.slowest-g.fastest, 1))
			fmt.Fprintf(&path, "%s%.1f %.1fh.01", command, 1000*float64(i)/float64(max(len(timings)-1, 1)), 100-100*height)
			drawing = joined
		}
		return path.String()
	}
	g.singles = trace(false, func(t play.Timing) time.Duration { return t.Time })
	g.of5 = trace(true, func(t play.Timing) time.Duration { return t.Of5 })
	g.of12 = trace(true, func(t play.Timing) time.Duration { return t.Of12 })
	return g
}
