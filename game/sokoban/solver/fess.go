package solver

// A search is a feature-space search (FESS; Shoham and Schaeffer, 2020). It sorts positions into
// kinds by their features and takes the kinds in turn, trying in each the move of least weight:
// the one reached with the fewest departures from the advisors' choices. No move is ever
// dropped, so a search that runs out of them has proven that there is no solution.
type search struct {
	tree
	strategy strategy
	frontier frontier
	novelty  novelty
	judge    *judge
	surveyor *surveyor
	notes    []note // by node
	*workspace
}

type note struct {
	// best and kind belong to the best position on the way to the node. A node that is worse
	// than that makes no kind of its own, or setbacks would take most of the turns.
	best, kind rank
	weight     int32
	// queued counts the moves that have gone to the frontier.
	queued int32
	// checked counts the deadlock patterns that the node has been compared with.
	checked int32
	lost    bool
}

// A workspace is shared by all searches, since on a large board it takes tens of megabytes.
type workspace struct {
	router  *router
	trial   *position
	options []option
	order   []candidate
}

func newSearch(plan strategy, w *workspace, j *judge, h *hotspots, order *schedule) *search {
	return &search{
		tree: newTree(j.board), strategy: plan, novelty: newNovelty(), judge: j, workspace: w,
		surveyor: &surveyor{
			router: w.router, course: j.course, pruner: newPruner(j.course),
			hotspots: h, schedule: order, taste: plan.taste, others: newSet(j.size()),
		},
	}
}

// plant adds a root, which the given push led to, if any.
func (s *search) plant(boxes set, keeper cell, opening move) {
	s.trial.load(boxes, keeper)
	id := s.add(s.trial.identify(), s.trial, none, opening)
	s.notes = append(s.notes, note{best: 1 << rankBits})
	if !s.judge.dead(s.trial, wall) {
		s.frontier.push(0, candidate{node: id})
	}
}

func (s *search) exhausted() bool { return s.frontier.count == 0 }

// advance gives the next kind its turn, and returns the key of the position that it added, if any.
func (s *search) advance() (key uint64, added bool) {
	for q := s.frontier.next(); len(*q) > 0 && !s.judge.cancelled(); {
		c := s.frontier.pop(q)
		s.judge.work += 10
		if s.lost(c.node) {
			continue
		}
		if c.move.from == wall {
			s.expand(c.node)
			continue
		}
		n := s.notes[c.node]
		if stale := s.novelty.staleness(n.kind, c.move); stale > c.delay {
			c.priority, c.delay = c.priority+rank(stale-c.delay)<<rankBits, stale
			s.frontier.push(n.kind, c)
			continue
		}
		s.novelty.noteTry(n.kind, c.move)
		if key, ok := s.try(c.node, c.move); ok {
			n.weight, n.queued = int32(c.priority>>rankBits)-c.delay, 0
			s.notes = append(s.notes, n)
			s.expand(s.add(key, s.trial, c.node, c.move))
			return key, true
		}
	}
	return 0, false
}

// lost reports whether a deadlock that was learnt after the node was added condemns it.
func (s *search) lost(id int32) bool {
	n, known := &s.notes[id], s.judge.corrals.patterns
	if !n.lost && n.checked < known.count {
		s.restore(s.trial, id)
		n.lost, n.checked = known.since(s.trial, n.checked), known.count
	}
	return n.lost
}

// try plays a move on the trial position, and reports whether that is new and not lost.
func (s *search) try(from int32, m move) (key uint64, ok bool) {
	s.restore(s.trial, from)
	s.trial.play(m)
	key = s.trial.identify()
	if _, known := s.index[key]; known {
		return key, false
	}
	if s.judge.dead(s.trial, m.to) {
		s.index[key] = none
		return key, false
	}
	return key, true
}

// wayTo spells out in single steps how the search got to a position.
func (s *search) wayTo(key uint64) (steps []move) {
	r := s.router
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

// bytes estimates the memory in use.
func (s *search) bytes() int {
	return s.tree.bytes() + 32*cap(s.notes) + 44*s.frontier.count + 40*len(s.novelty.tries) + s.judge.size()/2*len(s.novelty.steps)
}
