package solver

import (
	"cmp"
	"slices"
)

// A shortener edits a solution move by move. Feature-space search parks boxes
// wherever that looked tidy and hops between tasks, so there is much to win.
type shortener struct {
	*router
	course *course
	walker *walker
	empty  *router // has surveyed the empty board
	moves  []move
	limit  int
}

// How many edits are tried for each move.
const (
	parkingTries = 16
	maxShift     = 8
)

// shorten takes and returns single pushes.
func shorten(c *course, pushes []move) []move {
	p := newPosition(c.board)
	s := &shortener{router: newRouter(p), course: c, walker: newWalker(p), empty: newRouter(newPosition(c.board))}
	s.empty.surveyAll()
	pushes = untilWon(p, pushes)
	for s.limit = c.work + shortenBudget; ; {
		s.moves = hauls(pushes)
		improved := false
		for i := 0; i < len(s.moves) && c.work < s.limit && !c.cancelled(); i++ {
			improved = s.repark(i) || s.reorder(i) || improved
		}
		if !improved {
			return pushes
		}
		s.goTo(0)
		pushes, _, _ = s.run(s.moves)
		pushes = untilWon(p, pushes)
	}
}

// untilWon drops any pushes after the first that leaves every box on a goal.
func untilWon(p *position, pushes []move) []move {
	p.begin(move{})
	for i, m := range pushes {
		if p.play(m); p.boxes.within(p.goals) {
			return pushes[:i+1]
		}
	}
	return pushes
}

// hauls joins each run of pushes of one box into a move.
func hauls(pushes []move) (moves []move) {
	for _, m := range pushes {
		if last := len(moves) - 1; last >= 0 && moves[last].to == m.from {
			m.from, moves = moves[last].from, moves[:last]
		}
		moves = append(moves, m)
	}
	return moves
}

// goTo sets up the position before move i.
func (s *shortener) goTo(i int) {
	s.begin(move{})
	for _, m := range s.moves[:i] {
		s.play(m)
	}
	s.work += i
}

// run plays moves if it can, and gives their single pushes and the steps walked between those.
func (s *shortener) run(moves []move) (pushes []move, walked int, ok bool) {
	for _, m := range moves {
		route, ok := s.trace(push, m, s.course.live)
		if !ok {
			return nil, 0, false
		}
		for _, one := range route {
			walked += s.walker.measure(s.next[one.from][one.side])
			s.play(one)
		}
		pushes = append(pushes, route...)
	}
	return pushes, walked, true
}

// replace puts the first edit that works and costs less in place of the moves from i up to end.
// It plays the following move too, which shows that the keeper can carry on as before.
func (s *shortener) replace(i, end int, edits ...[]move) bool {
	following := s.moves[end:min(end+1, len(s.moves))]
	s.goTo(i)
	before, walkedBefore, _ := s.run(s.moves[i : end+len(following)])
	for _, edit := range edits {
		s.goTo(i)
		after, walked, ok := s.run(slices.Concat(edit, following))
		if ok && i+len(after) > 0 && cmp.Or(len(after)-len(before), walked-walkedBefore) < 0 {
			s.moves = slices.Replace(s.moves, i, end, edit...)
			return true
		}
	}
	return false
}

// repark takes a move whose box moves again later, and looks for a place to
// wait that is less of a detour. That may be where it came from or where it is going.
func (s *shortener) repark(i int) bool {
	first := s.moves[i]
	j := i + 1 + slices.IndexFunc(s.moves[i+1:], func(m move) bool { return m.from == first.to })
	if j == i {
		return false
	}
	second := s.moves[j]
	onward := s.course.distancesTo(s.empty, second.to)
	s.goTo(i)
	route, _ := s.trace(push, first, s.course.live)
	detour := func(place stop) int32 { return place.steps + onward[place.at] }
	places := slices.DeleteFunc(slices.Clone(s.stops), func(place stop) bool {
		end := place.steps == 0 || place.at == second.to
		return !end && detour(place) >= int32(len(route))+onward[first.to]
	})
	slices.SortStableFunc(places, func(a, b stop) int {
		return cmp.Or(int(detour(a)-detour(b)), count(b.at == second.to)-count(a.at == second.to))
	})

	var edits [][]move
	for _, place := range places[:min(len(places), parkingTries)] {
		var edit []move
		if place.steps > 0 {
			edit = append(edit, move{first.from, place.at, place.side})
		}
		edit = append(edit, s.moves[i+1:j]...)
		if place.at != second.to {
			edit = append(edit, move{place.at, second.to, second.side})
		}
		edits = append(edits, edit)
	}
	return s.replace(i, j+1, edits...)
}

// reorder tries a move later, and a later one in its place, to save walking.
func (s *shortener) reorder(i int) bool {
	end := min(i+maxShift+1, len(s.moves))
	window := s.moves[i:end]
	var edits [][]move
	for k := 1; k < len(window); k++ {
		edits = append(edits, slices.Concat(window[1:k+1], window[:1], window[k+1:]))
		if k > 1 {
			edits = append(edits, slices.Concat(window[k:k+1], window[:k], window[k+1:]))
		}
	}
	return s.replace(i, end, edits...)
}
