package views

import (
	"context"
	"fmt"
	"io"
	"time"

	"pintu/game/play"
)

// WriteTimesCSV writes a history, the earliest first. Times are in seconds.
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
	rows := [][]string{{
		tr(ctx, "Solve"), tr(ctx, "Date (UTC)"), tr(ctx, "Size"), tr(ctx, "Seconds"), tr(ctx, "Moves"),
		tr(ctx, "Tiles a second"), tr(ctx, "Average of %d", 5), tr(ctx, "Average of %d", 12),
	}}
	for i, t := range watch.Timings {
		rows = append(rows, []string{
			itoa(i + 1), t.At.UTC().Format(time.DateTime), gridText(watch.Sample.Game.Start), seconds(t.Time), itoa(t.Moves),
			pace(t.Moves, t.Time), seconds(t.Of5), seconds(t.Of12),
		})
	}
	return writeCSV(w, rows)
}
