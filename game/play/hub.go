package play

import "sync"

// A signal tells a room's watchers to look again. It carries no rights: those are read from the database.
type signal struct {
	Kind signalKind
	Room string
	// Game and Length say how far a log has grown.
	Game   string
	Length int
	// Server tells apart one seat's pages on different servers. It is empty for this one.
	Server     string
	Seat, Tile int
}

type signalKind int

const (
	moved   signalKind = iota
	changed            // the room's members, links or current game
	arrived            // repeated while a seat stays, because presence expires
	left
	held // Tile is negative when the hold ends
)

func (s *Service) signal(sig signal) { s.hub.deliver(sig) }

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
}

func newHub() *hub {
	h := &hub{audiences: map[string]*audience{}, closed: make(chan struct{})}
	h.close = sync.OnceFunc(func() { close(h.closed) })
	return h
}

func (h *hub) deliver(sig signal) {
	h.mu.RLock()
	a := h.audiences[sig.Room]
	h.mu.RUnlock()
	if a != nil {
		a.receive(sig)
	}
}

func (h *hub) add(w *Watcher) *audience {
	h.mu.Lock()
	defer h.mu.Unlock()
	a := h.audiences[w.room]
	if a == nil {
		a = newAudience()
		h.audiences[w.room] = a
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.watchers[w] = struct{}{}
	return a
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
