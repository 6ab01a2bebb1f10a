// Package play is what a player can do and who may do it. It is the one door
// to the store and to picture decoding, and never asks which mode a game is.
package play

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"pintu/game"
	"pintu/game/internal/picture"
	"pintu/game/internal/store"
	"pintu/game/play/internal/advice"
	"pintu/game/play/internal/fanout"
	"pintu/game/play/internal/live"
)

// Config says where a [Service] keeps its data.
type Config struct {
	// Data is the folder that holds pintu.db. It is made if it is missing.
	Data string
	// Database is a postgres:// URL, in place of SQLite.
	Database string
	// Keep is how long a game may lie untouched before it is deleted. Zero is for ever.
	Keep time.Duration
	// Quotas limits what each player may store.
	Quotas bool
	// MaxStorage limits what all players together may store, in bytes. Zero is no limit.
	MaxStorage int64
	// Clock is the site's only one, for games, dates and expiry. Nil is the system's.
	Clock interface{ Now() time.Time }
	// Log may be nil.
	Log *slog.Logger
	// Gallery holds the built-in pictures, each as NAME.jpg and NAME.thumb.jpg.
	Gallery fs.FS
	// Library is a folder of photos to offer, if any. It is only ever read.
	Library string
}

// A Service is a running site. It is safe for concurrent use.
type Service struct {
	config   Config
	store    *store.Store
	studio   *picture.Studio
	gallery  gallery
	library  *photoLibrary
	looks    *recent[*picture.Look]
	previews *recent[[]byte]
	// offers holds the first positions of sets' puzzles, by id.
	offers   *recent[Deal]
	rankings *recent[*ranking]
	games    *live.Cache
	hub      *fanout.Hub
	adviser  *advice.Adviser
	// dealing is held while one of a day's puzzles is made.
	dealing *semaphore.Weighted
	// The work that goes on between requests.
	chores     sync.WaitGroup
	stopChores context.CancelFunc
}

// Open opens the database, migrating it if need be.
func Open(ctx context.Context, config Config) (*Service, error) {
	const (
		cachedPictures  = 24
		cachedRankings  = 200
		cachedGameBytes = 96 << 20
	)
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if config.Clock == nil {
		config.Clock = clockFunc(time.Now)
	}
	s := &Service{
		config:   config,
		studio:   picture.NewStudio(),
		library:  newPhotoLibrary(config.Library),
		looks:    newRecent[*picture.Look](cachedPictures),
		previews: newRecent[[]byte](cachedPictures),
		offers:   newRecent[Deal](cachedPictures),
		rankings: newRecent[*ranking](cachedRankings),
		adviser:  advice.New(),
		dealing:  semaphore.NewWeighted(1),
	}
	var err error
	if s.gallery, err = readGallery(config.Gallery); err != nil {
		return nil, fmt.Errorf("cannot read the gallery: %w", err)
	}
	if s.store, err = openStore(ctx, config); err != nil {
		return nil, err
	}
	s.store.SetClock(config.Clock.Now)
	s.store.Limit(config.limits())
	s.hub = fanout.NewHub(s.store, config.Database != "")
	s.games = live.NewCache(live.Config{
		Store: s.store, Budget: cachedGameBytes, Load: s.load,
		Grew: func(board *live.Board, here bool) { s.hub.Moved(board.Game, board.Length, here) },
	})
	s.startChores(context.WithoutCancel(ctx))
	return s, nil
}

func (s *Service) startChores(ctx context.Context) {
	ctx, s.stopChores = context.WithCancel(ctx)
	s.chores.Go(func() {
		s.hub.Run(ctx, func(err error) { s.config.Log.Warn("cannot hear the other servers; trying again", "error", err) })
	})
	s.chores.Go(func() { s.sweepRegularly(ctx) })
	s.chores.Go(func() { s.watchLibrary(ctx) })
}

// EndWatching ends every [Watcher], now and from now on. It comes first in a shutdown.
func (s *Service) EndWatching() { s.hub.Close() }

// Close finishes the moves under way and closes the database.
func (s *Service) Close() error {
	s.EndWatching()
	s.stopChores()
	s.chores.Wait()
	return s.store.Close()
}

// NewID makes an unguessable id, of 130 random bits.
func NewID() string { return strings.ToLower(rand.Text()) }

// wellFormed keeps text that could be no id of ours away from the database, which may choke on it.
func wellFormed(id string) bool {
	const longest = 64
	return id != "" && len(id) <= longest && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// orMissing turns the store's "no row" into the refusal that fits the caller.
func orMissing(err, refusal error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal
	}
	return err
}

// optional treats "no row" as success.
func optional(err error) error { return orMissing(err, nil) }

type clockFunc func() time.Time

func (f clockFunc) Now() time.Time { return f() }

// now is as precise as the store, so that a loaded game equals the live one.
func (s *Service) now() time.Time { return time.UnixMilli(s.config.Clock.Now().UnixMilli()) }

// The refusals that pages tell apart, to offer the right way on.
var (
	ErrNoGame   = game.Refuse(game.NotFound, "This game is not here, or it belongs to another browser.")
	ErrGameFull = live.ErrFull
)
