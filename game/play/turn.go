package play

import (
	"context"
	"encoding/json"
	"time"

	"pintu/game"
)

// A turn is one attempt at playing a request on the latest board.
type turn struct {
	Moves
	at      seating
	client  int64
	contest *contest

	// used is the client's highest move number.
	used    int64
	notice  game.Text
	refused bool
}

func newTurn(m Moves, at seating, client int64) *turn {
	return &turn{Moves: m, at: at, client: client, used: at.live.seqs[client], contest: newContest(m, at, client)}
}

func (t *turn) play(ctx context.Context, d *draft) error {
	// A tap counts as one step but may take a search, so the work needs a limit of its own.
	const longestWork = 10 * time.Second
	arrived, untouched, usedBefore := now(), *d, t.used
	entry := game.Entry{Seat: t.at.Seat, At: later(t.at.live.latest, t.at.stored().Created), Client: t.client}
	for i, move := range t.Moves.Moves {
		if t.Seq > 0 {
			if entry.Seq = t.Seq + int64(i); entry.Seq <= t.used {
				continue
			}
			t.used = entry.Seq
		}
		if ctx.Err() != nil {
			return errInterrupted
		}
		if time.Since(arrived) > longestWork {
			return game.TooManySteps()
		}
		// An age is believed only as far back as the entry before.
		entry.Move, entry.At = move, later(entry.At, arrived.Add(-t.age(i)))
		if err := t.playOne(d, entry); err != nil {
			return err
		}
	}
	if t.Pasted && (t.refused || t.contest.dropped > 0) {
		*d = untouched
	}
	if lost := t.contest.toTell(); lost.Count > 0 {
		t.notice, t.refused = lost.notice(), true
	}
	// A solved game refuses every move for good, so it has no need of their numbers.
	if t.used == usedBefore || d.Solved() {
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
			t.notice, t.refused = text, true
		}
		return nil
	case err != nil:
		return err
	case t.contest.drops(entry.Move, out.Touched):
		return nil
	}
	*d = trial
	// Pasted moves go on from their restart, whose notice would then be untrue.
	if !out.Notice.IsZero() && !(t.Pasted && out.TouchedAll) {
		t.notice = out.Notice
	}
	return nil
}
