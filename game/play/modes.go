package play

import (
	"pintu/game"
	"pintu/game/jigsaw"
	"pintu/game/slide"
	"pintu/game/sokoban"
	"pintu/game/spot"
	"pintu/game/swap"
)

var modes = []game.Mode{
	swap.Mode{},
	slide.Mode{},
	spot.Mode{},
	jigsaw.Mode{},
	sokoban.Mode{},
}

func findMode(name string) (game.Mode, error) {
	for _, mode := range modes {
		if mode.Name() == name {
			return mode, nil
		}
	}
	if name == "" {
		return nil, game.Refuse(game.Invalid, "Choose a mode to play.")
	}
	return nil, game.Refuse(game.Invalid, "There is no mode called “%s”.", game.Excerpt(name))
}

// A Kind describes a mode to those who must not know the modes.
type Kind struct {
	Name string
	// OnLevels is set for a mode that is played on levels rather than on a picture.
	OnLevels bool
}

// Kinds lists the modes in the order in which they are offered.
func Kinds() []Kind {
	kinds := make([]Kind, len(modes))
	for i, mode := range modes {
		_, onLevels := mode.(game.Collector)
		kinds[i] = Kind{Name: mode.Name(), OnLevels: onLevels}
	}
	return kinds
}

// collector is the mode to which level files belong.
func collector() (game.Mode, game.Collector) {
	for _, mode := range modes {
		if c, ok := mode.(game.Collector); ok {
			return mode, c
		}
	}
	panic("play: no mode is played on levels")
}
