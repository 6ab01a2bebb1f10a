package game

import "time"

// maxIdle is the most that one gap between entries adds to the clock.
const maxIdle = 5 * time.Minute

// A Clock measures a game's time from the times of its entries.
type Clock struct {
	total   time.Duration // up to since
	since   time.Time
	running bool
	// A race runs from joining, through idleness and restarts alike.
	race bool
}

// Read gives the time on the clock, and how much longer it will run if nothing happens.
func (c Clock) Read(now time.Time) (elapsed, runsFor time.Duration) {
	if !c.running {
		return c.total, 0
	}
	// Servers' clocks may disagree a little, and time must not run backwards.
	gap := max(now.Sub(c.since), 0)
	if c.race {
		const practicallyForever = 365 * 24 * time.Hour
		return c.total + gap, practicallyForever
	}
	gap = min(gap, maxIdle)
	return c.total + gap, maxIdle - gap
}

func (c Clock) set(at time.Time, running bool) Clock {
	c.total, _ = c.Read(at)
	c.since, c.running = at, running
	return c
}
