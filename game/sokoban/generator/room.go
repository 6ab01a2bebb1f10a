package generator

import "math/rand/v2"

// A room is a level without its boxes and keeper.
type room struct{ floor, goals cells }

// randomRoom carves small overlapping rectangles, which leaves pillars, nooks and an irregular outline.
func randomRoom(random *rand.Rand, o Options) room {
	bounds := rectangle(o.Width, o.Height)
	for {
		var r room
		for r.floor.count() < o.Width*o.Height*3/5 {
			width, height := 1+random.IntN(3), 1+random.IntN(3)
			patch := rectangle(width, height) << (random.IntN(o.Height-height+1)*MaxSide + random.IntN(o.Width-width+1))
			if r.floor == 0 || patch&r.floor.grown() != 0 {
				r.floor |= patch & bounds
			}
		}
		for range o.Boxes {
			r.goals |= r.placeForGoal(random)
		}
		if r.sound(o.Boxes) {
			return r
		}
	}
}

// placeForGoal favours goals side by side: they look planned, and the order of filling them matters.
func (r room) placeForGoal(random *rand.Rand) cells {
	if beside := r.goals.grown() & r.floor &^ r.goals; beside != 0 && random.IntN(4) > 0 {
		return beside.pick(random)
	}
	return (r.floor &^ r.goals).pick(random)
}

// mutated moves a goal, or digs or fills a cell or two.
func (r room) mutated(random *rand.Rand, o Options) room {
	for {
		next := r
		for range 1 + random.IntN(2) {
			switch random.IntN(3) {
			case 0:
				next.goals &^= next.goals.pick(random)
				next.goals |= next.placeForGoal(random)
			case 1:
				next.floor |= (next.floor.grown() & rectangle(o.Width, o.Height) &^ next.floor).pick(random)
			default:
				next.floor &^= (next.floor &^ next.goals).pick(random)
			}
		}
		if next != r && next.sound(o.Boxes) {
			return next
		}
	}
}

func (r room) sound(boxes int) bool {
	return r.goals.count() == boxes && r.floor.count() > 2*boxes && r.floor.first().flooded(r.floor) == r.floor
}

// goalDistances gives the walk from each cell to the nearest goal, which is how near a box looks to a person.
func (r room) goalDistances() (distances [MaxSide * MaxSide]int) {
	for near := r.goals; near != r.floor; near = near.grown() & r.floor {
		for c := range (r.floor &^ near).each {
			distances[c.index()]++
		}
	}
	return distances
}
