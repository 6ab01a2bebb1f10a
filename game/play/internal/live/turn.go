package live

import (
	"context"
	"encoding/json"
	"time"

	"pintu/game"
)

// A Request is moves that one page sends together.
type Request struct {
	Moves []game.Move
	// Ages is empty, or says of each move how long before Arrived it was made.
	Ages    []time.Duration
	Arrived time.Time
	Seat    int
	// Client is the page, and Seq numbers its first move. With Seq zero, moves are simply applied.
	Client, Seq int64
	// Formerly lists other keys that the page may have had. It is asked only if the log does not know Client.
	Formerly func() ([]int64, error)
	// Version is that of the board on which the moves were made, or negative. Seen are other pages whose moves lay on it.
	Version int
	Seen    []int64
	// Pasted moves apply all together or not at all.
	Pasted bool
	Hands  Hands
}

// A Report is what the sender of a request is told.
type Report struct {
	// Used is the client's highest move number.
	Used    int64
	Notice  game.Text
	Refused bool
}

// Play applies the moves that are new, allowed and uncontested, and returns once they are durable.
func (g *Game) Play(ctx context.Context, r Request) (*Board, Report, error) {
	var t turn
	board, err := g.commit(ctx, func(d *draft) (err error) {
		t = turn{Request: r, game: g}
		if t.Client, err = g.keyOf(r); err != nil {
			return err
		}
		t.Used, t.contest = g.seqs[t.Client], newContest(&g.ledger, t.Request)
		return t.play(ctx, d)
	})
	return board, t.Report, err
}

// keyOf finds the key under which the log knows a page.
func (g *Game) keyOf(r Request) (int64, error) {
	if r.Seq == 0 || r.Formerly == nil || len(g.seqs) == 0 || g.seqs[r.Client] > 0 {
		return r.Client, nil
	}
	former, err := r.Formerly()
	for _, key := range former {
		if g.seqs[key] > 0 {
			return key, err
		}
	}
	return r.Client, err
}

// A turn is one attempt at playing a request on the latest board.
type turn struct {
	Request
	Report
	game    *Game
	contest *contest
}

func (t *turn) play(ctx context.Context, d *draft) error {
	// A tap counts as one step but may take a search, so the work needs a limit of its own.
	const longestWork = 10 * time.Second
	began, untouched, usedBefore := time.Now(), *d, t.Used
	entry := game.Entry{Seat: t.Seat, At: later(t.game.latest, t.game.Board().Game.Created), Client: t.Client}
	for i, move := range t.Moves {
		if t.Seq > 0 {
			if entry.Seq = t.Seq + int64(i); entry.Seq <= t.Used {
				continue
			}
			t.Used = entry.Seq
		}
		if ctx.Err() != nil {
			return errInterrupted
		}
		if time.Since(began) > longestWork {
			return game.TooManySteps()
		}
		// An age is believed only as far back as the entry before.
		entry.Move, entry.At = move, later(entry.At, t.Arrived.Add(-t.age(i)))
		if err := t.playOne(d, entry); err != nil {
			return err
		}
	}
	if t.Pasted && (t.Refused || t.contest.dropped > 0) {
		*d = untouched
	}
	if lost := t.contest.toTell(); lost.Count > 0 {
		t.Notice, t.Refused = lost.notice(), true
	}
	// A solved game refuses every move for good, so it has no need of their numbers.
	if t.Used == usedBefore || d.Solved() {
		return nil
	}
	return t.skipUnplayed(d, entry)
}

func (t *turn) age(i int) time.Duration {
	if len(t.Ages) == 0 {
		return 0
	}
	return max(t.Ages[i], 0).Truncate(time.Millisecond)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// skipUnplayed logs the request's last number, unless a move has done so and there is no loss to remember.
func (t *turn) skipUnplayed(d *draft, last game.Entry) error {
	last.Move = game.Skipped
	if t.contest.dropped > 0 {
		note, err := json.Marshal(t.contest.loss())
		if err != nil {
			return err
		}
		last.Note = string(note)
	} else if n := len(d.played); n > 0 && d.played[n-1].Entry.Seq == last.Seq {
		return nil
	}
	_, err := d.play(last)
	return err
}

func (t *turn) playOne(d *draft, entry game.Entry) error {
	if t.contest.dropsCommand(entry.Move) {
		return nil
	}
	trial := *d
	if t.Pasted {
		// If the game is solved, the move below is refused for the same reason.
		_, _ = trial.play(game.Entry{Move: game.Pasted, Seat: entry.Seat, At: entry.At})
	}
	out, err := trial.play(entry)
	switch {
	case game.KindOf(err) == game.Illegal:
		if text := game.TextOf(err); !text.IsZero() && !d.Solved() && !t.contest.dropsForbidden(entry.Move) {
			t.Notice, t.Refused = text, true
		}
		return nil
	case err != nil:
		return err
	case !out.Yields && t.Hands.Forbid(d.Position(), out.Touched):
		t.contest.dropHeld(entry.Move, out.Touched)
		return nil
	case t.contest.drops(entry.Move, out.Touched):
		return nil
	}
	*d = trial
	// Pasted moves go on from their restart, whose notice would then be untrue.
	if !out.Notice.IsZero() && (!t.Pasted || !out.TouchedAll) {
		t.Notice = out.Notice
	}
	return nil
}
