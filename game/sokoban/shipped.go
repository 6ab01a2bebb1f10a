package sokoban

import (
	"embed"
	"fmt"
	"slices"
	"sync"

	"pintu/game"
)

//go:embed levels/*.sok
var levelFiles embed.FS

// shippedIDs names the files in levels, easiest first.
var shippedIDs = []string{"first-steps", "small-rooms", "classic", "tight-corners", "knots"}

var shipped = sync.OnceValue(func() []game.Collection {
	collections := make([]game.Collection, len(shippedIDs))
	for i, id := range shippedIDs {
		file, err := levelFiles.ReadFile("levels/" + id + ".sok")
		if err == nil {
			collections[i], err = Mode{}.Import(file)
		}
		if err != nil {
			panic(fmt.Sprintf("built-in collection %s: %v", id, err))
		}
		collections[i].ID = id
	}
	return collections
})

// Shipped lists the built-in collections, easiest first. The caller may change its copy.
func (Mode) Shipped() []game.Collection {
	collections := slices.Clone(shipped())
	for i := range collections {
		collections[i].Levels = slices.Clone(collections[i].Levels)
	}
	return collections
}
