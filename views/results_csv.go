package views

import (
	"cmp"
	"context"
	"io"
	"time"

	"pintu/game"
	"pintu/game/play"
)

// WriteResultsCSV writes a challenge's table.
func WriteResultsCSV(ctx context.Context, w io.Writer, t play.Standings) error {
	rows := [][]string{{
		tr(ctx, "Name"), tr(ctx, "Status"), tr(ctx, "Place"), tr(ctx, "Percent done"), tr(ctx, "Time"),
		tr(ctx, "Seconds"), tr(ctx, "Moves"), tr(ctx, "Hints"), tr(ctx, "Joined (UTC)"), tr(ctx, "Link"),
	}}
	// A set's table belongs to no game, and says which of its puzzles each row is about.
	ofSet, puzzles := t.Game != nil && t.Game.ID == "", map[int]string{}
	if ofSet {
		rows[0] = append(rows[0], tr(ctx, "Puzzle"))
	}
	for _, slot := range t.Slots {
		puzzles[slot.Number] = slotLabel(ctx, slot)
	}
	labels := labelsOf(t.Links)
	for _, e := range t.Rows {
		if e.Entry != "" && e.Slot == 0 {
			continue
		}
		status, place := tr(ctx, "Playing"), ""
		if e.Solved {
			status = tr(ctx, "Solved")
		} else if e.Revealed {
			status = tr(ctx, "asked to be shown")
		}
		if e.Place > 0 {
			place = itoa(e.Place)
		}
		rows = append(rows, []string{
			inertCell(entrantName(ctx, e)), status, place, itoa(percentDone(e.Summary)), clockText(e.Elapsed),
			itoa(int(e.Elapsed / time.Second)), itoa(e.Count), itoa(e.Hints), e.Joined.UTC().Format(time.DateTime),
			cmp.Or(labels[e.Link], public(ctx, "/s/", e.Link)),
		})
		if ofSet {
			rows[len(rows)-1] = append(rows[len(rows)-1], puzzles[e.Slot])
		}
	}
	return writeCSV(w, rows)
}

// labelsOf gives, by token, the labels that tell a link from all the others.
func labelsOf(links []game.Link) map[string]string {
	uses, labels := map[string]int{}, map[string]string{}
	for _, link := range links {
		uses[link.Label]++
	}
	for _, link := range links {
		if uses[link.Label] == 1 {
			labels[link.Token] = inertCell(link.Label)
		}
	}
	return labels
}
