package sokoban

import "pintu/game"

// A Position is a level at one moment. It is immutable.
type Position struct {
	level  *level
	boxes  boxGrid
	keeper int
	facing Direction
	pushes int
	placed int // boxes in play that are on goals
}

// Layout gives the walls, goals and floor.
func (p *Position) Layout() Layout { return p.level.Layout }

// Keeper gives the keeper's cell.
func (p *Position) Keeper() int { return p.keeper }

// Facing gives the direction of the keeper's last step, or [Down] before the first.
func (p *Position) Facing() Direction { return p.facing }

// Pushes counts the pushes since the start.
func (p *Position) Pushes() int { return p.pushes }

// Boxes gives each box's cell, decoration included. A box keeps its index as it moves.
func (p *Position) Boxes() []int {
	cells := make([]int, p.level.drawnBoxes)
	for number, cell := range p.boxes.all() {
		cells[number] = cell
	}
	return cells
}

// hasBox reports whether a box is in the cell, which may be any number.
func (p *Position) hasBox(cell int) bool { return p.onGrid(cell) && p.boxes.has(cell) }

// Initial gives the position in which the level starts.
func (p *Position) Initial() *Position { return p.level.initial }

// Solution gives the level's known solution from [Position.Initial], in
// canonical LURD. It is empty where none is known.
func (p *Position) Solution() game.Move { return p.level.solution }

// Progress counts the boxes in play that are on goals. None counts while they [Position.AwaitPush].
func (p *Position) Progress() (done, total int) {
	if p.AwaitPush() {
		return 0, p.level.liveBoxes
	}
	return p.placed, p.level.liveBoxes
}

// AwaitPush reports whether every box is on a goal only because the level starts so.
func (p *Position) AwaitPush() bool { return p.pushes == 0 && p.placed == p.level.liveBoxes }

// Solved needs a push, since some levels start with every box on a goal.
func (p *Position) Solved() bool { return p.pushes > 0 && p.placed == p.level.liveBoxes }

func (p *Position) onGrid(cell int) bool { return 0 <= cell && cell < len(p.level.tiles) }
