package views

import (
	"context"
	"maps"
	"strings"

	"pintu/game"
)

// A briefing is what the scripts need to show a move before its answer. It comes with the page alone.
type briefing struct {
	Facts      any  `json:"facts"`
	Race       bool `json:"race"`
	CanUndo    bool `json:"canUndo"`
	UnderWayAt int  `json:"underWayAt"`
	// One and Many word each tally for 1 and for any other number, which stands at {n}, or ungrouped at {digits}.
	One  map[string]string `json:"one"`
	Many map[string]string `json:"many"`
	// Words say why input is refused.
	Words map[string]string `json:"words"`
}

func briefingOf(ctx context.Context, p Page) briefing {
	first := sceneOf(p.Game, p.First())
	tallies := func(n int) map[string]string {
		all := map[string]string{"moves": tr(ctx, "%d moves", n)}
		maps.Copy(all, p.view().tallies(ctx, first, n))
		return all
	}
	// No other figure in a tally is this large.
	const stranger = 98765
	many := tallies(stranger)
	for name, text := range many {
		many[name] = strings.Replace(text, say(ctx, game.Text{Format: "%d", Args: []any{stranger}}), "{n}", 1)
	}
	return briefing{
		Facts: p.view().facts(first), Race: p.Game.Race && !p.Game.Casual, CanUndo: p.CanUndo(), UnderWayAt: underWayAt, One: tallies(1), Many: many,
		Words: map[string]string{
			"unknown": tr(ctx, "Only Pintu knows where that leads, and it cannot be reached. Try again once the connection is back."),
			"waiting": tr(ctx, "One moment: the board is catching up with your last move."),
			"stalled": tr(ctx, "Only Pintu knows how the board looks now, so play goes on once the connection is back."),
			"undo":    tr(ctx, "There is nothing to undo."),
			"redo":    tr(ctx, "There is nothing to redo."),
			"restart": tr(ctx, "This is the start already."),
		},
	}
}
