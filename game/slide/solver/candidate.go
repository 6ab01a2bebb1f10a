package solver

// A link is a move from one of the previous depth's boards.
type link uint32

func newLink(parent int, way direction) link { return link(parent)<<2 | link(way) }

func (l link) parent() int    { return int(l >> 2) }
func (l link) way() direction { return direction(l & 3) }

// A candidate is a move that a beam has judged but not made, since most are not worth copying a board for.
type candidate struct {
	verdict
	link link
}

// keepBest selects by counting, as ranks are whole numbers close to the least.
// It keeps the order, so that the parents are read from memory in sequence.
func keepBest(candidates []candidate, least int32, width int) []candidate {
	var counts [1024]int32
	bucket := func(c candidate) int32 { return min(c.rank-least, int32(len(counts)-1)) }
	for _, c := range candidates {
		counts[bucket(c)]++
	}
	cutoff, room := int32(0), int32(width)
	for ; counts[cutoff] < room; cutoff++ {
		room -= counts[cutoff]
	}
	var kept int32
	for _, c := range candidates {
		candidates[kept] = c
		tied := isNegative(-room) &^ isNegative(cutoff-bucket(c)) &^ isNegative(bucket(c)-cutoff)
		kept += isNegative(bucket(c)-cutoff) + tied
		room -= tied
	}
	return candidates[:kept]
}

// isNegative gives 1 or 0. The inner loops add it up where a branch would be mispredicted half the time.
func isNegative(n int32) int32 { return int32(uint32(n) >> 31) }
