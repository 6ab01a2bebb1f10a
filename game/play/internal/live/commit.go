package live

import (
	"context"
	"errors"

	"pintu/game"
	"pintu/game/internal/store"
)

// ErrFull refuses entries past [game.MaxGameSteps].
var ErrFull = game.Refuse(game.TooLarge, "This game has reached its limit of %d moves. Start a fresh one to play on.", game.MaxGameSteps)

// A draft is entries played on a board but not yet stored.
type draft struct {
	game.Match
	played []played
}

type played struct {
	game.Outcome
	version int
	// after is nil for all but the latest few.
	after *game.Match
}

func (d *draft) play(entry game.Entry) (game.Outcome, error) {
	next, out, err := d.Play(entry)
	if err != nil {
		return out, err
	}
	if old := len(d.played) - keptVersions; old >= 0 {
		d.played[old].after = nil
	}
	d.Match, d.played = next, append(d.played, played{out, next.Version, &next})
	return out, nil
}

// Append logs the entries that write gives for the latest match, all or none.
func (g *Game) Append(ctx context.Context, write func(game.Match) ([]game.Entry, error)) (*Board, error) {
	return g.commit(ctx, func(d *draft) error {
		entries, err := write(d.Match)
		for i := 0; i < len(entries) && err == nil; i++ {
			_, err = d.play(entries[i])
		}
		return err
	})
}

// commit stores what fill plays on the latest board, and only then shows it and tells
// the watchers. fill runs again if another server got there first.
func (g *Game) commit(ctx context.Context, fill func(*draft) error) (*Board, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for ctx.Err() == nil {
		before := g.Board()
		d := draft{Match: before.Match}
		if err := fill(&d); err != nil || len(d.played) == 0 {
			return before, err
		}
		if d.Steps > game.MaxGameSteps {
			return nil, ErrFull
		}
		entries := make([]game.Entry, len(d.played))
		for i, p := range d.played {
			entries[i] = p.Entry
		}
		err := g.cache.config.Store.Append(ctx, before.Game, entries, d.Summary(entries[len(entries)-1].At))
		if err == nil {
			return g.publish(&d), nil
		}
		if !errors.Is(err, store.ErrStale) {
			return nil, err
		}
		if err := g.catchUp(ctx); err != nil {
			return nil, err
		}
		if g.Board().Length == before.Length {
			g.cache.drop(g.id)
			return nil, store.ErrNotFound
		}
	}
	return nil, errInterrupted
}

func (g *Game) publish(d *draft) *Board {
	before := g.Board()
	past := before.past
	for _, p := range d.played {
		if g.note(p.Outcome, p.version); p.after != nil {
			past = withVersion(past, p.after)
		}
	}
	board := g.show(before.Game, &d.Match, past)
	g.cache.config.Grew(board, true)
	return board
}
