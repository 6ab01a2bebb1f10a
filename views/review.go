package views

import (
	"context"
	"slices"
	"strings"

	"pintu/game"
	"pintu/game/play"
)

// A reviewView is the view of a mode whose positions are [game.Measurer]s.
type reviewView interface {
	// distance names so many of the units in which the mode is measured.
	distance(n int) game.Text
	// better puts the scene's hint in a few words.
	better(context.Context, scene) string
	// flawless is said of a game with no mistake.
	flawless(context.Context) string
}

func reviewViewOf(r play.Review) reviewView { return modeViews[r.Game.Mode].(reviewView) }

// mostMistakes keeps the list of a very long game to a page that a phone can hold.
const mostMistakes = 1000

func stepURL(ctx context.Context, r play.Review, step int) string {
	return at(ctx, "/games/", r.Game.ID, "/review?step=", itoa(step))
}

// reviewSummary says what was found, and then what was not.
func reviewSummary(ctx context.Context, r play.Review) (sentences []string) {
	view, start := reviewViewOf(r), r.Distances[0]
	switch {
	case start.Lost:
		return []string{tr(ctx, "This level cannot be solved, even from its start.")}
	case start.Proven:
		sentences = append(sentences, tr(ctx, "The shortest way from the start is %s, proven.", view.distance(start.Moves)))
	case start.Moves >= 0:
		sentences = append(sentences, tr(ctx, "The shortest way that Pintu found from the start is %s.", view.distance(start.Moves)))
	}
	if r.Solved {
		sentences = append(sentences, tr(ctx, "This game took %s.", view.distance(len(r.Distances)-1)))
	}
	switch {
	case r.Steps == 0:
		sentences = append(sentences, tr(ctx, "No move has been made yet."))
	case len(r.Mistakes) == 0 && len(r.Doubts) == 0:
		sentences = append(sentences, view.flawless(ctx))
	case r.Over && len(r.Doubts) > 0:
		sentences = append(sentences, tr(ctx, "The search gave up on these moves, so nothing is proven there: %s.", doubtsText(r)))
	}
	return sentences
}

// doubtsText joins the last stretches into one where there are many.
func doubtsText(r play.Review) string {
	const most = 6
	doubts := slices.Clone(r.Doubts[:min(len(r.Doubts), most)])
	doubts[len(doubts)-1].Last = r.Doubts[len(r.Doubts)-1].Last
	var parts []string
	for _, doubt := range doubts {
		part := itoa(doubt.First)
		if doubt.Last > doubt.First {
			part += "–" + itoa(doubt.Last)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func mistakeText(ctx context.Context, r play.Review, m play.Mistake) string {
	cost := reviewViewOf(r).distance(m.Cost)
	switch {
	case m.Cost == 0 && m.Proven:
		return tr(ctx, "This push lost the level, proven.")
	case m.Cost == 0:
		return tr(ctx, "The level was lost by this push, or by an earlier one.")
	case m.Proven:
		return tr(ctx, "Cost %s, proven.", cost)
	}
	return tr(ctx, "May have cost %s.", cost)
}

func betterText(ctx context.Context, r play.Review, m play.Mistake) string {
	position, hint := r.Instead(m)
	if hint == nil {
		return ""
	}
	s := sceneOf(r.Game, position)
	s.hint = hint
	if m.From < m.Step-1 {
		return tr(ctx, "It could still be solved at move %d.", m.From+1) + " " + reviewViewOf(r).better(ctx, s)
	}
	return reviewViewOf(r).better(ctx, s)
}
