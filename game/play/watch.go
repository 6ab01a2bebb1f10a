package play

import (
	"context"
	"errors"
	"time"

	"pintu/game"
)

// errShuttingDown ends a [Watcher] whose page should connect again.
var errShuttingDown = errors.New("the server is shutting down")

// A Watcher follows one game for one open page.
type Watcher struct {
	service  *Service
	actor    Actor
	room     string
	seat     int
	audience *audience
	wake     chan struct{}
	pulse    *time.Ticker

	// What the page has been told.
	role     game.Role
	current  string
	changes  int
	length   int
	board    *Board
	presence *Presence
}

// An Update is what changed for a watcher. It is empty at a heartbeat.
type Update struct {
	// Base is the board of the update before, and nil at first.
	Board, Base *Board
	Presence    *Presence
	// GoTo is a game that the page should load: the room has moved on, or the player's role has changed.
	GoTo string
}

// Watch begins to follow a game. current is the room's game as the page knows it, by default this one.
func (s *Service) Watch(ctx context.Context, a Actor, current string) (*Watcher, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return nil, err
	}
	if current == "" {
		current = at.Current
	}
	w := &Watcher{
		service: s, actor: a, room: at.stored().Room, seat: at.Seat, role: at.Role, current: current,
		wake: make(chan struct{}, 1), pulse: time.NewTicker(heartbeat),
		// Check again once signals arrive, so that nothing slips in between.
		changes: -1,
	}
	w.wake <- struct{}{}
	s.hub.door.Lock()
	defer s.hub.door.Unlock()
	first := s.hub.add(w)
	w.announce(arrived)
	if first {
		s.relay.send(signal{Kind: asked, Room: w.room})
	}
	return w, nil
}

func (w *Watcher) announce(kind signalKind) {
	w.service.signal(signal{Kind: kind, Room: w.room, Seat: w.seat})
}

// Close ends the watch.
func (w *Watcher) Close() {
	w.pulse.Stop()
	w.service.hub.door.Lock()
	defer w.service.hub.door.Unlock()
	if w.service.hub.remove(w) {
		w.announce(left)
	}
}

// Next waits for an update. It fails with [ErrNoGame] once the player may no longer see the game.
func (w *Watcher) Next(ctx context.Context) (Update, error) {
	for {
		select {
		case <-ctx.Done():
			return Update{}, ctx.Err()
		case <-w.service.hub.closed:
			return Update{}, errShuttingDown
		case <-w.pulse.C:
			// Reading the database anew makes up for any signal that was lost between servers.
			w.changes = -1
			w.announce(arrived)
			return w.look(ctx)
		case <-w.wake:
			if update, err := w.look(ctx); err != nil || update != (Update{}) {
				return update, err
			}
		}
	}
}

func (w *Watcher) look(ctx context.Context) (u Update, err error) {
	s := w.service
	length, changes := w.audience.news(w.actor.Game)
	if changes != w.changes {
		at, err := s.seat(ctx, w.actor)
		if err != nil {
			return u, err
		}
		w.changes, w.length = changes, at.Length
		if at.Current != w.current || at.Role != w.role {
			w.current, w.role, u.GoTo = at.Current, at.Role, at.Current
		}
	}

	g, err := s.live(ctx, w.actor.Game, max(length, w.length))
	if err != nil {
		return u, err
	}
	if board := g.board.Load(); w.board == nil || board.Version > w.board.Version {
		u.Board, u.Base, w.board = board, w.board, board
	}
	presence, err := w.audience.currentPresence(ctx, func(ctx context.Context) ([]game.Member, error) {
		return s.store.Members(ctx, w.room)
	})
	if presence != w.presence {
		u.Presence, w.presence = presence, presence
	}
	return u, err
}

// Hold shows the others which tile is in a player's hand, for a few seconds
// unless it is renewed. A negative tile lets go. Holds are not logged.
func (s *Service) Hold(ctx context.Context, a Actor, tile int) error {
	at, err := s.seatPlayer(ctx, a)
	if err == nil {
		s.signal(signal{Kind: held, Room: at.stored().Room, Seat: at.Seat, Tile: tile})
	}
	return err
}
