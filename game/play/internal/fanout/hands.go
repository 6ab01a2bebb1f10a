package fanout

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// holdLifetime ends a hold that is not renewed.
const holdLifetime = 4 * time.Second

// hands knows what is held in every room, watched here or not, since a move may come to any server.
type hands struct {
	mu    sync.Mutex
	rooms map[string]map[int]*hold
	// changed is told, without the lock, when a room's first tiles differ.
	changed func(room string)
}

type hold struct {
	// signal is the one that began or renewed it.
	signal
	expiry *time.Timer
}

// heldSignal puts the tiles after the first in a set of bits, which keeps a whole table within one message.
func heldSignal(room string, seat int, tiles []int) signal {
	sig := signal{Kind: held, Room: room, Seat: seat, Tile: -1}
	if len(tiles) == 0 {
		return sig
	}
	if sig.Tile = tiles[0]; len(tiles) > 1 {
		sig.Rest = make([]byte, slices.Max(tiles)/8+1)
		for _, tile := range tiles[1:] {
			sig.Rest[tile/8] |= 1 << (tile % 8)
		}
	}
	return sig
}

func (sig signal) tiles() []int {
	tiles := []int{sig.Tile}
	for tile := range 8 * len(sig.Rest) {
		if sig.Rest[tile/8]&(1<<(tile%8)) != 0 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// set begins, renews or ends a seat's hold.
func (h *hands) set(sig signal) {
	h.mu.Lock()
	before := h.end(sig.Room, sig.Seat)
	if sig.Tile >= 0 {
		if h.rooms[sig.Room] == nil {
			h.rooms[sig.Room] = map[int]*hold{}
		}
		fresh := &hold{signal: sig}
		fresh.expiry = time.AfterFunc(holdLifetime, func() { h.expire(fresh) })
		h.rooms[sig.Room][sig.Seat] = fresh
	}
	h.mu.Unlock()
	if max(sig.Tile, -1) != before {
		h.changed(sig.Room)
	}
}

// end gives the first tile that was held, or -1.
func (h *hands) end(room string, seat int) int {
	old := h.rooms[room][seat]
	if old == nil {
		return -1
	}
	old.expiry.Stop()
	if delete(h.rooms[room], seat); len(h.rooms[room]) == 0 {
		delete(h.rooms, room)
	}
	return old.Tile
}

func (h *hands) expire(old *hold) {
	h.mu.Lock()
	current := h.rooms[old.Room][old.Seat] == old
	if current {
		h.end(old.Room, old.Seat)
	}
	h.mu.Unlock()
	if current {
		h.changed(old.Room)
	}
}

// in gives a room's holds by seat.
func (h *hands) in(room string) map[int]*hold {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.rooms[room])
}

// Held tells every server which tiles are in a seat's hand. None lets go.
func (h *Hub) Held(room string, seat int, tiles []int) { h.signal(heldSignal(room, seat, tiles)) }

// Hands lists the tiles that a seat holds, and those that the room's other seats do.
func (h *Hub) Hands(room string, seat int) (own, others []int) {
	for holder, hand := range h.hands.in(room) {
		if holder == seat {
			own = hand.tiles()
		} else {
			others = append(others, hand.tiles()...)
		}
	}
	return own, others
}
