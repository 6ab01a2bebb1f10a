package solver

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
}

// survey gives the features of the router's position and appends its options, box by box.
// It leaves out the box that moved last, since the parent had all its moves.
func (s *surveyor) survey(moved cell, options []option) (features, []option) {
	s.identify()
	now := features{regions: s.labelRest(), doors: s.boxes.shared(s.hotspots.doors)}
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

	for box := range s.pruner.candidates(s.position, now.regions).all {
		if box != moved && !s.cancelled() {
			options = s.appendOptions(options, box, now)
		}
	}
	s.work += 3 * len(options)
	return now, options
}

func (s *surveyor) appendOptions(options []option, box cell, now features) []option {
	stops := s.routes(s.course.direction, box, s.course.live)
	if len(stops) < 2 {
		return options
	}
	s.setAside(box)
	regions := now.regions - s.regionsAround(box)
	doors := s.others.shared(s.hotspots.doors)
	clashes := now.clashes - s.hotspots.clashesWith(box, s.others)
	distance := now.distance - int(s.course.distance[box])
	for _, stop := range stops[1:] {
		options = append(options, option{move: move{box, stop.at, stop.side}})
		o := &options[len(options)-1]
		o.regions = regions + s.pieces(stop.at)
		o.doors = doors + count(s.hotspots.doors.has(stop.at))
		o.clashes = clashes + s.hotspots.clashesWith(stop.at, s.others)
		o.shut = s.size() - int(stop.room)
		o.distance = distance + int(s.course.distance[stop.at])
		s.measurePacking(&o.features, stop.at)
		o.score = o.rank(s.taste)
	}
	return options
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
