package live

import (
	"maps"
	"slices"

	"pintu/game"
)

// A contest sorts out one request's moves, which were made on an earlier board. It drops those
// on cells that another page has touched since, and those that build on a dropped one.
type contest struct {
	ledger        *ledger
	version, seat int
	// clients are those whose moves the sender had on its screen.
	clients []int64
	// earlier is a loss of which the sender knew nothing when it moved, and resent whether this request repeats it.
	earlier loss
	resent  bool

	// spoilt holds the cells of dropped moves.
	spoilt map[int]bool
	// made and undone are the sender's undo and redo stacks, true for a move that was dropped.
	made, undone []bool
	dropped      int
	byOthers     bool
	held         bool
}

func newContest(l *ledger, r Request) *contest {
	c := &contest{ledger: l, version: r.Version, seat: r.Seat, clients: append([]int64{r.Client}, r.Seen...)}
	if earlier := l.losses[r.Client]; r.Version >= 0 && r.Version < earlier.version {
		c.earlier, c.resent, c.byOthers = earlier, r.Seq <= earlier.seq, !earlier.Own
		c.spoil(earlier.Cells)
	}
	return c
}

func (c *contest) spoil(cells []int) {
	if c.spoilt == nil {
		c.spoilt = map[int]bool{}
	}
	for _, cell := range cells {
		c.spoilt[cell] = true
	}
}

// overtakes reports whether the sender had not seen a touch, and notes whose it was.
func (c *contest) overtakes(t touch) bool {
	unseen := c.version >= 0 && t.version > c.version && !slices.Contains(c.clients, t.client)
	c.byOthers = c.byOthers || unseen && t.seat != c.seat
	return unseen
}

// drops decides on a move that the rules allow.
func (c *contest) drops(move game.Move, touched []int) bool {
	lost := slices.ContainsFunc(touched, func(cell int) bool {
		return c.overtakes(c.ledger.touches[cell]) || c.overtakes(c.ledger.touchedAll) || c.spoilt[cell]
	})
	if lost {
		c.spoil(touched)
	}
	c.follow(move, lost)
	return lost
}

// dropHeld drops a move on pieces that are in another player's hand.
func (c *contest) dropHeld(move game.Move, touched []int) {
	c.byOthers, c.held = true, true
	c.spoil(touched)
	c.follow(move, true)
}

// dropsForbidden takes a move that the rules forbid for lost if the board is not the one that the sender saw.
func (c *contest) dropsForbidden(move game.Move) bool {
	if move.IsCommand() || c.version < 0 {
		return false
	}
	lost := c.dropped > 0 || c.overtakes(c.ledger.touchedAll) || slices.ContainsFunc(c.ledger.lastTouches[:], c.overtakes)
	if lost {
		c.follow(move, true)
	}
	return lost
}

// dropsCommand keeps the undo or redo of a dropped move from taking another move in its place.
func (c *contest) dropsCommand(move game.Move) bool {
	stack := c.made
	if move == game.Redo {
		stack = c.undone
	} else if move != game.Undo {
		return false
	}
	lost := len(stack) > 0 && stack[len(stack)-1] || len(stack) == 0 && c.earlier.Count > 0
	if lost {
		c.follow(move, true)
	}
	return lost
}

// follow keeps the sender's stacks and the count of dropped moves.
func (c *contest) follow(move game.Move, lost bool) {
	switch move {
	case game.Pause, game.Away, game.Resume:
		return
	case game.Undo:
		c.made, c.undone = c.made[:max(len(c.made)-1, 0)], append(c.undone, lost)
	case game.Redo:
		c.made, c.undone = append(c.made, lost), c.undone[:max(len(c.undone)-1, 0)]
	default:
		c.made, c.undone = append(c.made, lost), nil
	}
	if lost {
		c.dropped++
	}
}

// toTell is what the sender has lost and not yet heard of.
func (c *contest) toTell() loss {
	lost := loss{Count: c.dropped, Own: !c.byOthers, held: c.held}
	if c.resent {
		lost.Count += c.earlier.Count
	}
	return lost
}

// loss is what the log keeps.
func (c *contest) loss() loss {
	lost := c.toTell()
	lost.Cells = slices.Sorted(maps.Keys(c.spoilt))
	return lost
}

func (l loss) notice() game.Text {
	if l.held {
		return game.Say("That piece is in someone else’s hand.")
	}
	if l.Own {
		return game.Say("This game had gone on in another window, so %s could not be made.", game.Say("%d moves", l.Count))
	}
	return game.Say("Someone got there first, so %s could not be made.", game.Say("%d moves", l.Count))
}
