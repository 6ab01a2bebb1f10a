package solver

import "math/bits"

// novelty steers a search toward what it has not seen. Most of a level's moves have nothing
// to do with its present difficulty, and would otherwise be tried in every combination.
// Each kind of position has a memory of its own.
type novelty struct {
	steps map[rank]set // the single steps that have been possible, by box and side
	tries map[attempt]uint32
}

type attempt struct {
	kind     rank
	from, to cell
}

func newNovelty() novelty { return novelty{map[rank]set{}, map[attempt]uint32{}} }

// opensNewStep reports whether the position allows a step that none of its kind has allowed before.
func (n *novelty) opensNewStep(kind rank, p *position, c *course) (novel bool) {
	seen := n.steps[kind]
	if seen == nil {
		seen = newSet(4 * p.size())
		n.steps[kind] = seen
	}
	for box := range p.boxes.all {
		for side := range uint8(4) {
			if step := 4*box + int32(side); !seen.has(step) && p.canStep(c, box, side) {
				seen.add(step)
				novel = true
			}
		}
	}
	return novel
}

// staleness rises by one each time that the tries of a move double.
func (n *novelty) staleness(kind rank, m move) int32 {
	return int32(bits.Len32(n.tries[attempt{kind, m.from, m.to}]))
}

func (n *novelty) noteTry(kind rank, m move) { n.tries[attempt{kind, m.from, m.to}]++ }
