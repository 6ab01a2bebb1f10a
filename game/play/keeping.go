package play

import (
	"context"
	"time"

	"pintu/game/internal/store"
)

// pictureGrace is how long a picture waits for a game, unless games themselves are kept for less.
const pictureGrace = 30 * 24 * time.Hour

func (s *Service) retention() store.Retention {
	return store.Retention{Games: s.config.Keep, Pictures: min(s.config.Keep, pictureGrace)}
}

// PicturesKeptUntil tells, by id, when each of a player's pictures will be deleted
// if nobody plays on it meanwhile. It is nil where everything is kept for ever.
func (s *Service) PicturesKeptUntil(ctx context.Context, player string) (map[string]time.Time, error) {
	if s.config.Keep == 0 {
		return nil, nil
	}
	return s.store.PicturesKeptUntil(ctx, player, s.retention())
}
