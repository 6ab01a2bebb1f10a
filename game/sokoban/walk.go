package sokoban

import (
	"slices"

	"pintu/game"
)

// walkTo finds a shortest walk that moves no box.
func (p *Position) walkTo(target int) ([]byte, error) {
	if target == p.keeper {
		return nil, game.Refuse(game.Illegal, "The keeper is already there.")
	}
	paths := newPathfinder(p.level.Layout, p.boxes.has)
	if !paths.search(p.keeper, target, nowhere) {
		return nil, game.Refuse(game.Illegal, "The keeper cannot walk there.")
	}
	return paths.appendWalk(nil, target), nil
}

// A pathfinder searches for walks. Each search costs only as much as it visits.
type pathfinder struct {
	Layout
	blocked func(cell int) bool
	visited []int
	// distance is one more than the steps to a visited cell, and otherwise zero.
	distance []int32
	arrival  []Direction
}

func newPathfinder(l Layout, blocked func(cell int) bool) *pathfinder {
	return &pathfinder{
		Layout:   l,
		blocked:  blocked,
		distance: make([]int32, len(l.tiles)),
		arrival:  make([]Direction, len(l.tiles)),
	}
}

// search goes breadth first until it finds the target, never entering the cell to avoid.
func (f *pathfinder) search(from, target, avoid int) bool {
	for _, cell := range f.visited {
		f.distance[cell] = 0
	}
	f.visited = append(f.visited[:0], from)
	f.distance[from] = 1
	for i := 0; i < len(f.visited); i++ {
		cell := f.visited[i]
		if cell == target {
			return true
		}
		for _, d := range directions {
			if to := f.next(cell, d); to != nowhere && to != avoid && f.distance[to] == 0 && !f.blocked(to) {
				f.distance[to], f.arrival[to] = f.distance[cell]+1, d
				f.visited = append(f.visited, to)
			}
		}
	}
	return false
}

// stepsTo gives the length of the walk that the last search found.
func (f *pathfinder) stepsTo(target int) int32 { return f.distance[target] - 1 }

// appendWalk adds the letters of the walk that the last search found.
func (f *pathfinder) appendWalk(letters []byte, target int) []byte {
	before := len(letters)
	for cell := target; f.stepsTo(cell) > 0; cell -= f.stride(f.arrival[cell]) {
		letters = append(letters, walkLetters[f.arrival[cell]])
	}
	slices.Reverse(letters[before:])
	return letters
}
