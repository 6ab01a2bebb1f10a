package play

import (
	"context"
	"maps"
	"math"

	"pintu/game"
	"pintu/game/jigsaw"
)

// SampleOrder orders the game that a mode's card shows.
func SampleOrder(mode string) Order {
	o := offeringOf(mode)
	return Order{Mode: mode, Picture: o.picture, Fields: maps.Clone(o.fields)}
}

// Suggest gives fields that suit a picture better than a mode's defaults, if any: a square grid would cut a panorama into strips.
func Suggest(mode string, picture game.StoredPicture) game.Fields {
	o, aspect := offeringOf(mode), picture.Aspect()
	if o.side == 0 || aspect < 1.9 && aspect > 1/1.9 {
		return nil
	}
	long := max(min(int(math.Round(2*max(aspect, 1/aspect))), o.maxSide), o.side)
	if aspect > 1 {
		return game.GridFields(2, long)
	}
	return game.GridFields(long, 2)
}

// OffersMystery reports whether a game has a finished picture that its players can do without.
func OffersMystery(g *game.Game) bool { return g.Picture != "" && !offeringOf(g.Mode).needsOriginal }

// LastChoice gives the mode and the fields on which set-up opens: those of the player's latest puzzle of their own
// on a picture, or else a jigsaw of the usual size.
func (s *Service) LastChoice(ctx context.Context, player string) (mode string, fields game.Fields, err error) {
	const recent = 12
	latest := game.Listing{Game: game.Game{Mode: jigsaw.Mode{}.Name()}}
	for _, solved := range []bool{false, true} {
		listings, err := s.store.Games(ctx, player, solved, recent, 0)
		if err != nil {
			return "", nil, err
		}
		for _, l := range listings {
			if l.Role == game.Host && !l.Race && l.Picture != "" && l.Created.After(latest.Created) {
				latest = l
			}
		}
	}
	return latest.Mode, maps.Clone(latest.Start.Fields), nil
}
