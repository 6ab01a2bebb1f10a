package sokoban

import "pintu/game"

// Surroundings tells a screen reader where the keeper is, and the first thing in each direction.
func (p *Position) Surroundings() []game.Text {
	row, col := p.keeper/p.level.Cols+1, p.keeper%p.level.Cols+1
	place := game.Say("The keeper is in row %d, column %d.", row, col)
	if p.level.Goal(p.keeper) {
		place = game.Say("The keeper is on a goal in row %d, column %d.", row, col)
	}
	return []game.Text{
		place,
		game.Say("Up: %s.", p.look(Up)),
		game.Say("Down: %s.", p.look(Down)),
		game.Say("Left: %s.", p.look(Left)),
		game.Say("Right: %s.", p.look(Right)),
	}
}

func (p *Position) look(d Direction) game.Text {
	cell, distance := p.keeper, 1
	for ahead := p.level.next(cell, d); p.free(ahead) && !p.level.Goal(ahead); ahead = p.level.next(cell, d) {
		cell, distance = ahead, distance+1
	}
	if distance == 1 {
		return p.describeNext(cell, d)
	}
	return game.Say("%s, %d steps away", p.describeNext(cell, d), distance)
}

// describeNext names what is beside a cell, given that it is not bare floor.
func (p *Position) describeNext(cell int, d Direction) game.Text {
	ahead := p.level.next(cell, d)
	switch {
	case p.level.atEdge(cell, d):
		return game.Say("the edge of the board")
	case ahead == nowhere:
		return game.Say("a wall")
	case !p.boxes.has(ahead):
		return game.Say("a goal")
	}
	onGoal, movable := p.level.Goal(ahead), p.free(p.level.next(ahead, d))
	switch {
	case onGoal && movable:
		return game.Say("a box on a goal")
	case onGoal:
		return game.Say("a blocked box on a goal")
	case movable:
		return game.Say("a box")
	}
	return game.Say("a blocked box")
}
