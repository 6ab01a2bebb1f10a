package sokoban

// A Direction is a way that the keeper can step.
type Direction uint8

// The directions, in the order that gives LURD notation its name.
const (
	Left Direction = iota
	Up
	Right
	Down
)

const (
	walkLetters = "lurd"
	pushLetters = "LURD"
)

var directions = [...]Direction{Left, Up, Right, Down}

// String gives the direction's word in markup.
func (d Direction) String() string { return [...]string{"left", "up", "right", "down"}[d] }

func (d Direction) opposite() Direction { return d ^ 2 }

// directionOf reads a LURD letter in either case.
func directionOf(letter byte) Direction {
	switch letter {
	case 'l', 'L':
		return Left
	case 'u', 'U':
		return Up
	case 'r', 'R':
		return Right
	}
	return Down
}
