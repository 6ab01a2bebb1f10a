package views

import (
	"pintu/game"
	"pintu/game/play"
)

// Sample orders the game that a mode's card shows.
//
// Deprecated: use [play.SampleOrder].
func Sample(mode string) play.Order { return play.SampleOrder(mode) }

// Suggest gives the fields with which the set-up page opens.
//
// Deprecated: use [play.Suggest].
func Suggest(mode string, picture game.StoredPicture) game.Fields { return play.Suggest(mode, picture) }

// OffersMystery reports whether a game has a finished picture that its players can do without.
//
// Deprecated: use [play.OffersMystery].
func OffersMystery(g *game.Game) bool { return play.OffersMystery(g) }
