package play

import (
	"context"
	cryptorand "crypto/rand"
	"math/rand/v2"
	"strings"

	"pintu/game"
	"pintu/game/internal/store"
)

// An Order asks for a game.
type Order struct {
	Player, Mode string
	// Picture is an id. The default is the gallery's first.
	Picture string
	Fields  game.Fields
	Screen  game.Screen
}

// A Deal is a game that is not stored yet.
type Deal struct {
	Game     *game.Game
	Position game.Position
	// Picture is zero in a mode that is played on levels.
	Picture game.StoredPicture
}

func (d Deal) toStore() store.NewGame {
	g := store.NewGame{Game: d.Game}
	g.Done, g.Total = d.Position.Progress()
	return g
}

// upload is the picture's id, unless that is of the gallery.
func (d Deal) upload() string {
	if d.Picture.Owner == "" {
		return ""
	}
	return d.Picture.ID
}

func (s *Service) deal(ctx context.Context, o Order, rng *rand.Rand) (d Deal, err error) {
	mode, err := findMode(o.Mode)
	if err != nil {
		return d, err
	}
	params := game.Params{Fields: o.Fields, Screen: o.Screen}
	var levelFields game.Fields
	switch _, onLevels := mode.(game.Collector); {
	case offeringOf(o.Mode).speed && o.Fields.IsSpeed():
	case !onLevels:
		d.Picture, params.Picture, err = s.look(ctx, o.Picture)
	case strings.TrimSpace(o.Fields["start"]) == "":
		params.Level, levelFields, err = s.orderedLevel(ctx, o.Fields)
	}
	if err != nil {
		return d, err
	}
	start, err := mode.Deal(params, rng)
	if err != nil {
		return d, err
	}
	if levelFields != nil {
		start.Fields = levelFields
	}
	d.Game = &game.Game{ID: NewID(), Room: NewID(), Mode: o.Mode, Start: start, Created: s.now()}
	d.Game.Picture, d.Game.Aspect = d.Picture.ID, d.Picture.Aspect()
	d.Position, err = mode.Load(start)
	return d, err
}

func freshChance() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Sample deals a game to look at, the same one each time, and stores nothing.
func (s *Service) Sample(ctx context.Context, o Order) (Deal, error) {
	return s.deal(ctx, o, rand.New(rand.NewPCG(1, 2)))
}

// Create deals a game in a new room, and returns its id. With the field "resume", that may be of a game begun before.
func (s *Service) Create(ctx context.Context, o Order) (string, error) {
	begun, fields, err := s.resume(ctx, o)
	if err != nil || begun != "" {
		return begun, err
	}
	o.Fields = fields
	d, err := s.deal(ctx, o, freshChance())
	if err != nil {
		return "", err
	}
	return d.Game.ID, s.store.CreateRoom(ctx, d.toStore(), o.Player, d.upload())
}

// Shuffle deals another game of the same kind, takes the room along, and returns its id.
func (s *Service) Shuffle(ctx context.Context, a Actor, screen game.Screen) (string, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return "", err
	}
	d, err := s.dealAgain(ctx, at, screen)
	if err != nil {
		return "", err
	}
	if err := s.store.ReplaceGame(ctx, d.toStore()); err != nil {
		return "", orMissing(err, ErrNoGame)
	}
	s.hub.Changed(d.Game.Room)
	return d.Game.ID, nil
}

func (s *Service) dealAgain(ctx context.Context, at seating, screen game.Screen) (Deal, error) {
	if _, onLevels := at.live.Mode.(game.Collector); onLevels {
		// A level is always dealt the same, and its collection may be gone by now.
		return s.copyOf(Deal{Game: at.stored(), Position: at.board().First()}, at.stored().Room), nil
	}
	return s.dealIn(ctx, at.stored(), Order{Fields: at.stored().Start.Fields, Screen: screen})
}

func (s *Service) copyOf(d Deal, room string) Deal {
	g := *d.Game
	g.ID, g.Room, g.Created = NewID(), room, s.now()
	return Deal{Game: &g, Position: d.Position}
}

// dealIn deals in the room, mode and picture of an earlier game.
func (s *Service) dealIn(ctx context.Context, earlier *game.Game, o Order) (Deal, error) {
	o.Mode, o.Picture = earlier.Mode, earlier.Picture
	d, err := s.deal(ctx, o, freshChance())
	if err == nil {
		d.Game.Room = earlier.Room
	}
	return d, err
}
