package play

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"io"
	"strings"
	"time"

	"pintu/game"
	"pintu/game/internal/picture"
	"pintu/game/internal/store"
	"pintu/game/play/internal/library"
)

var (
	errNoPhoto     = game.Refuse(game.NotFound, "This photo is no longer in the library. Choose another.")
	errLibraryAway = game.Refuse(game.Unavailable, "The library’s folder cannot be read just now. Its disk may be unplugged.")
)

// InLibrary reports whether an id has the form of a library photo's. Whoever has one must be allowed to see the library.
func InLibrary(id string) bool { return strings.HasPrefix(id, library.IDPrefix) && wellFormed(id) }

// libraryCopyID is the id of a photo's copy, which guests see. It does not lead back to the photo's own.
func libraryCopyID(id string) string {
	sum := sha256.Sum256([]byte(id))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:len(NewID())])
}

// libraryCopy finds a photo's copy in the database, or makes it. From then on nothing depends on the folder.
func (s *Service) libraryCopy(ctx context.Context, id string) (game.StoredPicture, error) {
	copyID := libraryCopyID(id)
	err := s.store.WantPicture(ctx, copyID)
	if errors.Is(err, store.ErrNotFound) && s.library != nil {
		_, err, _ = s.library.copying.Do(id, func() (any, error) {
			// Others may be waiting for the same photo.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
			defer cancel()
			return nil, s.copyPhoto(ctx, id)
		})
	}
	// Another server may have copied it meanwhile, and failed this one's attempt.
	p, findErr := s.store.Picture(ctx, copyID)
	if findErr != nil && err != nil {
		findErr = err
	}
	return p, orMissing(findErr, errNoPhoto)
}

func (s *Service) copyPhoto(ctx context.Context, id string) error {
	var clean picture.Picture
	if err := s.readPhoto(id, func(file *io.SectionReader) (err error) {
		clean, err = s.studio.ImportFile(ctx, file)
		return err
	}); err != nil {
		return err
	}
	s.trimLibraryCopies(ctx)
	_, err := s.keepPicture(ctx, libraryCopyID(id), store.LibraryOwner, clean)
	return err
}

// trimLibraryCopies bounds what is left by those who open a photo and make no puzzle of it.
func (s *Service) trimLibraryCopies(ctx context.Context) {
	const mostUnused, grace = 50, 24 * time.Hour
	if err := s.store.TrimLibraryCopies(ctx, mostUnused, s.now().Add(-grace)); err != nil && ctx.Err() == nil {
		s.config.Log.Warn("cannot delete the library's unused copies", "error", err)
	}
}

func (s *Service) readPhoto(id string, use func(*io.SectionReader) error) error {
	index := s.library.Index()
	photo := index.Photo(id)
	switch {
	case photo == nil && index.Away:
		return errLibraryAway
	case photo == nil && !index.Ready:
		return game.Refuse(game.Unavailable, "The library is still being read. Try again in a moment.")
	case photo == nil:
		return errNoPhoto
	}
	err := s.library.Read(photo, use)
	switch _, isRefused := errors.AsType[*picture.Error](err); {
	case errors.Is(err, library.ErrGone):
		return errNoPhoto
	case errors.Is(err, library.ErrAway):
		return errLibraryAway
	case isRefused:
		s.library.Reject(photo)
	}
	return pictureRefusal(err)
}

// libraryThumb copies nothing.
func (s *Service) libraryThumb(ctx context.Context, id string) (game.Image, error) {
	thumb, err := s.store.Thumb(ctx, libraryCopyID(id))
	if !errors.Is(err, store.ErrNotFound) || s.library == nil {
		return thumb, orMissing(err, errNoPhoto)
	}
	data, cached := s.library.thumbs.Get(id)
	if !cached || s.library.Index().Photo(id) == nil {
		if err := s.readPhoto(id, func(file *io.SectionReader) (err error) {
			data, err = s.studio.Thumb(ctx, file)
			return err
		}); err != nil {
			return game.Image{}, err
		}
		s.library.thumbs.Add(id, data)
	}
	return game.Image{Type: "image/jpeg", Data: data}, nil
}
