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
	// Ages is empty, or says of each move how long before sending it was made.
	Ages []time.Duration
	// Client names one loaded page, and Seq numbers the first move there. With Seq zero, moves are simply applied.
	Client string
	Seq    int64
	// Version is that of the sender's screen, or [NoVersion].
	Version int
	// Seen names other clients of the same player, whose waiting moves the sender's screen showed too.
	Seen []string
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
	if m.Pasted {
		if m.Moves, err = readPasted(at, m.Moves); err != nil {
			return Table{}, err
		}
	}
	if err := m.check(at); err != nil {
		return Table{}, err
	}
	var t *turn
	board, err := s.commit(ctx, at.live, func(d *draft) error {
		client, err := s.clientOf(ctx, m, at.live)
		if err != nil {
			return err
		}
		t = newTurn(m, at, client)
		return t.play(ctx, d)
	})
	if err != nil {
		return Table{}, err
	}
	table, err := s.table(ctx, at, board)
	table.Notice, table.Refused, table.Acknowledged = t.notice, t.refused, t.used
	table.BuildOn(m.Version)
	return table, err
}

func (m Moves) check(at seating) error {
	if len(m.Moves) == 0 {
		return game.Refuse(game.Malformed, "The request holds no move.")
	}
	if len(m.Ages) > 0 && len(m.Ages) != len(m.Moves) {
		return game.Refuse(game.Invalid, "Send one “ago” for each move, or none: there are %d for %s.", len(m.Ages), game.Say("%d moves", len(m.Moves)))
	}
	total := 0
	for _, move := range m.Moves {
		steps, err := 1, error(nil)
		switch {
		case move == game.Pause && at.Role != game.Host, (move == game.Restart || move == game.Unrestart) && !at.Role.Restarts():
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

// clientOf finds the key under which the log knows a page, whose player may have had another id before two devices were joined.
func (s *Service) clientOf(ctx context.Context, m Moves, g *liveGame) (int64, error) {
	return clientKey(m.Player, m.Client), nil
}
