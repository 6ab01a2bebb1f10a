package advice

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"sort"
	"sync"
	"time"

	"pintu/game"
)

const (
	// sitting leaves time to deliver the first findings within two seconds.
	sitting = 1500 * time.Millisecond
	// mostSittings is when a study gives up on what it has not proven.
	mostSittings = 6
	// A sweep gives each position four times as long as the one before did.
	firstSlice, lastSweep = 6 * time.Millisecond, 4
	// unknown is the upper bound of a distance where no way is known.
	unknown = math.MaxInt32
)

// A Study closes in on how far from the goal each position of a game was.
type Study struct {
	// Film never changes.
	Film *game.Film

	// searching is held for a sitting, and mu never during a search, so that the replay can be watched meanwhile.
	searching, mu sync.Mutex
	stops         []stop
	reverser      game.Reverser
	sittings      int
	// The search for the move that lost the game has made so many probes, and given up in so many.
	probes, failures int
	// The sweeps have come this far.
	sweep, turn int
}

// A stop is a position that differs, for a search, from the one before.
type stop struct {
	// step counts the film's steps up to it.
	step int
	// Its distance lies within these bounds, and onward is the first move of a way as short as upper.
	lower, upper int
	onward       game.Move
	lost         bool
	searches     int
}

func (s stop) settled() bool { return s.lost || s.lower == s.upper }

// Study finds the study of a game's line by its name, or begins one. Its positions must be [game.Measurer]s.
func (a *Adviser) Study(name string, mode game.Mode, match game.Match) (*Study, error) {
	if study, ok := a.studies.Get(name); ok {
		return study, nil
	}
	position := match.First()
	film, err := game.NewFilm(mode, position, match.Line())
	if err != nil {
		return nil, err
	}
	s := &Study{Film: film, stops: []stop{{upper: unknown}}}
	s.reverser, _ = position.(game.Reverser)
	for n := range film.Len() {
		step, err := position.Apply(film.Step(n))
		if err != nil {
			return nil, err
		}
		if !game.Unchanged(step.Next, position) {
			s.stops = append(s.stops, stop{step: n + 1, upper: unknown})
		}
		position = step.Next
	}
	if position.Solved() {
		s.learn(len(s.stops)-1, position, game.Route{Shortest: true})
	}
	s.lose(sort.Search(len(s.stops), func(i int) bool {
		position, err := film.At(s.stops[i].step)
		return err == nil && game.Lost(position)
	}))
	a.keep(name, s)
	return s, nil
}

// keep makes room by the length of the games, since the longest takes 20 MB.
func (a *Adviser) keep(name string, study *Study) {
	const mostSteps = 2 * game.MaxGameSteps
	steps := study.Film.Len()
	for _, kept := range a.studies.Values() {
		// The cache leaves nil in the place of one that has expired.
		if kept != nil {
			steps += kept.Film.Len()
		}
	}
	for steps > mostSteps {
		_, oldest, ok := a.studies.RemoveOldest()
		if !ok {
			break
		}
		steps -= oldest.Film.Len()
	}
	a.studies.Add(name, study)
}

