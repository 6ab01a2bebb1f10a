// Package fanout wakes the pages that watch a room, on every server, and knows who is there.
package fanout

import (
	"maps"
	"slices"
	"sync"

	"pintu/game"
	"pintu/game/internal/store"
)

// A signal tells a room's watchers to look again. It carries no rights: those are read from the database.
type signal struct {
	Kind signalKind
	Room string `json:",omitzero"`
	// Game and Length say how far a log has grown.
	Game   string `json:",omitzero"`
	Length int    `json:",omitzero"`
	// Server tells apart one seat's pages on different servers. It is empty for this one.
	Server     string `json:"-"`
	Seat, Tile int    `json:",omitzero"`
	// Rest has a bit for each further tile in the hand.
	Rest []byte `json:",omitzero"`
}

type signalKind int

// Servers of different versions exchange these numbers, so new ones go at the end.
const (
	moved   signalKind = iota
	changed            // the room's members, links or current game
	arrived            // repeated while a seat stays, because presence expires
	left
	held  // Tile is negative when the hold ends
	asked // who is in the room on other servers?
	lost  // signals went missing, so every room must look again
)

// A Hub knows which rooms are being watched on this server.
type Hub struct {
	store *store.Store
	// relay is nil where there is one server.
	relay *relay
	hands hands

	mu        sync.RWMutex
	audiences map[string]*audience
	closed    chan struct{}
	close     func()
	// door keeps a page's leaving from being announced after its successor's arrival.
	door sync.Mutex
}

// NewHub makes a hub, which tells other servers too if there may be any.
func NewHub(db *store.Store, otherServers bool) *Hub {
	h := &Hub{store: db, audiences: map[string]*audience{}, closed: make(chan struct{})}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	h.hands.rooms = map[string]map[int]*hold{}
	h.hands.changed = func(room string) { h.tellAudience(signal{Kind: held, Room: room}) }
	if otherServers {
		h.relay = newRelay(db)
	}
	return h
}

// Close ends every [Visit], now and from now on.
func (h *Hub) Close() { h.close() }

// signal tells the watchers on every server.
func (h *Hub) signal(sig signal) {
	h.deliver(sig)
	h.relay.send(sig)
}

// Changed tells of a change to some rooms' members, links or current game.
func (h *Hub) Changed(rooms ...string) {
	for _, room := range rooms {
		h.signal(signal{Kind: changed, Room: room})
	}
}

// Moved tells how far a game's log has grown: to every server if it grew here.
func (h *Hub) Moved(g *game.Game, length int, here bool) {
	sig := signal{Kind: moved, Room: g.Room, Game: g.ID, Length: length}
	if h.deliver(sig); here {
		h.relay.send(sig)
	}
}

func (h *Hub) audience(room string) *audience {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.audiences[room]
}

func (h *Hub) rooms() []string {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Collect(maps.Keys(h.audiences))
}

func (h *Hub) deliver(sig signal) {
	switch sig.Kind {
	case held:
		h.hands.set(sig)
	case left:
		h.hands.set(heldSignal(sig.Room, sig.Seat, nil))
		h.tellAudience(sig)
	default:
		h.tellAudience(sig)
	}
}

func (h *Hub) tellAudience(sig signal) {
	if a := h.audience(sig.Room); a != nil {
		a.receive(sig)
	}
}

// add reports whether that is the room's first watcher on this server.
func (h *Hub) add(w *Visit) (first bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.audiences[w.room]
	if a == nil {
		a = newAudience()
		h.audiences[w.room] = a
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	w.audience, a.watchers[w] = a, struct{}{}
	return len(a.watchers) == 1
}

// remove reports whether that was the seat's last watcher on this server.
func (h *Hub) remove(w *Visit) (last bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := w.audience
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.watchers, w)
	if len(a.watchers) == 0 {
		delete(h.audiences, w.room)
	}
	for other := range a.watchers {
		if other.seat == w.seat {
			return false
		}
	}
	return true
}
