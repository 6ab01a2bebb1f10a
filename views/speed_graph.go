package views

import (
	"fmt"
	"strings"
	"time"

	"pintu/game/play"
)

// A timesGraph is the latest of a history as SVG paths, in a box of 1000 by 100.
type timesGraph struct {
	singles, of5, of12 string
	fastest, slowest   time.Duration
}

func timesGraphOf(timings []play.Timing) (g timesGraph) {
	const mostPoints = 1000
	timings = timings[max(len(timings)-mostPoints, 0):]
	g.fastest = play.DNF
	for _, t := range timings {
		if t.Time != play.DNF {
			g.fastest, g.slowest = min(g.fastest, t.Time), max(g.slowest, t.Time)
		}
	}
	trace := func(joined bool, timeOf func(play.Timing) time.Duration) string {
		var path strings.Builder
		drawing := false
		for i, t := range timings {
			d := timeOf(t)
			if d == 0 || d == play.DNF {
				drawing = false
				continue
			}
			command := map[bool]string{false: "M", true: "L"}[drawing]
			height := float64(min(max(d, g.fastest), g.slowest)-g.fastest) / float64(max(g.slowest-g.fastest, 1))
			fmt.Fprintf(&path, "%s%.1f %.1fh.01", command, 1000*float64(i)/float64(max(len(timings)-1, 1)), 100-100*height)
			drawing = joined
		}
		return path.String()
	}
	g.singles = trace(false, func(t play.Timing) time.Duration { return t.Time })
	g.of5 = trace(true, func(t play.Timing) time.Duration { return t.Of5 })
	g.of12 = trace(true, func(t play.Timing) time.Duration { return t.Of12 })
	return g
}