// Deepen gives a study another sitting, if it has had fewer than so many and has more to find.
func (a *Adviser) Deepen(ctx context.Context, s *Study, sittings int) error {
	if !s.isDue(sittings) {
		return nil
	}
	return a.inTurn(ctx, sitting, func(limited context.Context) (err error) {
		s.searching.Lock()
		defer s.searching.Unlock()
		if !s.isDue(sittings) {
			return nil
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		for limited.Err() == nil && err == nil {
			at, slice := s.nextSearch()
			if at < 0 {
				break
			}
			err = s.search(limited, at, slice)
		}
		if ctx.Err() == nil {
			s.sittings++
		}
		return err
	})
}

func (s *Study) isDue(sittings int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.sittings < sittings && !s.over()
}

func (s *Study) over() bool {
	return s.sittings >= mostSittings || s.sweep > lastSweep || !slices.ContainsFunc(s.stops, func(at stop) bool { return !at.settled() })
}

// doubt gives the stops of which it is not known whether they can be solved, from the first to before the end.
func (s *Study) doubt() (first, end int) {
	first = sort.Search(len(s.stops), func(i int) bool { return s.stops[i].upper == unknown })
	return first, sort.Search(len(s.stops), func(i int) bool { return s.stops[i].lost })
}

// nextSearch chooses a stop, or -1. The move that lost the game comes before any distance.
func (s *Study) nextSearch() (at int, slice time.Duration) {
	const firstProbe, mostFailures = 60 * time.Millisecond, 10
	if first, end := s.doubt(); first < end && s.reverser == nil && s.failures < mostFailures {
		// Most games are lost late or not at all, so the probes take turns between the end and the middle.
		target := []int{end - 1, (first + end) / 2}[s.probes%2]
		s.probes++
		at = first
		for i := first; i < end; i++ {
			fewer := s.stops[at].searches - s.stops[i].searches
			if fewer > 0 || fewer == 0 && abs(i-target) < abs(at-target) {
				at = i
			}
		}
		return at, firstProbe << (s.failures / 2)
	}
	width := bits.Len(uint(len(s.stops)))
	for ; s.sweep <= lastSweep; s.sweep, s.turn = s.sweep+1, 0 {
		for s.turn < 1<<width {
			// Counting with the bits reversed covers a long game coarsely first, and then ever more finely.
			at = int(bits.Reverse(uint(s.turn)) >> (bits.UintSize - width))
			if s.turn++; at < len(s.stops) && !s.stops[at].settled() {
				// A long way takes longer to find, and the start, of which most is said, has no bound yet.
				const perMove, longest = 30 * time.Microsecond, 120 * time.Millisecond
				least := min(time.Duration(s.stops[at].upper)*perMove, longest)
				return at, max(firstSlice<<(2*s.sweep), least)
			}
		}
	}
	return -1, 0
}

func abs(n int) int { return max(n, -n) }

// search is called with mu held, and lets go of it meanwhile.
func (s *Study) search(ctx context.Context, at int, slice time.Duration) error {
	position, err := s.Film.At(s.stops[at].step)
	if err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, slice)
	defer cancel()
	route, err := func() (game.Route, error) {
		s.mu.Unlock()
		defer s.mu.Lock()
		return position.(game.Measurer).Measure(limited)
	}()
	// One that the sitting's end cut short says nothing of how hard its position is.
	if ctx.Err() == nil {
		s.stops[at].searches++
	}
	switch {
	case errors.Is(err, game.ErrUnsolvable):
		s.lose(at)
	case errors.Is(err, game.ErrGaveUp):
		s.failures++
	case err != nil:
		return err
	default:
		s.learn(at, position, route)
	}
	return nil
}

func (s *Study) lose(from int) {
	for i := from; i < len(s.stops); i++ {
		s.stops[i].lost = true
	}
}

// learn takes in a route, for its own stop and for those that the player reached by following it.
func (s *Study) learn(at int, position game.Position, route game.Route) {
	for moves := route.Moves; ; at, moves = at+1, moves[1:] {
		here := &s.stops[at]
		if route.Shortest {
			here.lower = len(moves)
		}
		if len(moves) < here.upper {
			if here.upper = len(moves); len(moves) > 0 {
				here.onward = moves[0]
			}
		}
		s.spread(at)
		if len(moves) == 0 || at+1 == len(s.stops) {
			return
		}
		advised, err := position.Apply(moves[0])
		if err != nil {
			return
		}
		if position, err = s.Film.At(s.stops[at+1].step); err != nil || position.(game.Searcher).Key() != advised.Next.(game.Searcher).Key() {
			return
		}
	}
}

// spread carries a stop's bounds to its neighbours, which are one move away.
func (s *Study) spread(from int) {
	for i := from - 1; i >= 0 && s.relate(i); {
		i--
	}
	for i := from; i+1 < len(s.stops) && s.relate(i); {
		i++
	}
}

// relate tightens the bounds of a stop and the next by each other, and reports whether any changed.
func (s *Study) relate(i int) bool {
	a, b := &s.stops[i], &s.stops[i+1]
	before, played := [2]stop{*a, *b}, s.Film.Step(b.step-1)
	reach(a, b, played)
	if s.reverser != nil {
		reach(b, a, s.reverser.Reverse(played))
	}
	return before != [2]stop{*a, *b}
}

// reach notes that one move leads from a stop to another.
func reach(from, to *stop, move game.Move) {
	if to.upper < from.upper-1 {
		from.upper, from.onward = to.upper+1, move
	}
	to.lower = max(to.lower, from.lower-1)
}
