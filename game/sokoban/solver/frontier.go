package solver

import "slices"

// A candidate is a move that waits to be tried from a node.
type candidate struct {
	priority rank // lowest first
	node     int32
	move     move
	// delay is the weight that staleness has added to the priority.
	delay int32
}

// A queue is a binary heap. container/heap would allocate for every candidate.
type queue []candidate

func (q *queue) push(c candidate) {
	h := append(*q, c)
	i := len(h) - 1
	for ; i > 0 && c.priority < h[(i-1)/2].priority; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i], *q = c, h
}

func (q *queue) pop() candidate {
	h := *q
	top, last := h[0], h[len(h)-1]
	i := 0
	for child := 1; child < len(h)-1; i, child = child, 2*child+1 {
		if h[child+1].priority < h[child].priority {
			child++
		}
		if last.priority <= h[child].priority {
			break
		}
		h[i] = h[child]
	}
	h[i], *q = last, h[:len(h)-1]
	return top
}

// A frontier has a queue for each kind of position, and serves them in turn.
// A kind that looks promising but is lost can then take only its share of the time.
type frontier struct {
	queues map[rank]*queue
	rota   []*queue
	turn   int
	count  int
}

func (f *frontier) push(kind rank, c candidate) {
	q := f.queues[kind]
	if q == nil {
		if f.queues == nil {
			f.queues = map[rank]*queue{}
		}
		q = new(queue)
		f.queues[kind] = q
		// A new kind goes next, so that a run of progress is followed up at once.
		f.rota = slices.Insert(f.rota, f.turn, q)
	}
	q.push(c)
	f.count++
}

// next gives the queue whose turn it is. The frontier must not be empty.
func (f *frontier) next() *queue {
	for {
		f.turn %= len(f.rota)
		q := f.rota[f.turn]
		if f.turn++; len(*q) > 0 {
			return q
		}
	}
}

func (f *frontier) pop(q *queue) candidate {
	f.count--
	return q.pop()
}

// rank packs measures into one number that sorts by the first of them, then the second, and so on.
type rank uint64

// then appends a measure, capped to the given number of bits.
func (r rank) then(value, bits int) rank {
	return r<<bits | rank(min(max(value, 0), 1<<bits-1))
}
