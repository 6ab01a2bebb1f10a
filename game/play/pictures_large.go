package play

import (
	"context"
	"errors"
	"io"

	"pintu/game"
	"pintu/game/internal/picture"
	"pintu/game/internal/store"
)

// Enlarge gives a player's own picture its large copy, from a larger file of the same photo. Only the first counts.
func (s *Service) Enlarge(ctx context.Context, player, id string, file io.Reader) error {
	p, err := findUpload(ctx, id, s.store.Picture)
	if err != nil {
		return err
	}
	if p.Owner != player {
		return errNoPicture
	}
	if _, err := s.store.LargePixels(ctx, id); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	thumb, err := s.Thumb(ctx, id)
	if err != nil {
		return err
	}
	large, err := s.studio.Enlarge(ctx, file, thumb.Data)
	if err != nil {
		return pictureRefusal(err)
	}
	return orMissing(s.keepLarge(ctx, id, large), errNoPicture)
}

func (s *Service) keepLarge(ctx context.Context, id string, large *picture.Picture) error {
	if large == nil {
		return nil
	}
	return s.store.SaveLarge(ctx, id, large.Width*large.Height, game.Image{Type: large.Type, Data: large.Data})
}

// LargeImage reads a picture at up to 4,096 pixels, or as large as it was stored.
func (s *Service) LargeImage(ctx context.Context, id string) (game.Image, error) {
	p, err := s.Picture(ctx, id)
	if err != nil {
		return game.Image{}, err
	}
	image, err := s.store.Large(ctx, p.ID)
	if errors.Is(err, store.ErrNotFound) {
		return s.Image(ctx, p.ID)
	}
	return image, err
}

// Pixels counts those of [Service.LargeImage].
func (s *Service) Pixels(ctx context.Context, p game.StoredPicture) (int, error) {
	pixels, err := s.store.LargePixels(ctx, p.ID)
	return max(pixels, p.Width*p.Height), optional(err)
}
