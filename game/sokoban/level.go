package sokoban

import (
	"strings"

	"pintu/game"
	"pintu/game/sokoban/levelfile"
)

// A level is what all positions of one game share.
type level struct {
	Layout
	drawnBoxes int
	liveBoxes  int
	initial    *Position
	solution   game.Move
}

// setUp makes the first position of a board, or says why there is none.
func setUp(board string) (*Position, game.Text) {
	initial, fault := setOut(board)
	if fault.IsZero() {
		initial.level.markHopefulCells()
	}
	return initial, fault
}

// setOut is [setUp] for checking and replaying, which need not know the dead squares.
func setOut(board string) (*Position, game.Text) {
	if fault := checkNotation(board); !fault.IsZero() {
		return nil, fault
	}
	sketch := Survey(board)
	count := takeCensus(sketch)
	if fault := count.fault(); !fault.IsZero() {
		return nil, fault
	}
	l := &level{Layout: sketch.Layout, drawnBoxes: count.boxes, liveBoxes: count.liveBoxes}
	l.initial = &Position{
		level:  l,
		boxes:  newBoxGrid(len(l.tiles), sketch.Boxes),
		keeper: sketch.Keepers[0],
		facing: Down,
		placed: count.placed,
	}
	if count.placed == count.liveBoxes && !l.initial.canPush() {
		return nil, game.Say("Every box is already on a goal and none can be pushed.")
	}
	return l.initial, game.Text{}
}

// checkNotation demands plain XSB within the size limit.
func checkNotation(board string) game.Text {
	rows := 0
	for line := range strings.Lines(board) {
		row := strings.TrimSuffix(line, "\n")
		if rest := strings.TrimLeft(row, "#@+$*. -_"); rest != "" {
			return game.Say("“%s” is not part of a Sokoban board.", game.Excerpt(rest))
		}
		if rows++; rows > levelfile.MaxSide || len(row) > levelfile.MaxSide {
			return levelfile.Oversize()
		}
	}
	return game.Text{}
}

// A census counts what is on a board. Live things are those that are not decoration.
type census struct {
	keepers              int
	boxes, goals         int
	liveBoxes, liveGoals int
	placed               int
}

func takeCensus(s Sketch) census {
	count := census{keepers: len(s.Keepers), boxes: len(s.Boxes)}
	for cell := range s.tiles {
		if s.Goal(cell) {
			count.goals++
			if s.Floor(cell) {
				count.liveGoals++
			}
		}
	}
	for _, cell := range s.Boxes {
		if s.Floor(cell) {
			count.liveBoxes++
			if s.Goal(cell) {
				count.placed++
			}
		}
	}
	return count
}

// fault lets a goal be spare where its box is decoration, as such a level can still be won.
func (c census) fault() game.Text {
	switch {
	case c.keepers == 0:
		return game.Say("The level has no keeper.")
	case c.keepers > 1:
		return game.Say("The level has %d keepers, and needs exactly one.", c.keepers)
	case c.boxes == 0:
		return game.Say("The level has no boxes.")
	case c.liveBoxes == 0:
		return game.Say("Walls cut the keeper off from every box, so there is nothing to push.")
	case c.liveBoxes != c.liveGoals && c.boxes != c.goals:
		return game.Say("The numbers of boxes (%d) and goals (%d) differ.", c.boxes, c.goals)
	case c.liveBoxes > c.liveGoals:
		return game.Say("The keeper can reach more boxes (%d) than goals (%d).", c.liveBoxes, c.liveGoals)
	}
	return game.Text{}
}

// canPush reports whether the keeper can get to any push.
func (p *Position) canPush() bool {
	paths := newPathfinder(p.level.Layout, p.boxes.has)
	paths.search(p.keeper, nowhere, nowhere)
	for _, cell := range paths.visited {
		for _, d := range directions {
			if box := p.level.next(cell, d); box != nowhere && p.boxes.has(box) && p.free(p.level.next(box, d)) {
				return true
			}
		}
	}
	return false
}

func (p *Position) free(cell int) bool { return cell != nowhere && !p.boxes.has(cell) }
