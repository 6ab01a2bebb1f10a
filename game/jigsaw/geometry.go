package jigsaw

import (
	"cmp"
	"math"
)

const (
	// Unit is the width and the height of a cell.
	Unit = 100
	// Reach is how far a tab may stick out of its piece's cell.
	Reach = 25
	// farAway lies beyond every table, and well within an int32.
	farAway = 1_000_000
)

// A Point is a place on the table, or a distance across it.
type Point struct{ X, Y int }

func (p Point) add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// gap is the distance along the axis on which the points differ most.
func (p Point) gap(q Point) int { return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) }

func readingOrder(p, q Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) }

// A Rect runs from its top left corner to its bottom right one.
type Rect struct{ Min, Max Point }

// Size gives the width and the height.
func (r Rect) Size() Point { return r.Max.sub(r.Min) }

func (r Rect) grow(by int) Rect {
	return Rect{r.Min.sub(Point{by, by}), r.Max.add(Point{by, by})}
}

func (r Rect) union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

func (r Rect) holds(s Rect) bool { return r.union(s) == r }

func (r Rect) meets(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// distance is measured between the nearest points of two rectangles.
func (r Rect) distance(s Rect) float64 {
	x := max(0, r.Min.X-s.Max.X, s.Min.X-r.Max.X)
	y := max(0, r.Min.Y-s.Max.Y, s.Min.Y-r.Max.Y)
	return math.Hypot(float64(x), float64(y))
}

// confine gives the offset nearest to the wanted one that keeps box within r.
func (r Rect) confine(box Rect, offset Point) Point {
	least, most := r.Min.sub(box.Min), r.Max.sub(box.Max)
	return Point{min(max(offset.X, least.X), most.X), min(max(offset.Y, least.Y), most.Y)}
}

// boxAt is the room that a piece takes, tabs included, when its cell's corner is there.
func boxAt(corner Point) Rect {
	return Rect{corner, corner.add(Point{Unit, Unit})}.grow(Reach)
}
