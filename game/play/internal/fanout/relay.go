package fanout

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"sync"
	"time"

	"pintu/game/internal/store"
)

// A relay carries this server's signals to the others, many to a message, and never makes a request wait.
type relay struct {
	store *store.Store
	// opening begins each of this process's messages, and names it.
	opening string
	ready   chan struct{}

	mu      sync.Mutex
	waiting []signal
}

type message struct {
	Server  string
	Signals []signal
}

func newRelay(db *store.Store) *relay {
	return &relay{store: db, opening: `{"Server":"` + rand.Text() + `","Signals":[`, ready: make(chan struct{}, 1)}
}

// send does nothing on a nil relay.
func (r *relay) send(signals ...signal) {
	const mostWaiting = 50_000
	if r == nil {
		return
	}
	r.mu.Lock()
	if r.waiting = append(r.waiting, signals...); len(r.waiting) > mostWaiting {
		r.waiting = []signal{{Kind: lost}}
	}
	r.mu.Unlock()
	select {
	case r.ready <- struct{}{}:
	default:
	}
}

func (r *relay) run(ctx context.Context) {
	// PostgreSQL takes notifications one at a time, so a busy server sends few and full ones.
	const gathering, retryAfter, farewell = 15 * time.Millisecond, 250 * time.Millisecond, 300 * time.Millisecond
	sending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	context.AfterFunc(ctx, func() { time.AfterFunc(farewell, cancel) })
	for {
		select {
		case <-ctx.Done():
			_ = r.flush(sending) // who has left expires anyway
			return
		case <-r.ready:
		}
		rest := gathering
		if r.flush(sending) != nil {
			r.send(signal{Kind: lost})
			rest = retryAfter
		}
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
	}
}

func (r *relay) flush(ctx context.Context) error {
	r.mu.Lock()
	signals := r.waiting
	r.waiting = nil
	r.mu.Unlock()
	for len(signals) > 0 {
		var text string
		text, signals = r.pack(signals)
		if err := r.store.Notify(ctx, text); err != nil {
			return err
		}
	}
	return nil
}

// pack writes a [message] of as many signals as fit.
func (r *relay) pack(signals []signal) (text string, rest []signal) {
	const closing = "]}"
	var packed []string
	size := len(r.opening) + len(closing)
	for _, sig := range signals {
		encoded, _ := json.Marshal(sig) // numbers and strings cannot fail
		if size += len(encoded) + len(","); size > store.MaxMessage && packed != nil {
			break
		}
		packed = append(packed, string(encoded))
	}
	return r.opening + strings.Join(packed, ",") + closing, signals[len(packed):]
}

// Run carries signals between the servers until ctx ends. lost is told why that has stopped, once for each outage.
func (h *Hub) Run(ctx context.Context, lost func(error)) {
	var sending sync.WaitGroup
	defer sending.Wait()
	if h.relay != nil {
		sending.Go(func() { h.relay.run(ctx) })
	}
	h.store.Listen(ctx, store.Listener{Heard: h.hear, Missed: h.lookAgain, Lost: lost})
}

// Flush sends what the other servers have yet to be told, for a process that does not [Hub.Run].
func (h *Hub) Flush(ctx context.Context) error { return h.relay.flush(ctx) }

func (h *Hub) hear(text string) {
	var m message
	if strings.HasPrefix(text, h.relay.opening) || json.Unmarshal([]byte(text), &m) != nil || m.Server == "" {
		return
	}
	for _, sig := range m.Signals {
		switch sig.Server = m.Server; sig.Kind {
		case lost:
			h.lookAgain()
		case asked:
			h.answer(sig.Room)
		default:
			h.deliver(sig)
		}
	}
}

func (h *Hub) answer(room string) {
	h.door.Lock()
	defer h.door.Unlock()
	if a := h.audience(room); a != nil {
		h.relay.send(a.rollCall(room)...)
	}
	for _, hand := range h.hands.in(room) {
		if hand.Server == "" {
			h.relay.send(hand.signal)
		}
	}
}

// lookAgain makes up for any signals that were missed: every watcher reads
// the database, and this server says who is here and asks who is elsewhere.
func (h *Hub) lookAgain() {
	for _, room := range h.rooms() {
		h.deliver(signal{Kind: changed, Room: room})
		h.answer(room)
		h.relay.send(signal{Kind: asked, Room: room})
	}
}
