package jigsaw

import "math"

// An edge is four cubic curves that share their ends: a shoulder, the two lobes
// of the tab's head, and the other shoulder. Its X runs along the side of a
// cell from 0 to [Unit], and its Y across it.
type edge [13]Point

// The features of an edge. There are few of each, so that the outlines of a
// large puzzle compress well, but they combine into more edges than a puzzle has.
var (
	// centres are where the tab stands.
	centres = [...]int{44, 47, 50, 53, 56}
	// leans tilt the head along the edge.
	leans = [...]int{-2, 0, 2}
	// sways bend a shoulder as it leaves the corner.
	sways = [...]int{-4, 0, 4}
	// necks give the point where a shoulder meets the head, and the direction there.
	necks = [...]struct{ at, heading Point }{
		{Point{10, 5}, Point{7, 7}},
		{Point{11, 6}, Point{7, 8}},
		{Point{13, 7}, Point{7, 8}},
	}
)

const (
	edgeShapes = 2 * len(centres) * len(leans) * len(sways) * len(necks) * len(sways) * len(necks)
	tabHeight  = Reach - 1
	// crown is how far the top of the head stays level on each side.
	crown = 15
)

// newEdge builds the shape with a given number. The scales shrink the tab along and across the edge.
func newEdge(shape int, along, across float64) edge {
	pick := func(choices int) int {
		choice := shape % choices
		shape /= choices
		return choice
	}
	outward := 2*pick(2) - 1
	centre := Point{X: centres[pick(len(centres))]}
	scale := func(x, y int) Point {
		return Point{int(math.Round(float64(x) * along)), outward * int(math.Round(float64(y)*across))}
	}
	top := centre.add(scale(leans[pick(len(leans))], tabHeight))

	var e edge
	e[6] = top
	for _, side := range []int{-1, 1} {
		neck := necks[pick(len(necks))]
		at := centre.add(scale(side*neck.at.X, neck.at.Y))
		// Both handles of the neck come from one rounded heading, so it has no kink.
		heading := scale(side*neck.heading.X, neck.heading.Y)
		corner := Point{X: Unit/2 + side*Unit/2}
		e[6+side] = top.add(scale(side*crown, 0))
		e[6+side*2] = at.add(heading)
		e[6+side*3] = at
		e[6+side*4] = at.sub(heading).sub(heading)
		e[6+side*5] = corner.add(Point{X: -side * Unit / 5}).add(scale(0, sways[pick(len(sways))]))
		e[6+side*6] = corner
	}
	return e
}
