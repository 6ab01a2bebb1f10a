package play

import (
	"cmp"
	"context"
	"maps"
	"strconv"
	"strings"

	"pintu/game"
)

const defaultMode = "jigsaw"

// piecesFor is zero for no effort.
func piecesFor(mode, effort string) (int, error) {
	counts := map[string]int{"": 0, "easy": 12, "medium": 35, "hard": 100}
	if mode == "slide" {
		// A slide of a hundred tiles is a week's work.
		counts["easy"], counts["medium"], counts["hard"] = 6, 9, 16
	}
	count, ok := counts[effort]
	if !ok {
		return 0, game.Refuse(game.Invalid, "The effort is “easy”, “medium” or “hard”, not “%s”.", game.Excerpt(effort))
	}
	return count, nil
}

// dealSized deals about so many pieces in any mode, unless the order's own fields give a size.
func (s *Service) dealSized(ctx context.Context, o Order, count int) (Deal, error) {
	const mostPieces, longestSide = 3000, 30
	offered := offeringOf(o.Mode)
	if _, onLevels := offered.Mode.(game.Collector); onLevels || strings.TrimSpace(o.Fields["rows"]+o.Fields["cols"]+o.Fields["start"]) != "" {
		return s.deal(ctx, o, freshChance())
	}
	count, err := o.Fields.Int("pieces", count, 4, mostPieces)
	if err != nil {
		return Deal{}, err
	}
	if count > 0 {
		picture, _, err := s.look(ctx, o.Picture)
		if err != nil {
			return Deal{}, err
		}
		asked := o.Fields
		o.Fields = game.Fields{}
		maps.Copy(o.Fields, asked)
		o.Fields["pieces"] = strconv.Itoa(count)
		if o.Mode != defaultMode {
			maps.Copy(o.Fields, game.GridFields(game.FitGrid(count, picture.Width, picture.Height, cmp.Or(offered.maxSide, longestSide))))
		}
	}
	return s.deal(ctx, o, freshChance())
}
