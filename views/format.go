package views

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/play"
)

func clockText(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%02d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// resultText is a finished game's time, with tenths of a second under a minute.
func resultText(d time.Duration) string {
	if d >= time.Minute {
		return clockText(d)
	}
	return fmt.Sprintf("%s.%d", clockText(d), d%time.Second/(time.Second/10))
}

// elapsedText is a game's time so far, or its result.
func elapsedText(s game.Summary) string {
	if s.Solved {
		return resultText(s.Elapsed)
	}
	return clockText(s.Elapsed)
}

// gridText puts columns first, as sizes of pictures are written.
func gridText(start game.Start) string {
	return strconv.Itoa(start.Cols) + "×" + strconv.Itoa(start.Rows)
}

// styleOf builds an inline style from numbers alone, since templ's string styles let other properties through.
func styleOf[N int | float64](format string, numbers ...N) templ.SafeCSS {
	args := make([]any, len(numbers))
	for i, n := range numbers {
		args[i] = n
	}
	return templ.SafeCSS(fmt.Sprintf(format, args...))
}

// pictureStyle names a picture for the stylesheet. Its address holds only our own ids.
func pictureStyle(url string) templ.SafeCSS { return templ.SafeCSS("--picture:url(" + url + ");") }

func memberName(ctx context.Context, m game.Member) string {
	switch {
	case m.Name != "":
		return m.Name
	case m.Role == game.Host:
		return tr(ctx, "Host")
	}
	return tr(ctx, "Player %d", m.Seat+1)
}

// seatColour picks one of the stylesheet's colours for a seat.
func seatColour(seat int) string {
	const colours = 8
	return "seat-" + strconv.Itoa(max(seat, 0)%colours)
}

func itoa(n int) string { return strconv.Itoa(n) }

func entrantName(ctx context.Context, e play.Entrant) string {
	if e.Name == "" {
		return tr(ctx, "Player %d", e.Number)
	}
	return e.Name
}
