package play

import (
	"context"
	"fmt"
	"slices"

	"pintu/game"
	"pintu/game/play/internal/advice"
)

// ErrNoReview refuses the review of a mode that has none.
var ErrNoReview = game.Refuse(game.Conflict, "This kind of puzzle has no review.")

// A Review is a step of a game's replay, with what searches have found of the whole.
type Review struct {
	Frame
	advice.Findings
	// Solved is set where the game ended in a win.
	Solved bool
	film   *game.Film
}

// The parts of a [Review].
type (
	// A Mistake is a step that led away from the goal, or lost the game.
	Mistake = advice.Mistake
	// A Distance is how far from the goal a game was after so many steps.
	Distance = advice.Distance
)

// A ReviewRequest asks for a step of a review.
type ReviewRequest struct {
	Actor
	Seek
	// Sittings is how many searches it should have had, of which one request makes at most one.
	Sittings int
}

// OffersReview reports whether a player may review a game as it stands.
func (t Table) OffersReview() bool { return checkReview(t.Board, t.Role) == nil }

func checkReview(board *Board, role game.Role) error {
	_, measurable := board.First().(game.Measurer)
	switch {
	case !measurable:
		return ErrNoReview
	case board.Solved():
		return nil
	// Another try would show a mystery's picture.
	case board.Game.Mystery, board.Game.Race && !board.Game.Gift && board.Game.Occasion != game.DaySet:
		return game.Refuse(game.Conflict, "This game can be reviewed once it is finished.")
	case !role.Plays():
		return errOnlyWatching
	}
	return nil
}

// study finds the analysis of a game as it stands.
func (s *Service) study(ctx context.Context, a Actor) (seating, *Board, *advice.Study, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return at, nil, nil, err
	}
	board := at.board()
	if err := checkReview(board, at.Role); err != nil {
		return at, nil, nil, err
	}
	// Hints and pauses leave the line as it was.
	study, err := s.adviser.Study(fmt.Sprint(a.Game, board.Count(), board.Last), at.live.Mode, board.Match)
	return at, board, study, err
}

// Review looks for a game's mistakes. On an unfinished game it counts as a hint, once for each position.
func (s *Service) Review(ctx context.Context, r ReviewRequest) (Review, error) {
	at, board, study, err := s.study(ctx, r.Actor)
	if err != nil {
		return Review{}, err
	}
	if err := s.adviser.Deepen(ctx, study, r.Sittings); err != nil {
		return Review{}, err
	}
	review := Review{Findings: study.Findings(), Solved: board.Solved(), film: study.Film}
	if r.Sittings > 0 {
		if err := s.countReview(ctx, at, board); err != nil {
			return Review{}, err
		}
	}
	review.Frame, err = s.frameWithMover(ctx, board, study.Film, r.Seek)
	if i := slices.IndexFunc(review.Mistakes, func(m Mistake) bool { return m.From == review.Step }); i >= 0 && err == nil && (r.Sittings > 0 || isPaidFor(board)) {
		_, review.Better = review.Instead(review.Mistakes[i])
	}
	return review, err
}

func reviewNote(match game.Match) (note string, counts bool) { return match.HintNote("", "") }

// isPaidFor reports whether a game's better moves may be shown: it is over, or its review has been counted.
func isPaidFor(board *Board) bool {
	_, counts := reviewNote(board.Match)
	return board.Solved() || !counts
}

func (s *Service) countReview(ctx context.Context, at seating, board *Board) error {
	if isPaidFor(board) {
		return nil
	}
	note, _ := reviewNote(board.Match)
	_, err := at.live.Append(ctx, func(latest game.Match) ([]game.Entry, error) {
		if _, isNew := reviewNote(latest); !isNew || latest.Solved() {
			return nil, nil
		}
		return []game.Entry{{Move: game.Hinted, Seat: at.Seat, At: s.now(), Note: note}}, nil
	})
	return orMissing(err, ErrNoGame)
}

// Instead gives the better move for a mistake and the position to make it in, or nil where none is known.
func (r Review) Instead(m Mistake) (game.Position, *Hint) {
	position, err := r.film.At(m.From)
	if err != nil || m.Better == "" {
		return nil, nil
	}
	step, err := position.Apply(m.Better)
	if err != nil {
		return nil, nil
	}
	return position, &Hint{Move: m.Better, Step: step}
}

// Retry gives the player a new game with so many steps of another played already. It sets no record.
func (s *Service) Retry(ctx context.Context, a Actor, steps int) (string, error) {
	at, board, study, err := s.study(ctx, a)
	if err != nil {
		return "", err
	}
	if steps < 0 || steps >= study.Film.Len() {
		return "", game.Refuse(game.Conflict, "The game has changed, and no longer has that move. Review it again.")
	}
	if err := s.countReview(ctx, at, board); err != nil {
		return "", err
	}
	g := board.Game
	d := s.copyOf(Deal{Game: &game.Game{Mode: g.Mode, Picture: g.Picture, Aspect: g.Aspect, Start: g.Start}, Position: board.First()}, NewID())
	if g.Picture != "" {
		if d.Picture, err = s.Picture(ctx, g.Picture); err != nil {
			return "", err
		}
	}
	if err := s.store.CreateRoom(ctx, d.toStore(), a.Player, d.upload()); err != nil {
		return "", err
	}

	whole, first := study.Film.Origin(steps)
	moves := append([]game.Move{game.Pasted}, board.Line()[:whole]...)
	for n := first; n < steps; n++ {
		moves = append(moves, study.Film.Step(n))
	}
	if steps > 0 {
		moves = append(moves, game.Away)
	}
	entries := make([]game.Entry, len(moves))
	for i, move := range moves {
		entries[i] = game.Entry{Move: move, At: d.Game.Created}
	}
	copied, err := s.live(ctx, d.Game.ID, 0)
	if err == nil {
		_, err = copied.Append(ctx, func(game.Match) ([]game.Entry, error) { return entries, nil })
	}
	return d.Game.ID, err
}
