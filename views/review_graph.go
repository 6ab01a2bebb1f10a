package views

import (
	"fmt"
	"slices"
	"strings"

	"pintu/game/play"
)

// A distanceGraph is a review's distances as SVG paths, in a box of 1000 by 100.
type distanceGraph struct {
	proven, found, lost, mistakes string
	highest                       int
}

func distanceGraphOf(r play.Review) distanceGraph {
	const mostPoints = 1000
	g := distanceGraph{highest: max(slices.MaxFunc(r.Distances, func(a, b play.Distance) int { return a.Moves - b.Moves }).Moves, 1)}
	x := func(step int) float64 { return 1000 * float64(step) / float64(max(r.Steps, 1)) }
	y := func(d play.Distance) float64 { return 100 - 100*float64(d.Moves)/float64(g.highest) }
	var proven, found, mistakes strings.Builder
	stride := len(r.Distances)/mostPoints + 1
	for i := 0; i < len(r.Distances) && g.lost == ""; i += stride {
		from, to := r.Distances[i], r.Distances[i]
		to.Step = r.Steps
		if i+stride < len(r.Distances) {
			to = r.Distances[i+stride]
		}
		if from.Lost {
			g.lost = fmt.Sprintf("M%.1f 0H1000V100H%.1[1]fz", x(max(from.Step-1, 0)))
		}
		if from.Moves < 0 {
			continue
		}
		path := &found
		if from.Proven && to.Proven {
			path = &proven
		}
		// Nothing changes until the last step of the stretch.
		fmt.Fprintf(path, "M%.1f %.1fH%.1f", x(from.Step), y(from), x(max(to.Step-stride, from.Step)))
		if to.Moves >= 0 {
			fmt.Fprintf(path, "L%.1f %.1f", x(to.Step), y(to))
		}
	}
	for _, m := range r.Mistakes[:min(len(r.Mistakes), mostMistakes)] {
		i, _ := slices.BinarySearchFunc(r.Distances, m.Step, func(d play.Distance, step int) int { return d.Step - step })
		if at := r.Distances[i]; at.Moves >= 0 {
			fmt.Fprintf(&mistakes, "M%.1f %.1fh.01", x(at.Step), y(at))
		} else if before := r.Distances[i-1]; before.Moves >= 0 {
			fmt.Fprintf(&mistakes, "M%.1f %.1fh.01", x(at.Step-1), y(before))
		}
	}
	g.proven, g.found, g.mistakes = proven.String(), found.String(), mistakes.String()
	return g
}
