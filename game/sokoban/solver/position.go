package solver

// Labels of regions. The others count up from keeperRegion.
const (
	unlabelled   = 0
	keeperRegion = 1
	solid        = 1<<16 - 1
)

// A position is a board with boxes on it, changed in place to spare allocations.
type position struct {
	*board
	boxes  set
	keeper cell
	// ground is solid under walls and boxes, and unlabelled elsewhere.
	ground []uint16
	// region labels the areas into which the boxes cut the floor.
	region []uint16
	queue  []cell
}

func newPosition(b *board) *position {
	p := &position{
		board:  b,
		boxes:  newSet(b.size()),
		ground: make([]uint16, b.size()),
		region: make([]uint16, b.size()),
		queue:  make([]cell, b.size()),
	}
	p.ground[wall] = solid
	return p
}

func (p *position) load(boxes set, keeper cell) {
	clear(p.ground[1:])
	copy(p.boxes, boxes)
	for c := range boxes.all {
		p.ground[c] = solid
	}
	p.keeper = keeper
	p.work += len(boxes)
}

func (p *position) free(c cell) bool { return p.ground[c] != solid }

func (p *position) lift(c cell) {
	p.boxes.remove(c)
	p.ground[c] = unlabelled
}

func (p *position) drop(c cell) {
	p.boxes.add(c)
	p.ground[c] = solid
}

func (p *position) play(m move) {
	p.lift(m.from)
	p.drop(m.to)
	p.keeper = p.next[m.to][m.side]
}

// identify labels the keeper's region and returns a key that does not depend on where in it the keeper stands.
func (p *position) identify() uint64 {
	copy(p.region, p.ground)
	return p.hash(p.boxes) ^ p.keeperKey[p.flood(p.keeper, keeperRegion)]
}

// reaches needs identify.
func (p *position) reaches(c cell) bool { return p.region[c] == keeperRegion }

// labelRest follows identify, and returns the number of regions.
func (p *position) labelRest() int {
	label := uint16(keeperRegion)
	for c, region := range p.region {
		if region == unlabelled {
			label++
			p.flood(cell(c), label)
		}
	}
	return int(label)
}

// flood labels one region and returns its lowest cell.
func (p *position) flood(from cell, label uint16) (lowest cell) {
	region, queue, next := p.region, p.queue, p.next
	region[from], queue[0], lowest = label, from, from
	end := 1
	for i := 0; i < end; i++ {
		c := queue[i]
		lowest = min(lowest, c)
		for _, n := range &next[c] {
			// This is the solver's hottest loop, and a branch here would be mispredicted half the time.
			fresh := (uint32(region[n]) - 1) >> 31
			region[n] |= label & uint16(-fresh)
			queue[end] = n
			end += int(fresh)
		}
	}
	p.work += end
	return lowest
}

// regionsAround counts the different regions that touch a box. It needs labelRest.
func (p *position) regionsAround(box cell) int {
	count := 0
sides:
	for side, n := range p.next[box] {
		if !p.free(n) {
			continue
		}
		for _, earlier := range p.next[box][:side] {
			if p.region[earlier] == p.region[n] {
				continue sides
			}
		}
		count++
	}
	return count
}

// keeperPlaces gives one cell in each region.
func (p *position) keeperPlaces() (places []cell) {
	copy(p.region, p.ground)
	for c, region := range p.region {
		if region == unlabelled {
			places = append(places, p.flood(cell(c), keeperRegion))
		}
	}
	return places
}

// canStep reports whether the keeper can move a box one step from the given side, onto a live cell.
func (p *position) canStep(c *course, box cell, side uint8) bool {
	if !p.reaches(p.next[box][side&3]) {
		return false
	}
	to, keeper := p.step(c.direction, box, side)
	return p.free(to) && c.live.has(to) && (keeper == box || p.free(keeper))
}

// keeperCells needs identify.
func (p *position) keeperCells() set {
	cells := newSet(p.size())
	for c, region := range p.region {
		if region == keeperRegion {
			cells.add(cell(c))
		}
	}
	return cells
}
