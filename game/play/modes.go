package play

import (
	"pintu/game"
	"pintu/game/jigsaw"
	"pintu/game/slide"
	"pintu/game/sokoban"
	"pintu/game/spot"
	"pintu/game/swap"
)

// An offering is a mode, and how the site offers it.
type offering struct {
	game.Mode
	// picture and fields deal the game on its card.
	picture string
	fields  game.Fields
	// side and maxSide bound the grid that is suggested for a long, thin picture. Zero suggests none.
	side, maxSide int
	// needsOriginal is set where it cannot be played without seeing the finished picture.
	needsOriginal bool
	// speed is set where the field of that name deals a game without a picture.
	speed bool
}

var offerings = []offering{
	{Mode: swap.Mode{}, picture: "harbour", fields: game.GridFields(3, 4), side: 2, maxSide: swap.MaxSide},
	{Mode: slide.Mode{}, picture: "lanterns", fields: game.GridFields(3, 3), side: 3, maxSide: slide.MaxSide, speed: true},
	{Mode: spot.Mode{}, picture: "balloons", fields: game.Fields{"rows": "6", "cols": "10", "misplaced": "8"}, needsOriginal: true},
	{Mode: jigsaw.Mode{}, picture: "reef"},
	{Mode: sokoban.Mode{}, fields: game.Fields{"collection": "first-steps", "level": "8"}},
}

// offeringOf is zero for a name that no mode has.
func offeringOf(name string) offering {
	for _, o := range offerings {
		if o.Name() == name {
			return o
		}
	}
	return offering{}
}

func findMode(name string) (game.Mode, error) {
	if o := offeringOf(name); o.Mode != nil {
		return o.Mode, nil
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
	kinds := make([]Kind, len(offerings))
	for i, o := range offerings {
		_, onLevels := o.Mode.(game.Collector)
		kinds[i] = Kind{Name: o.Name(), OnLevels: onLevels}
	}
	return kinds
}

// collector is the mode to which level files belong.
func collector() (game.Mode, game.Collector) {
	for _, o := range offerings {
		if c, ok := o.Mode.(game.Collector); ok {
			return o.Mode, c
		}
	}
	panic("play: no mode is played on levels")
}
