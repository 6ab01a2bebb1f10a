package jigsaw

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"
)

var (
	pathCommand = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
	pathNumber  = regexp.MustCompile(`-?\d+`)
)

// sides reads an outline as a browser would. It gives the control points of the
// top, right, bottom and left, clockwise, from the corner of the piece's cell.
func sides(t *testing.T, path string) [][]Point {
	t.Helper()
	var all [][]Point
	var side []Point
	corners := []Point{{Unit, 0}, {Unit, Unit}, {0, Unit}, {0, 0}}
	for _, command := range pathCommand.FindAllString(path, -1) {
		var n []int
		for _, text := range pathNumber.FindAllString(command, -1) {
			number, _ := strconv.Atoi(text)
			n = append(n, number)
		}
		if command[0] == 'M' {
			side = []Point{{n[0] - Reach, n[1] - Reach}}
			continue
		}
		switch pen := side[len(side)-1]; command[0] {
		case 'h':
			side = append(side, pen.add(Point{X: n[0]}))
		case 'v':
			side = append(side, pen.add(Point{Y: n[0]}))
		case 'c':
			side = append(side, pen.add(Point{n[0], n[1]}), pen.add(Point{n[2], n[3]}), pen.add(Point{n[4], n[5]}))
		case 'z':
			side = append(side, Point{})
		}
		if len(all) < 4 && side[len(side)-1] == corners[len(all)] {
			all, side = append(all, side), []Point{side[len(side)-1]}
		}
	}
	expect(t, "sides of "+path, len(all), 4)
	return all
}

func TestNeighboursFitExactlyAndNoTwoEdgesAreAlike(t *testing.T) {
	for _, of := range []picture{photo, {2048, 10}, {10, 2048}, {2048, 2}} {
		_, p := deal(t, params(1000, of), 3)
		outlines := make([][][]Point, p.count())
		for piece := range outlines {
			outlines[piece] = sides(t, p.Outline(piece))
		}
		seen := map[string]bool{}
		for piece, outline := range outlines {
			for i, toward := range []Point{{0, -Unit}, {Unit, 0}, {0, Unit}, {-Unit, 0}} {
				beyond := p.Home(piece).add(toward)
				if !p.frame().holds(Rect{beyond, beyond.add(Point{Unit, Unit})}) {
					expect(t, "points of a straight side", len(outline[i]), 2)
					continue
				}
				var facing []Point
				for _, point := range slices.Backward(outlines[beyond.Y/Unit*p.cols+beyond.X/Unit][(i+2)%4]) {
					facing = append(facing, point.add(toward))
				}
				key := fmt.Sprint(outline[i])
				if !slices.Equal(outline[i], facing) || seen[key] {
					t.Fatalf("side %d of piece %d is %v (seen before: %t), and faces %v", i, piece, key, seen[key], facing)
				}
				seen[key] = true
			}
		}
	}
}

// Every shape keeps within the two triangles that the diagonals of its cells
// leave it. No other edge enters those, so tabs cannot collide in any cut.
func TestEveryShapeIsATabThatKeepsToItself(t *testing.T) {
	for _, scale := range [][2]float64{{1, 1}, {1 / mostStretch, 1}, {1, 1 / mostStretch}} {
		seen := map[edge]bool{}
		for shape := range edgeShapes {
			e := newEdge(shape, scale[0], scale[1])
			seen[e] = true
			overhangs, lastX := [2]bool{}, 0.0
			for i := 1; i < 40; i++ {
				x, y := e.pointAt(i/10, float64(i%10)/10)
				if y = math.Abs(y); y >= Reach || y > 0.75*min(x, Unit-x) {
					t.Fatalf("shape %d strays to %.1f,%.1f", shape, x, y)
				}
				overhangs[i/20] = overhangs[i/20] || x < lastX
				lastX = x
			}
			if overhangs != [2]bool{true, true} {
				t.Fatalf("shape %d would not interlock: %v", shape, e)
			}
		}
		expect(t, "different shapes", len(seen), edgeShapes)
	}
}

func (e *edge) pointAt(curve int, at float64) (x, y float64) {
	rest := 1 - at
	for i, weight := range [4]float64{rest * rest * rest, 3 * rest * rest * at, 3 * rest * at * at, at * at * at} {
		x += weight * float64(e[3*curve+i].X)
		y += weight * float64(e[3*curve+i].Y)
	}
	return x, y
}

func TestAThousandOutlinesCompressWell(t *testing.T) {
	_, p := deal(t, params(1000, photo), 1)
	var packed bytes.Buffer
	sheet := gzip.NewWriter(&packed)
	for piece := range p.count() {
		fmt.Fprintf(sheet, "#p%d{clip-path:path(%q)}", piece, p.Outline(piece))
	}
	expect(t, "error", sheet.Close(), nil)
	if packed.Len() > 40_000 {
		t.Errorf("%d bytes gzipped", packed.Len())
	}
}
