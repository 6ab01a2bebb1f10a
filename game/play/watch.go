package play

import (
	"context"
	"time"

	"pintu/game"
	"pintu/game/play/internal/fanout"
)

// Presence is who is in a room now, the same for everyone who sees it.
type Presence struct {
	People []Person
	Memo
}

// A Person is a member with a page open.
type Person struct {
	game.Member
	// Holds is the tile in their hand, or negative.
	Holds int
}

func presenceOf(roster *fanout.Roster) *Presence {
	return roster.Dressed(func() any {
		presence := &Presence{}
		for i, member := range roster.Members {
			presence.People = append(presence.People, Person{Member: member, Holds: roster.Holds[i]})
		}
		return presence
	}).(*Presence)
}

// A Watcher follows one game for one open page.
type Watcher struct {
	service *Service
	actor   Actor
	visit   *fanout.Visit
	pulse   *time.Ticker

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
	return &Watcher{
		service: s, actor: a, visit: s.hub.Enter(at.stored().Room, at.Seat), pulse: time.NewTicker(fanout.Heartbeat),
		role: at.Role, current: current,
		// Check again once signals arrive, so that nothing slips in between.
		changes: -1,
	}, nil
}

// Close ends the watch.
func (w *Watcher) Close() {
	w.pulse.Stop()
	w.visit.Leave()
}

// Next waits for an update. It fails with [ErrNoGame] once the player may no longer see the game.
func (w *Watcher) Next(ctx context.Context) (Update, error) {
	for {
		beat, err := w.visit.Wait(ctx, w.pulse.C)
		if err != nil {
			return Update{}, err
		}
		if beat {
			// Reading the database anew makes up for any signal that was lost between servers.
			w.changes = -1
		}
		if update, err := w.look(ctx); err != nil || beat || update != (Update{}) {
			return update, err
		}
	}
}

func (w *Watcher) look(ctx context.Context) (u Update, err error) {
	s := w.service
	length, changes := w.visit.News(w.actor.Game)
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
	if board := s.boardOf(g.Board()); w.board == nil || board.Version > w.board.Version {
		u.Board, u.Base, w.board = board, w.board, board
	}
	roster, err := w.visit.Roster(ctx)
	if err != nil {
		return u, err
	}
	if presence := presenceOf(roster); presence != w.presence {
		u.Presence, w.presence = presence, presence
	}
	return u, nil
}
