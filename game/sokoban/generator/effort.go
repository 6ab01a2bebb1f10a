package generator

// What a solution costs a person. Turning to another box, and pushing a
// box away from the goals, count for far more than its length.
const (
	pushEffort   = 1
	awayEffort   = 4
	changeEffort = 10
)

// maxPositions bounds the search of one room.
const maxPositions = 60_000

// A puzzle is a room with a start in it.
type puzzle struct {
	room
	position
	// effort is that of the easiest solution, so that a level with a short cut ranks as easy.
	effort int
}

// A position has for its keeper the whole region in which the keeper can walk.
type position struct{ boxes, keeper cells }

// A trail is a position with the box that was pulled last.
type trail struct {
	position
	held cells
}

// hardestStart pulls the boxes off the goals in every way, least effort first (Dijkstra's method),
// so every position that it meets can be solved. The last is the hardest.
func (r room) hardestStart() puzzle {
	hardest := puzzle{room: r}
	r.explore(func(p position, effort int) {
		// A start with most boxes on goals looks finished.
		if 2*(p.boxes&r.goals).count() <= r.goals.count() {
			hardest.position, hardest.effort = p, effort
		}
	})
	return hardest
}

// explore reports each position once, with the effort of its easiest solution.
func (r room) explore(report func(p position, effort int)) {
	distances := r.goalDistances()
	type record struct {
		effort int
		held   cells // the boxes with which the position has been continued
	}
	records := map[position]record{}
	byEffort := make([][]trail, 1)
	for rest := r.floor &^ r.goals; rest != 0; {
		region := rest.first().flooded(rest)
		byEffort[0] = append(byEffort[0], trail{position: position{r.goals, region}})
		rest &^= region
	}

	for effort := 0; effort < len(byEffort) && len(records) < maxPositions; effort++ {
		for _, t := range byEffort[effort] {
			known, again := records[t.position]
			movable := t.boxes
			switch {
			case !again:
				known.effort = effort
				report(t.position, effort)
			case known.held&t.held != 0 || effort >= known.effort+changeEffort:
				continue
			default:
				movable = t.held // dearer so far, but it can go on without a change of box
			}
			records[t.position] = record{known.effort, known.held | t.held}

			for way := range directions {
				for to := range (movable.moved(way) & t.keeper & t.keeper.moved(way^2)).each {
					from := to.moved(way ^ 2)
					total := effort + pushEffort
					if from != t.held {
						total += changeEffort
					}
					if distances[from.index()] > distances[to.index()] {
						total += awayEffort
					}
					for len(byEffort) <= total {
						byEffort = append(byEffort, nil)
					}
					boxes := t.boxes ^ from ^ to
					byEffort[total] = append(byEffort[total], trail{position{boxes, to.moved(way).flooded(r.floor &^ boxes)}, to})
				}
			}
		}
		byEffort[effort] = nil
	}
}
