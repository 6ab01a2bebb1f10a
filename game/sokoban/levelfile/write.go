package levelfile

import (
	"bytes"
	"fmt"
	"slices"

	"pintu/game"
)

const solutionWidth = 70

// Write gives a collection as a .sok file in UTF-8. Levels that have no board are left out.
func Write(collection game.Collection) []byte { return WriteSolved(collection, nil) }

// WriteSolved is [Write] with further solutions, by their levels' numbers. Each comes before the level's own.
func WriteSolved(collection game.Collection, solutions map[int]game.Move) []byte {
	var file bytes.Buffer
	writeProperty := func(key, value string) {
		if value = tidyName(value); value != "" {
			fmt.Fprintf(&file, "%s: %s\n", key, value)
		}
	}
	writeProperty("Collection", collection.Title)
	writeProperty("Author", collection.Author)
	for _, l := range collection.Levels {
		if l.Board == "" {
			continue
		}
		// The number parts two boards that have no notes, and is the title that an untitled level gets anyway.
		fmt.Fprintf(&file, "\n; %d\n\n%s\n", l.Number, l.Board)
		writeProperty("Title", l.Title)
		if l.Author != collection.Author {
			writeProperty("Author", l.Author)
		}
		for _, solution := range slices.Compact([]game.Move{solutions[l.Number], l.Solution}) {
			if solution != "" {
				file.WriteString("\nSolution\n")
			}
			for line := range slices.Chunk([]byte(solution), solutionWidth) {
				fmt.Fprintf(&file, "%s\n", line)
			}
		}
	}
	return file.Bytes()
}
