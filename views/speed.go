package views

import (
	"context"
	"fmt"
	"time"

	"pintu/game"
	"pintu/game/play"
)

func speedURL(ctx context.Context, rest string, start game.Start) string {
	return at(ctx, "/speed", rest, "?", valuesOf(game.GridFields(start.Rows, start.Cols)).Encode())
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
	if start.Fields.IsSpeed() {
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
