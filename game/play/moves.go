package play

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"pintu/game"
	"pintu/game/play/internal/live"
)

// NoVersion stands for a version that the sender did not give.
const NoVersion = -1

// Moves is one request's moves.
type Moves struct {
	Actor
	Moves []game.Move
	// Ages is empty, or says of each move how long before sending it was made.
	Ages []time.Duration
	// Sent is when they were sent, by this server's clock as the page has kept it, or zero. It takes the line's jitter out of the ages.
	Sent time.Time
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
	request := s.requestOf(ctx, m, at.Seat)
	request.Hands = s.handsAround(at)
	board, report, err := at.live.Play(ctx, request)
	if err != nil {
		return Table{}, orMissing(err, ErrNoGame)
	}
	table, err := s.table(ctx, at, s.boardOf(board))
	table.Notice, table.Refused, table.Acknowledged = report.Notice, report.Refused, report.Used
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
			steps, err = at.live.Mode.Steps(move)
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

func (s *Service) requestOf(ctx context.Context, m Moves, seat int) live.Request {
	r := live.Request{
		Moves: m.Moves, Ages: m.Ages, Arrived: s.now(), Seat: seat,
		Client: clientKey(m.Player, m.Client), Seq: m.Seq, Version: m.Version, Pasted: m.Pasted,
	}
	const longestJourney = 10 * time.Second
	if journey := r.Arrived.Sub(m.Sent); journey > 0 && journey < longestJourney {
		r.Arrived = m.Sent
	}
	for _, other := range m.Seen {
		r.Seen = append(r.Seen, clientKey(m.Player, other))
	}
	// A page's player had another id before two devices were joined.
	r.Formerly = func() (keys []int64, err error) {
		players, err := s.store.FormerPlayers(ctx, m.Player)
		for _, player := range players {
			keys = append(keys, clientKey(player, m.Client))
		}
		return keys, err
	}
	return r
}
