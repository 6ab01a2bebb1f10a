package game

// A Film is a line of moves that can be looked at after any step.
type Film struct {
	steps       []Move
	checkpoints []Position
}

// NewFilm plays a line from its first position, a step at a time where the mode can unroll its moves.
func NewFilm(mode Mode, first Position, line []Move) (*Film, error) {
	film := &Film{steps: line, checkpoints: []Position{first}}
	if unroller, ok := mode.(Unroller); ok {
		film.steps = nil
		for _, move := range line {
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
