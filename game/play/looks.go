package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/picture"
)

// look is a picture as the rules see it.
type look struct{ *picture.Look }

func (l look) Cut(rows, cols int) game.Tiles { return l.Look.Cut(rows, cols) }

func (s *Service) look(ctx context.Context, id string) (game.StoredPicture, look, error) {
	p, err := s.Picture(ctx, id)
	if err != nil {
		return p, look{}, err
	}
	reduced, err := s.looks.get(p.ID, func() (*picture.Look, error) {
		// Others may be waiting for the same picture.
		ctx := context.WithoutCancel(ctx)
		image, err := s.Image(ctx, p.ID)
		if err != nil {
			return nil, err
		}
		return s.studio.Look(ctx, image.Data)
	})
	return p, look{reduced}, pictureRefusal(err)
}

// A Setup is what the set-up page knows of an order before it is placed.
type Setup struct {
	Order   Order
	Picture game.StoredPicture
	// Pixels counts those of the picture's largest copy.
	Pixels int
	// Sample is zero where Refusal says why there can be none.
	Sample  Deal
	Refusal game.Text
	// Plain is set for a picture of one colour. Blank is the share of tiles that have a look-alike.
	Plain bool
	Blank float64
}

// Setup tries an order for a picture puzzle, and stores nothing.
func (s *Service) Setup(ctx context.Context, o Order) (Setup, error) {
	p, reduced, err := s.look(ctx, o.Picture)
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{Order: o, Picture: p, Plain: reduced.Plain()}
	if setup.Pixels, err = s.Pixels(ctx, p); err != nil {
		return setup, err
	}
	d, err := s.Sample(ctx, o)
	if game.KindOf(err) == game.Invalid {
		setup.Refusal = game.TextOf(err)
		return setup, nil
	}
	if err != nil {
		return setup, err
	}
	setup.Sample = d
	setup.Blank = reduced.Look.Cut(d.Game.Start.Rows, d.Game.Start.Cols).Blank()
	return setup, nil
}
