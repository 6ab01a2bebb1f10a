package play

import (
	"maps"
	"slices"
	"sync"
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

// signal tells the watchers on every server.
func (s *Service) signal(sig signal) {
	s.hub.deliver(sig)
	s.relay.send(sig)
}

func (s *Service) roomsChanged(rooms ...string) {
	for _, room := range rooms {
		s.signal(signal{Kind: changed, Room: room})
	}
}

// The hub knows which rooms are being watched on this server.
type hub struct {
	mu        sync.RWMutex
	audiences map[string]*audience
	closed    chan struct{}
	close     func()
	// door keeps a page's leaving from being announced after its successor's arrival.
	door sync.Mutex
}

func newHub() *hub {
	h := &hub{audiences: map[string]*audience{}, closed: make(chan struct{})}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	return h
}

func (h *hub) audience(room string) *audience {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return h.audiences[room]
}

func (h *hub) rooms() []string {
	h.mu.RLock()
	defer h.mu.RUnlock()
	return slices.Collect(maps.Keys(h.audiences))
}

func (h *hub) deliver(sig signal) {
	if a := h.audience(sig.Room); a != nil {
		a.receive(sig)
	}
}

// add reports whether that is the room's first watcher on this server.
func (h *hub) add(w *Watcher) (first bool) {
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
func (h *hub) remove(w *Watcher) (last bool) {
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
