package solver

// An advisor says whether a move makes its kind of progress. Each one's best
// move is free, so the search follows lines of advised moves before any other.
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
}

func harmless(now, then *features) bool {
	return then.unpacked <= now.unpacked && then.regions <= now.regions
}

// adviceTries is how often an advisor may choose again when its move is lost or leads nowhere new.
const adviceTries = 4

// advise queues each advisor's best move at no extra weight.
func (s *search) advise(id int32, now *features, options []option) {
	n := s.notes[id]
	for _, approves := range advisors {
		for range adviceTries {
			best := approves.choose(now, options)
			if best == nil || best.advised {
				break
			}
			if _, best.advised = s.try(id, best.move); best.advised {
				s.frontier.push(n.kind, candidate{priority: priority(n.weight, best.score), node: id, move: best.move})
				break
			}
			best.useless = true
		}
	}
}

func (approves advisor) choose(now *features, options []option) (best *option) {
	for i := range options {
		if o := &options[i]; !o.useless && (best == nil || o.score < best.score) && approves(now, &o.features) {
			best = o
		}
	}
	return best
}
