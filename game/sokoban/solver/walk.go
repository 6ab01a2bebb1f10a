package solver

import "slices"

// A walker finds the keeper's shortest walks.
type walker struct {
	*position
	// distance counts from 1 where the keeper stands, and is 0 where not measured.
	distance []int32
}

func newWalker(p *position) *walker { return &walker{p, make([]int32, p.size())} }

// measure finds distances from the keeper, as far as the given cell, or everywhere if that is wall.
// It returns the number of steps to the cell, or -1.
func (w *walker) measure(to cell) int {
	clear(w.distance)
	w.distance[w.keeper] = 1
	w.queue[0] = w.keeper
	queue := w.queue[:1]
	for i := 0; i < len(queue) && w.distance[to] == 0; i++ {
		for _, n := range &w.next[queue[i]] {
			if w.free(n) && w.distance[n] == 0 {
				w.distance[n] = w.distance[queue[i]] + 1
				queue = append(queue, n)
			}
		}
	}
	w.work += len(queue) + w.size()/32
	return int(w.distance[to]) - 1
}

// spell writes single pushes from the start in LURD, with the walks between them.
func (w *walker) spell(pushes []move) string {
	var letters []byte
	w.begin(move{})
	for _, m := range pushes {
		at, walked := w.next[m.from][m.side], len(letters)
		for left := w.measure(at); left > 0; left-- {
			side := slices.IndexFunc(w.next[at][:], func(n cell) bool { return int(w.distance[n]) == left })
			letters = append(letters, stepLetters[side^opposite])
			at = w.next[at][side]
		}
		slices.Reverse(letters[walked:])
		letters = append(letters, stepLetters[m.side^opposite]-'a'+'A')
		w.play(m)
	}
	return string(letters)
}
