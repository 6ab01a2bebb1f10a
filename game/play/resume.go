package play

import (
	"context"
	"maps"
	"slices"
	"strings"

	"pintu/game"
	"pintu/game/internal/store"
)

// resume serves the field "resume". It finds the player's unfinished game of the level that an order names, or else
// completes the order's fields. With no level named, that is the one last played, or else the next unsolved.
func (s *Service) resume(ctx context.Context, o Order) (id string, fields game.Fields, err error) {
	mode, _ := collector()
	if o.Fields["resume"] != "on" || o.Mode != mode.Name() || strings.TrimSpace(o.Fields["start"]) != "" {
		return "", o.Fields, nil
	}
	unfinished, err := s.store.Unfinished(ctx, o.Player, o.Mode)
	if err != nil {
		return "", nil, err
	}
	collection := o.Fields["collection"]
	if fields = o.Fields; fields["level"] == "" {
		for _, attempt := range unfinished {
			if attempt.Count > 0 && (collection == "" || collection == attempt.Fields["collection"]) {
				return attempt.Game, nil, nil
			}
		}
		if fields, err = s.nextUnsolved(ctx, o.Player, collection); err != nil {
			return "", nil, err
		}
	}
	unfinished = slices.DeleteFunc(unfinished, func(a store.Attempt) bool {
		return a.Fields["collection"] != fields["collection"] || a.Fields["level"] != fields["level"]
	})
	if len(unfinished) == 0 {
		return "", fields, nil
	}
	return unfinished[max(slices.IndexFunc(unfinished, func(a store.Attempt) bool { return a.Count > 0 }), 0)].Game, nil, nil
}

// nextUnsolved looks past the furthest solved level of those that ship, and then from their start. A collection, if given, is its limit.
func (s *Service) nextUnsolved(ctx context.Context, player, collection string) (game.Fields, error) {
	records, err := s.store.Records(ctx, player)
	var unsolved []game.Fields
	past := 0
	_, levels := collector()
	for _, c := range levels.Shipped() {
		for _, level := range c.Levels {
			switch fields := levelFields(c.ID, level.Number); {
			case collection != "" && collection != c.ID:
			case slices.ContainsFunc(records, func(r game.Record) bool { return maps.Equal(r.Start.Fields, fields) }):
				past = len(unsolved)
			default:
				unsolved = append(unsolved, fields)
			}
		}
	}
	if len(unsolved) == 0 {
		return game.Fields{"collection": collection}, err
	}
	return unsolved[past%len(unsolved)], err
}
