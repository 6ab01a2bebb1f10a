package play

import (
	"context"
	"errors"

	"pintu/game"
	"pintu/game/play/internal/advice"
)

// A Hint is the next move, or the way back from a position that cannot be solved.
type Hint struct {
	Move game.Move
	// Step is what the move would do.
	Step game.Step
	// Back is set in place of a move: so many undos lead to a position known to be solvable.
	// It is negative where none is known, and a restart is the only way.
	Back int
}

// A HintRequest asks for the next move.
type HintRequest struct {
	Actor
	// Play also makes the move, as "Show me" does.
	Play bool
	// Version is that of the sender's screen, or [NoVersion].
	Version int
}

// Hint counts a hint and shows it. Where there is none, the table's notice says why.
func (s *Service) Hint(ctx context.Context, r HintRequest) (Table, error) {
	seat := s.seatPlayer
	if r.Play {
		seat = s.seatHost
	}
	at, err := seat(ctx, r.Actor)
	if err != nil {
		return Table{}, err
	}
	if err := s.checkHints(ctx, at.stored()); err != nil {
		return Table{}, err
	}
	asked := at.board()
	if asked.Solved() {
		return s.table(ctx, at, asked)
	}

	found, err := s.adviser.Advise(ctx, asked.Match)
	if err != nil {
		return s.withoutHint(ctx, at, r, found, err)
	}
	hint := &Hint{Move: found.Moves[0]}
	after, err := at.live.Append(ctx, func(latest game.Match) (entries []game.Entry, err error) {
		if latest.Last != asked.Last {
			return nil, errMovedOn
		}
		note, _ := latest.HintNote(hint.Move, found.Note())
		entries = []game.Entry{{Move: game.Hinted, Seat: at.Seat, At: s.now(), Note: note}}
		if r.Play {
			entries = append(entries, game.Entry{Move: hint.Move, Seat: at.Seat, At: entries[0].At})
		}
		hint.Step, err = latest.Position().Apply(hint.Move)
		if err == nil && r.Play && s.handsAround(at).Forbid(latest.Position(), hint.Step.Touched) {
			return nil, errInHand
		}
		return entries, err
	})
	if err != nil {
		return s.withoutHint(ctx, at, r, found, orMissing(err, ErrNoGame))
	}
	table, err := s.table(ctx, at, s.boardOf(after))
	table.BuildOn(r.Version)
	if !r.Play {
		table.Hint = hint
	}
	return table, err
}

var (
	errMovedOn = errors.New("the board changed during the search")
	errInHand  = errors.New("another player holds the piece")
)

func (s *Service) withoutHint(ctx context.Context, at seating, r HintRequest, found advice.Advice, why error) (Table, error) {
	table, err := s.table(ctx, at, at.board())
	table.BuildOn(r.Version)
	switch {
	case found.Hopeless:
		table.Notice = game.Say("This level cannot be solved, even from its start.")
	case errors.Is(why, game.ErrUnsolvable):
		table.Hint = &Hint{Back: found.Back}
	case errors.Is(why, game.ErrGaveUp):
		table.Notice = game.Say("I could not find a way in time. There may still be one.")
	case errors.Is(why, errMovedOn):
		table.Notice = game.Say("The board changed while I was thinking. Ask again.")
	case errors.Is(why, errInHand):
		table.Notice = game.Say("That piece is in someone else’s hand.")
	default:
		return Table{}, why
	}
	return table, err
}

// standingHint is a seat's last hint, for as long as nothing that it depends on has changed.
func standingHint(board *Board, seat int) *Hint {
	last := board.LastHint(seat)
	if last == "" {
		return nil
	}
	step, err := board.Position().Apply(last)
	if err != nil {
		return nil
	}
	return &Hint{Move: last, Step: step}
}

// TakeBack undoes moves until the game is no longer plainly lost. version is that of the sender's screen.
func (s *Service) TakeBack(ctx context.Context, a Actor, version int) (Table, error) {
	at, err := s.seatPlayer(ctx, a)
	if err != nil {
		return Table{}, err
	}
	_, err = at.live.Append(ctx, func(match game.Match) (undos []game.Entry, err error) {
		undo := game.Entry{Move: game.Undo, Seat: at.Seat, At: s.now()}
		for lost := game.Lost(match.Position()) && !game.Lost(match.First()); lost && len(undos) < game.MaxRequestSteps; {
			before := match.Position()
			if match, _, err = match.Play(undo); err != nil {
				return nil, err
			}
			undos, lost = append(undos, undo), game.Unchanged(match.Position(), before) || game.Lost(match.Position())
		}
		return undos, nil
	})
	if err != nil && game.KindOf(err) != game.Illegal {
		return Table{}, orMissing(err, ErrNoGame)
	}
	notice := game.TextOf(err)
	table, err := s.table(ctx, at, at.board())
	table.Notice = notice
	table.BuildOn(version)
	return table, err
}

// Recall puts a hint that was just given back on the table, for a page that is loaded
// after it. It reveals nothing: the caller names the move.
func (t *Table) Recall(hint Hint) {
	if hint.Back != 0 {
		t.Hint = &Hint{Back: min(hint.Back, t.Length, game.MaxRequestSteps)}
		return
	}
	var err error
	if hint.Step, err = t.Position().Apply(hint.Move); err == nil && t.HintsHere > 0 {
		t.Hint = &hint
	}
}
