package solver

import (
	"cmp"
	"slices"
)

// A search is a feature-space search (FESS; Shoham and Schaeffer, 2020). It sorts positions into
// kinds by their features and takes the kinds in turn, trying in each the move of least weight:
// the one reached with the fewest departures from the advisors' choices. No move is ever
// dropped, so a search that runs out of them has proven that there is no solution.
type search struct {
	tree
	frontier     frontier
	judge        *judge
	surveyor     *surveyor
	trial        *position
	notes        []note // by node
	order        []candidate
	share, spent int
}

type note struct {
	// best and kind belong to the best position on the way to the node.
	best, kind rank
	weight     int32
	// queued counts the moves that have gone to the frontier.
	queued int32
}

// firstBatch is how many of a node's moves are queued at first. Most of the
// hundreds never get their turn, so the rest are worked out again when they do.
const firstBatch = 8

func newSearch(j *judge, h *hotspots, s *schedule) *search {
	b := j.board
	return &search{
		tree: newTree(b), judge: j, trial: newPosition(b),
		surveyor: &surveyor{
			router: newRouter(newPosition(b)), course: j.course, pruner: newPruner(j.course),
			hotspots: h, schedule: s, others: newSet(b.size()),
		},
	}
}

// plant adds a root, which the given push led to, if any.
func (s *search) plant(boxes set, keeper cell, opening move) (key uint64) {
	s.trial.load(boxes, keeper)
	key = s.trial.identify()
	id := s.add(key, s.trial, none, opening)
	s.notes = append(s.notes, note{best: 1 << rankBits})
	if !s.judge.dead(s.trial, wall) {
		s.frontier.push(0, candidate{node: id})
	}
	return key
}

func (s *search) exhausted() bool { return s.frontier.count == 0 }

// advance gives the next kind its turn, and returns the key of the position that it added, if any.
func (s *search) advance() (key uint64, added bool) {
	for q := s.frontier.next(); len(*q) > 0 && !s.judge.cancelled(); {
		c := s.frontier.pop(q)
		if c.move.from == wall {
			s.expand(c.node)
			continue
		}
		if key, ok := s.try(c.node, c.move); ok {
			n := s.notes[c.node]
			n.weight, n.queued = int32(c.priority>>rankBits), 0
			s.notes = append(s.notes, n)
			s.expand(s.add(key, s.trial, c.node, c.move))
			return key, true
		}
	}
	return 0, false
}

// try plays a move on the trial position, and reports whether that is new and not lost.
func (s *search) try(from int32, m move) (key uint64, ok bool) {
	s.restore(s.trial, from)
	s.trial.play(m)
	key = s.trial.identify()
	s.trial.work += 20
	if _, known := s.index[key]; known {
		return key, false
	}
	if s.judge.dead(s.trial, m.to) {
		s.index[key] = none
		return key, false
	}
	return key, true
}

// expand queues a node's next batch of moves, and after them a reminder, which has no move, to queue more.
func (s *search) expand(id int32) {
	s.restore(s.surveyor.position, id)
	moved := s.nodes[id].move.to
	if s.nodes[id].parent == none {
		moved = wall
	}
	now, options := s.surveyor.survey(moved)
	n := &s.notes[id]
	if score := now.rank(); score < n.best || K[6] == 1 {
		n.best, n.kind = score, now.kind()
	}
	if n.queued == 0 {
		s.advise(id, &now, options)
	}

	s.order = s.order[:0]
	for first := 0; first < len(options); {
		best, end := first, first
		for ; end < len(options) && options[end].move.from == options[first].move.from; end++ {
			if options[end].score < options[best].score {
				best = end
			}
		}
		for i := first; i < end; i++ {
			weight := int(n.weight) + 1
			if i != best {
				weight += K[7]
				if options[i].move.to == s.judge.next[options[i].move.from][options[i].move.side^uint8(s.judge.direction)] {
					weight -= K[8]
				}
			}
			s.order = append(s.order, candidate{priority(weight, options[i].score), id, options[i].move})
		}
		first = end
	}
	slices.SortFunc(s.order, func(a, b candidate) int { return cmp.Compare(a.priority, b.priority) })
	s.judge.work += 3 * len(s.order)
	rest := s.order[min(int(n.queued), len(s.order)):]
	batch := min(len(rest), firstBatch+2*int(n.queued))
	for _, c := range rest[:batch] {
		s.frontier.push(n.kind, c)
	}
	if batch < len(rest) {
		s.frontier.push(n.kind, candidate{priority: rest[batch].priority, node: id})
	}
	n.queued += int32(batch)
}

func priority(weight int, score rank) rank {
	return rank(0).then(weight, 64-rankBits)<<rankBits | score
}

// advise queues each advisor's best move that leads somewhere, at no extra weight.
func (s *search) advise(id int32, now *features, options []option) {
	const (
		unknown = iota
		advised
		useless
	)
	n := s.notes[id]
	for a, approves := range advisors {
		if K[9]>>a&1 == 1 {
			continue
		}
		for range 4 {
			var best *option
			for i := range options {
				if o := &options[i]; o.weight != useless && (best == nil || o.score < best.score) && approves(now, &o.features) {
					best = o
				}
			}
			if best == nil || best.weight == advised {
				break
			}
			if _, ok := s.try(id, best.move); ok {
				best.weight = advised
				s.frontier.push(n.kind, candidate{priority(int(n.weight), best.score), id, best.move})
				break
			}
			best.weight = useless
		}
	}
}

// wayTo spells out in single steps how the search got to a position.
func (s *search) wayTo(key uint64) (steps []move) {
	r := s.surveyor.router
	for _, id := range s.lineage(s.index[key]) {
		if n := s.nodes[id]; n.parent != none {
			s.restore(r.position, n.parent)
			route, _ := r.trace(s.judge.direction, n.move, s.judge.live)
			steps = append(steps, route...)
		} else if n.move.from != wall {
			steps = append(steps, n.move)
		}
	}
	return steps
}

func (s *search) bytes() int { return s.tree.bytes() + 24*cap(s.notes) + 32*s.frontier.count }
