package solver

// features are the kinds of progress. Lower is better in each.
type features struct {
	unpacked int // stages of the packing order still to go, or else boxes off their targets
	astray   int // boxes out of plan
	regions  int // areas into which the boxes cut the floor
	doors    int // boxes that block a passage
	clashes  int // pairs of boxes of which one is in the other's way
	shut     int // cells that the keeper cannot reach
	distance int // steps from the boxes to their nearest targets
}

const rankBits = 52

// A taste orders the lesser features. None is best, but searches that differ get stuck on different levels.
type taste int

const (
	doorsFirst taste = iota
	roomFirst
	clashesFirst
	tastes
)

// rank orders positions from best to worst.
func (f *features) rank(t taste) rank {
	r := rank(0).then(f.unpacked+f.astray, 10).then(f.regions, 6)
	switch t {
	case roomFirst:
		return r.then(f.shut, 10).then(f.doors, 6).then(f.clashes, 8).then(f.distance, 12)
	case clashesFirst:
		return r.then(f.clashes, 8).then(f.doors, 6).then(f.distance, 12).then(f.shut, 10)
	}
	return r.then(f.doors, 6).then(f.clashes, 8).then(f.shut, 10).then(f.distance, 12)
}

// kind is the position's cell in feature space.
func (f *features) kind(byRegions bool) rank {
	return rank(f.unpacked).then(f.astray, 8).then(f.regions*count(byRegions), 8)
}

// An option is a move with the features that it leads to.
type option struct {
	features
	move  move
	score rank
	// What the advisors have found out about it.
	advised, useless bool
}

// A surveyor lists the moves of a position. Only one box differs between a
// position and its successors, so each one's features cost a few operations.
type surveyor struct {
	*router
	course   *course
	pruner   *pruner
	hotspots *hotspots
	schedule *schedule // nil where any order will do
	taste    taste
	others   set
	options  []option
}

// survey gives the features of the router's position and its options, box by box.
// It leaves out the box that moved last, since the parent had all its moves.
func (s *surveyor) survey(moved cell) (now features, options []option) {
	s.identify()
	now = features{regions: s.labelRest(), doors: s.boxes.shared(s.hotspots.doors)}
	for _, region := range s.region {
		if region != keeperRegion {
			now.shut++
		}
	}
	var some cell
	for box := range s.boxes.all {
		now.distance += int(s.course.distance[box])
		now.clashes += s.hotspots.clashesWith(box, s.boxes)
		some = box
	}
	now.clashes /= 2
	s.setAside(some)
	s.measurePacking(&now, some)

	s.options = s.options[:0]
	for box := range s.pruner.candidates(s.position, now.regions).all {
		if box != moved && !s.cancelled() {
			s.addOptions(box, now)
		}
	}
	s.work += 3 * len(s.options)
	return now, s.options
}

func (s *surveyor) addOptions(box cell, now features) {
	stops := s.routes(s.course.direction, box, s.course.live)
	if len(stops) < 2 {
		return
	}
	s.setAside(box)
	regions := now.regions - s.regionsAround(box)
	doors := s.others.shared(s.hotspots.doors)
	clashes := now.clashes - s.hotspots.clashesWith(box, s.others)
	distance := now.distance - int(s.course.distance[box])
	for _, stop := range stops[1:] {
		s.options = append(s.options, option{move: move{box, stop.at, stop.side}})
		o := &s.options[len(s.options)-1]
		o.regions = regions + s.pieces(stop.at)
		o.doors = doors + count(s.hotspots.doors.has(stop.at))
		o.clashes = clashes + s.hotspots.clashesWith(stop.at, s.others)
		o.shut = s.size() - int(stop.room)
		o.distance = distance + int(s.course.distance[stop.at])
		s.measurePacking(&o.features, stop.at)
		o.score = o.rank(s.taste)
	}
}

// setAside prepares for measuring the position with one box elsewhere.
func (s *surveyor) setAside(box cell) {
	copy(s.others, s.boxes)
	s.others.remove(box)
	if s.schedule != nil {
		s.schedule.prepare(s.others)
	}
}

func (s *surveyor) measurePacking(f *features, at cell) {
	if s.schedule == nil {
		f.unpacked = s.others.count() - s.others.shared(s.course.targets) + count(!s.course.targets.has(at))
		return
	}
	stage := s.schedule.stage(at)
	astray := s.schedule.astray[stage]
	f.unpacked = len(s.schedule.stages) - 1 - stage
	f.astray = s.others.shared(astray) + count(astray.has(at))
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
