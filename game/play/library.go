package play

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"pintu/game"
	"pintu/game/play/internal/library"
)

// A photoLibrary is the folder of photos that the site offers. Who may see it is for the routes to say.
type photoLibrary struct {
	*library.Library
	thumbs  *lru.Cache[string, []byte]
	copying singleflight.Group
}

// cachedThumbs take about 35 MB.
const cachedThumbs = 1000

// newPhotoLibrary is nil for a site that has none.
func newPhotoLibrary(folder string) *photoLibrary {
	if folder == "" {
		return nil
	}
	thumbs, _ := lru.New[string, []byte](cachedThumbs) // only a bad size fails
	return &photoLibrary{Library: library.New(folder), thumbs: thumbs}
}

// watchLibrary keeps the index current until ctx ends.
func (s *Service) watchLibrary(ctx context.Context) {
	// Copies may be left from a time when the site had a library.
	s.chores.Go(func() {
		for pause(ctx, time.Hour) {
			s.trimLibraryCopies(ctx)
		}
	})
	for s.library != nil {
		secret, err := s.store.Secret(ctx, "library")
		if err == nil {
			s.library.Run(ctx, secret, s.config.Log)
		}
		if ctx.Err() != nil {
			return
		}
		s.config.Log.Warn("cannot open the library; trying again", "error", err)
		pause(ctx, 10*time.Second)
	}
}

// pause reports whether ctx lasted.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

// HasLibrary reports whether the site has a folder of photos.
func (s *Service) HasLibrary() bool { return s.library != nil }

// An Album is a folder of the library, with what is in it. Its lists are shared, and must not be changed.
type Album struct {
	*library.Album
	// Scanning is set while more may still be found, and Away while the folder cannot be read.
	Scanning, Away bool
}

// Album finds an album by its path. That of the library itself is empty.
func (s *Service) Album(path string) (Album, error) {
	if s.library == nil {
		return Album{}, game.Refuse(game.NotFound, "This site has no library of photos.")
	}
	path = strings.Trim(path, "/")
	index := s.library.Look()
	album := Album{Album: index.Album(path), Scanning: !index.Ready, Away: index.Away}
	if album.Album == nil {
		if !album.Scanning && !album.Away {
			return Album{}, game.Refuse(game.NotFound, "This album is not in the library. It may have been moved or renamed.")
		}
		album.Album = &library.Album{Path: path}
	}
	return album, nil
}

// Surprise picks any photo in an album or below it, and returns its id.
func (s *Service) Surprise(path string) (string, error) {
	album, err := s.Album(path)
	switch {
	case err != nil:
		return "", err
	case album.Away:
		return "", errLibraryAway
	case album.Count == 0:
		return "", game.Refuse(game.NotFound, "There are no photos here yet.")
	}
	return album.Nth(rand.N(album.Count)).ID, nil
}

// A libraryPhoto is what the daily puzzle needs to know of one.
type libraryPhoto struct {
	// ID serves as a picture's, and must not reach anyone who may not see the library.
	ID string
	// Taken is by the camera's clock, as if that were in UTC.
	Taken time.Time
	// Album is a folder's path as valid text, and empty for the library's own.
	Album string
}

// libraryOn lists the photos of a date's month and day in earlier years, the oldest first. It is
// not ready until the first scan has ended. While the folder is away it has none, since none could be copied.
func (s *Service) libraryOn(date time.Time) (photos []libraryPhoto, ready bool) {
	if s.library == nil {
		return nil, true
	}
	index := s.library.Look()
	if index.Away {
		return nil, true
	}
	for _, p := range index.OnThisDay(date) {
		photos = append(photos, libraryPhoto{p.ID, p.Taken, strings.ToValidUTF8(p.Album(), "\uFFFD")})
	}
	return photos, index.Ready
}
