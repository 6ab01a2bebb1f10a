package solver

import (
	"cmp"
	"slices"
)

// What a move adds to the weight, unless an advisor chose it. A box has many destinations
// that differ little, so every box gets to make its best move before any makes another.
const (
	bestOfBoxWeight = 1
	otherWeight     = 3
	// maxWeight leaves room in a priority for staleness.
	maxWeight = 1<<(64-rankBits) - 64
)

// firstBatch is how many of a node's moves are queued at first. Most of the
// hundreds never get their turn, so the rest are worked out again when they do.
const firstBatch = 8

func priority(weight int32, score rank) rank { return rank(min(weight, maxWeight))<<rankBits | score }

// expand queues a node's next batch of moves, and after them a reminder, which has no move, to queue more.
func (s *search) expand(id int32) {
	s.restore(s.surveyor.position, id)
	moved := wall
	if s.nodes[id].parent != none {
		moved = s.nodes[id].move.to
	}
	now, options := s.surveyor.survey(moved, s.options[:0])
	s.options = options
	n := &s.notes[id]
	if n.queued == 0 {
		if score := now.rank(s.strategy.taste); score < n.best {
			n.best, n.kind = score, now.kind(s.strategy.byRegions)
		}
		if s.novelty.opensNewStep(n.kind, s.surveyor.position, s.judge.course) {
			n.weight = 0
		}
		s.advise(id, &now, options)
	}

	s.weigh(id, options)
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

// weigh sorts all of a node's moves into s.order, the same way every time.
func (s *search) weigh(id int32, options []option) {
	weight := s.notes[id].weight
	s.order = slices.Grow(s.order[:0], len(options))
	best := 0
	for i := range options {
		o := &options[i]
		s.order = append(s.order, candidate{priority: priority(weight+otherWeight, o.score), node: id, move: o.move})
		if o.move.from != options[best].move.from || o.score < options[best].score {
			best = i
		}
		if i+1 == len(options) || options[i+1].move.from != o.move.from {
			s.order[best].priority = priority(weight+bestOfBoxWeight, options[best].score)
		}
	}
	slices.SortFunc(s.order, func(a, b candidate) int { return cmp.Compare(a.priority, b.priority) })
	s.judge.work += 3 * len(s.order)
}
