package game

import "slices"

// A Film is a line of moves that can be looked at after any step.
type Film struct {
	steps       []Move
	checkpoints []Position
	// firsts holds the first step of each move of the line, where moves were unrolled.
	firsts []int
}

// NewFilm plays a line from its first position, a step at a time where the mode can unroll its moves.
func NewFilm(mode Mode, first Position, line []Move) (*Film, error) {
	film := &Film{steps: line, checkpoints: []Position{first}}
	if unroller, ok := mode.(Unroller); ok {
		film.steps = nil
		for _, move := range line {
			film.firsts = append(film.firsts, len(film.steps))
			film.steps = append(film.steps, unroller.Unroll(move)...)
		}
	}
	for from := 0; from+checkpointEvery <= len(film.steps); from += checkpointEvery {
		next, err := applyAll(film.checkpoints[len(film.checkpoints)-1], film.steps[from:from+checkpointEvery])
		if err != nil {
			return nil, err
		}
		film.checkpoints = append(film.checkpoints, next)
	}
	return film, nil
}

// Len counts the steps.
func (f *Film) Len() int { return len(f.steps) }

// Positions counts the positions held, for a cache's estimate of its size.
func (f *Film) Positions() int { return len(f.checkpoints) }

// At gives the position after n steps, from 0 to [Film.Len].
func (f *Film) At(n int) (Position, error) {
	return applyAll(f.checkpoints[n/checkpointEvery], f.steps[n-n%checkpointEvery:n])
}

// Step gives the step that leads on from the position after n steps.
func (f *Film) Step(n int) Move { return f.steps[n] }

// Origin finds the move of the line that holds the step after n steps, and that move's first step.
func (f *Film) Origin(n int) (move, first int) {
	if f.firsts == nil {
		return n, n
	}
	after, _ := slices.BinarySearch(f.firsts, n+1)
	return after - 1, f.firsts[after-1]
}

func applyAll(position Position, moves []Move) (Position, error) {
	for _, move := range moves {
		step, err := position.Apply(move)
		if err != nil {
			return nil, err
		}
		position = step.Next
	}
	return position, nil
}
