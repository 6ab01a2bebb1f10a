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
