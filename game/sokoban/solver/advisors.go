package solver

// An advisor says whether a move makes its kind of progress. Each one's best
// move is free, and the search tries all lines of free moves before any other.
type advisor func(now, then *features) bool

var advisors = []advisor{
	// Pack a box.
	func(now, then *features) bool { return then.unpacked < now.unpacked && then.astray <= now.astray },
	// Join two regions.
	func(now, then *features) bool { return then.regions < now.regions && then.unpacked <= now.unpacked },
	// Clear a passage.
	func(now, then *features) bool { return then.doors < now.doors && harmless(now, then) },
	// Get out of another box's way.
	func(now, then *features) bool { return then.clashes < now.clashes && harmless(now, then) },
	// Bring a box back into the plan.
	func(now, then *features) bool { return then.astray < now.astray && harmless(now, then) },
	// Explore.
	func(now, then *features) bool { return then.shut < now.shut && harmless(now, then) },
}

func harmless(now, then *features) bool {
	return then.unpacked <= now.unpacked && then.regions <= now.regions
}
