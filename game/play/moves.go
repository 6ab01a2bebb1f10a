package play

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"pintu/game"
)

// NoVersion stands for a version that the sender did not give.
const NoVersion = -1

// Moves is one request's moves.
type Moves struct {
	Actor
	Moves []game.Move
	// Client names one loaded page, and Seq numbers the first move there. With Seq zero, moves are simply applied.
	Client string
	Seq    int64
	// Version is that of the sender's screen, or [NoVersion].
	Version int
	// Pasted marks the game, so that it sets no record. Pasted moves apply all together or not at all.
	Pasted bool
}

// Move applies moves and returns once they are durable. A forbidden move changes
// nothing and the rest still apply; text that is no move fails the whole request.
func (s *Service) Move(ctx context.Context, m Moves) (Table, error) {
	at, err := s.seatPlayer(ctx, m.Actor)
	if err != nil {
		return Table{}, err
	}
	if err := m.check(at); err != nil {
		return Table{}, err
	}
	var t turn
	before, after, err := s.commit(ctx, at.live, func(d *draft) error {
		t = turn{Moves: m, at: at, client: clientKey(m.Player, m.Client)}
		return t.play(d)
	})
	if err != nil {
		return Table{}, err
	}
	table, err := s.table(ctx, at, after)
	table.Notice, table.Refused = t.notice, t.refused
	if m.Version == before.Version {
		table.Base = before
	}
	return table, err
}

func (m Moves) check(at seating) error {
	if len(m.Moves) == 0 {
		return game.Refuse(game.Malformed, "The request holds no move.")
	}
	total := 0
	for _, move := range m.Moves {
		steps, err := 1, error(nil)
		switch {
		case (m.Pasted || move == game.Pause) && at.Role != game.Host, move == game.Restart && !at.Role.Restarts():
			err = errOnlyHost
		case !move.IsCommand():
			steps, err = at.live.mode.Steps(move)
		}
		if err != nil {
			return err
		}
		if total += steps; total > game.MaxRequestSteps {
			return game.TooManySteps()
		}
	}
	return nil
}

// clientKey includes the player, so that nobody can use up another's numbers.
func clientKey(player, client string) int64 {
	sum := sha256.Sum256([]byte(player + " " + client))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// A turn is one attempt at playing a request on the latest board.
type turn struct {
	Moves
	at     seating
	client int64

	notice  game.Text
	refused bool
}

func (t *turn) play(d *draft) error {
	// A tap counts as one step but may take a search, so the work needs a limit of its own.
	const longestWork = 10 * time.Second
	entry := game.Entry{Seat: t.at.Seat, At: now(), Client: t.client}
	used, untouched := t.at.live.seqs[t.client], *d
	for i, move := range t.Moves.Moves {
		if t.Seq > 0 {
			if entry.Seq = t.Seq + int64(i); entry.Seq <= used {
				continue
			}
		}
		if time.Since(entry.At) > longestWork {
			return game.TooManySteps()
		}
		entry.Move = move
		if overtaken, err := t.playOne(d, entry); err != nil {
			return err
		} else if overtaken {
			break
		}
	}
	if t.Pasted && t.refused {
		*d = untouched
	}

	if n := len(d.played); n > 0 {
		used = d.played[n-1].Entry.Seq
	}
	// A solved game refuses every move for good, so it has no need of their numbers.
	if last := t.Seq + int64(len(t.Moves.Moves)) - 1; t.Seq > 0 && last > used && !d.Solved() {
		entry.Move, entry.Seq = game.Skipped, last
		_, err := d.play(entry)
		return err
	}
	return nil
}

func (t *turn) playOne(d *draft, entry game.Entry) (overtaken bool, err error) {
	trial := *d
	if t.Pasted {
		// If the game is solved, the move below is refused for the same reason.
		_, _ = trial.play(game.Entry{Move: game.Pasted, Seat: entry.Seat, At: entry.At})
	}
	out, err := trial.play(entry)
	switch {
	case game.KindOf(err) == game.Illegal:
		if text := game.TextOf(err); !text.IsZero() && !d.Solved() {
			t.notice, t.refused = text, true
		}
		return false, nil
	case err != nil:
		return false, err
	case t.isOvertaken(out.Touched):
		t.notice, t.refused = game.Say("Someone got there first, so your move was not made."), true
		return true, nil
	}
	*d = trial
	if !out.Notice.IsZero() {
		t.notice = out.Notice
	}
	return false, nil
}

// isOvertaken reports whether another client has touched the cells since the sender's version.
func (t *turn) isOvertaken(cells []int) bool {
	if t.Version == NoVersion {
		return false
	}
	unseen := func(last touch) bool { return last.version > t.Version && last.client != t.client }
	for _, cell := range cells {
		if unseen(t.at.live.touches[cell]) || unseen(t.at.live.touchedAll) {
			return true
		}
	}
	return false
}
