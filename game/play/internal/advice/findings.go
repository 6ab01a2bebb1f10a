package advice

import "pintu/game"

// Findings are what a [Study] knows so far. Steps count as in its film.
type Findings struct {
	// Distances follows the game, with an item wherever it changed for a search.
	Distances []Distance
	Mistakes  []Mistake
	// Doubts are the stretches in which a mistake may be missing, or unfairly marked.
	Doubts []Stretch
	// Sittings counts the searches so far, and Over is set once there will be no more.
	Sittings int
	Over     bool
}

// A Distance is how far from the goal a game was after so many steps.
type Distance struct {
	Step int
	// Moves is the length of the shortest way known, or negative.
	Moves        int
	Proven, Lost bool
}

// A Mistake is a step that led away from the goal, or lost the game.
type Mistake struct {
	// Step counts from 1.
	Step int
	// Better is a move, if one is known, to make after From steps instead.
	From   int
	Better game.Move
	// Cost is how much longer it made the game. It is zero where the game was lost.
	Cost   int
	Proven bool
}

// A Stretch is steps, counted from 1, of which the last is included.
type Stretch struct{ First, Last int }

// Findings gives a copy of what is known.
func (s *Study) Findings() Findings {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := Findings{Sittings: s.sittings, Over: s.over()}
	for _, at := range s.stops {
		distance := Distance{Step: at.step, Moves: at.upper, Proven: at.settled(), Lost: at.lost}
		if at.upper == unknown {
			distance.Moves = -1
		}
		f.Distances = append(f.Distances, distance)
	}
	if s.reverser != nil {
		s.findDetours(&f)
	} else {
		s.findLoss(&f)
	}
	return f
}

func (s *Study) findDetours(f *Findings) {
	for i, after := range s.stops[1:] {
		before := s.stops[i]
		provenWorse, provenBetter := after.lower > before.upper, before.lower > after.upper
		// A position that nobody searched from is far only because nothing is known of it.
		if provenWorse || after.upper > before.upper && after.searches > 0 {
			f.Mistakes = append(f.Mistakes, Mistake{
				Step: after.step, From: before.step, Better: before.onward, Cost: after.upper - before.upper + 1, Proven: provenWorse,
			})
		}
		switch n := len(f.Doubts); {
		case provenWorse || provenBetter:
		case n > 0 && f.Doubts[n-1].Last == before.step:
			f.Doubts[n-1].Last = after.step
		default:
			f.Doubts = append(f.Doubts, Stretch{after.step, after.step})
		}
	}
}

func (s *Study) findLoss(f *Findings) {
	first, end := s.doubt()
	if last := s.stops[min(end, len(s.stops)-1)].step; first < end && last > 0 {
		f.Doubts = []Stretch{{s.stops[max(first, 1)].step, last}}
	}
	if end == 0 || end == len(s.stops) {
		return
	}
	loss := Mistake{Step: s.stops[end].step, Proven: first == end}
	if first > 0 {
		loss.From, loss.Better = s.stops[first].step-1, s.stops[first-1].onward
	}
	f.Mistakes = []Mistake{loss}
}
