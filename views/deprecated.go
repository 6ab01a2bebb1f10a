package views

import (
	"github.com/a-h/templ"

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

// Collection lists every level of a collection, valid or not.
//
// Deprecated: [CollectionContents] does without the boards.
func Collection(shelf play.Shelf) templ.Component { return CollectionContents(shelf.Contents()) }

// Records is a player's bests, by mode and size.
//
// Deprecated: [Bests] also has the collections and thumbnails of levels.
func Records(all []game.Record) templ.Component { return Bests(play.Bests{Records: all}) }

// DeleteEverything asks before all that a player has is deleted.
//
// Deprecated: [PlayerDeletion] also takes their pictures out of the browser's cache.
func DeleteEverything() templ.Component { return PlayerDeletion(nil) }
