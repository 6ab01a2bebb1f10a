package play

import (
	"context"
	"errors"
	"io"

	"pintu/game"
	"pintu/game/internal/picture"
)

// PictureLimit is the most bytes that an upload may have.
func PictureLimit() int64 { return picture.MaxBytes }

// MaxPictureBytes is a size that an upload may always have.
//
// Deprecated: use [PictureLimit], which is higher.
const MaxPictureBytes = 50 << 20

// ErrPictureTooLarge refuses a file past [PictureLimit].
var ErrPictureTooLarge = game.Refuse(game.TooLarge, "This file is larger than %d MB. Choose a smaller picture.", picture.MaxBytes>>20)

var errNoPicture = game.Refuse(game.NotFound, "This picture is not here. It may have been deleted.")

// Upload cleans a picture of any format, keeps the result, and returns its id.
func (s *Service) Upload(ctx context.Context, player string, file io.Reader) (string, error) {
	clean, err := s.studio.Import(ctx, file)
	if err != nil {
		return "", pictureRefusal(err)
	}
	return s.keepPicture(ctx, NewID(), player, clean)
}

// A Framing turns a picture, and then crops it to fractions of its turned size.
type Framing struct {
	Player, Picture string
	// Turns are quarter turns clockwise.
	Turns                    int
	Left, Top, Width, Height float64
}

// Frame makes a new picture and returns its id. What is cropped out is not in it, and so never reaches a guest.
func (s *Service) Frame(ctx context.Context, f Framing) (string, error) {
	image, err := s.LargeImage(ctx, f.Picture)
	if err != nil {
		return "", err
	}
	framed, err := s.studio.Frame(ctx, image.Data, picture.Framing{Turns: f.Turns, Left: f.Left, Top: f.Top, Width: f.Width, Height: f.Height})
	if err != nil {
		return "", pictureRefusal(err)
	}
	return s.keepPicture(ctx, NewID(), f.Player, framed)
}

func (s *Service) keepPicture(ctx context.Context, id, owner string, p picture.Picture) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	// A commit that a hang-up interrupts may count and yet report failure, and a repeat would then make a second picture.
	ctx = context.WithoutCancel(ctx)
	stored := game.StoredPicture{ID: id, Owner: owner, Width: p.Width, Height: p.Height}
	if err := s.store.SavePicture(ctx, stored, game.Image{Type: p.Type, Data: p.Data}, p.Thumb); err != nil {
		return id, err
	}
	// The picture serves without its large copy, for which there may be no room.
	if err := s.keepLarge(ctx, id, p.Large); err != nil {
		s.config.Log.Info("a picture is kept without its large copy", "error", err)
	}
	return id, nil
}

func pictureRefusal(err error) error {
	refusal, ok := errors.AsType[*picture.Error](err)
	if !ok {
		return err
	}
	kind := game.Invalid
	if refusal.TooLarge {
		kind = game.TooLarge
	}
	return &game.Error{Kind: kind, Text: game.Text{Format: refusal.Format, Args: refusal.Args}}
}

// Picture describes a picture to anyone who knows its id. The default is the gallery's first.
// For a photo of the library it gives the copy in the database, whose id is the one to store and show.
func (s *Service) Picture(ctx context.Context, id string) (game.StoredPicture, error) {
	if id == "" {
		return s.gallery.pictures[0], nil
	}
	if p, ok := s.gallery.find(id); ok {
		return p, nil
	}
	if InLibrary(id) {
		return s.libraryCopy(ctx, id)
	}
	return findUpload(ctx, id, s.store.Picture)
}

// Image reads a picture for anyone who knows its id.
func (s *Service) Image(ctx context.Context, id string) (game.Image, error) {
	if _, ok := s.gallery.find(id); ok {
		return s.gallery.read(id + ".jpg")
	}
	if InLibrary(id) {
		p, err := s.libraryCopy(ctx, id)
		if err != nil {
			return game.Image{}, err
		}
		id = p.ID
	}
	return findUpload(ctx, id, s.store.Image)
}

// Thumb reads a picture's thumbnail.
func (s *Service) Thumb(ctx context.Context, id string) (game.Image, error) {
	if _, ok := s.gallery.find(id); ok {
		return s.gallery.read(id + thumbSuffix)
	}
	if InLibrary(id) {
		return s.libraryThumb(ctx, id)
	}
	return findUpload(ctx, id, s.store.Thumb)
}

func findUpload[T any](ctx context.Context, id string, find func(context.Context, string) (T, error)) (found T, err error) {
	if !wellFormed(id) {
		return found, errNoPicture
	}
	found, err = find(ctx, id)
	return found, orMissing(err, errNoPicture)
}

// Pictures lists a player's uploads, the newest first.
func (s *Service) Pictures(ctx context.Context, player string) ([]game.StoredPicture, error) {
	return s.store.Pictures(ctx, player)
}

// A PictureUse is what deleting a picture would take with it.
type PictureUse struct {
	Picture       game.StoredPicture
	Games, People int
	// Sets counts the gifts, races and lessons that have it.
	Sets int
}

// PictureUse tells a picture's owner who uses it.
func (s *Service) PictureUse(ctx context.Context, player, id string) (use PictureUse, err error) {
	if use.Picture, err = s.ownPicture(ctx, player, id); err == nil {
		use.Games, use.People, err = s.store.PictureUse(ctx, id)
	}
	if err == nil {
		use.Sets, err = s.store.SetsOn(ctx, id)
	}
	return use, err
}

// DeletePicture removes a player's own picture, with its games and links.
func (s *Service) DeletePicture(ctx context.Context, player, id string) error {
	if _, err := s.ownPicture(ctx, player, id); err != nil {
		return err
	}
	rooms, err := s.store.DeletePicture(ctx, id)
	s.hub.Changed(rooms...)
	return orMissing(err, errNoPicture)
}

func (s *Service) ownPicture(ctx context.Context, player, id string) (game.StoredPicture, error) {
	p, err := findUpload(ctx, id, s.store.Picture)
	if err == nil && p.Owner != player {
		err = game.Refuse(game.NotFound, "This picture is not one of yours, so you cannot delete it.")
	}
	return p, err
}
