package sokoban

import (
	"encoding/json"
	"strings"

	"pintu/game"
	"pintu/game/sokoban/levelfile"
)

// ReadLevel reads the one level of a text. An invalid one has its fault.
func (Mode) ReadLevel(text string) (game.Level, error) { return readTyped(text) }

// LevelOf gives the level that a game began on.
func (Mode) LevelOf(start game.Start) (game.Level, error) {
	var data stored
	err := json.Unmarshal(start.Data, &data)
	return game.Level{Title: start.Title, Board: data.Board, Solution: data.Solution}, err
}

// WriteLevel gives a level as the field "start" takes it.
func (Mode) WriteLevel(level game.Level) string {
	level.Number, level.Author = 1, ""
	text := string(levelfile.Write(game.Collection{Levels: []game.Level{level}}))
	// The number would become the title of a level that has none.
	return strings.TrimPrefix(text, "\n; 1\n\n")
}

// Export writes a collection as a .sok file, with a player's lines of moves by their levels' numbers.
func (Mode) Export(collection game.Collection, lines map[int][]game.Move) []byte {
	solutions := map[int]game.Move{}
	for number, line := range lines {
		var lurd strings.Builder
		for _, move := range line {
			lurd.WriteString(string(move))
		}
		solutions[number] = game.Move(lurd.String())
	}
	return levelfile.WriteSolved(collection, solutions)
}
