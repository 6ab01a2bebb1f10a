package fanout

import (
	"context"
	"errors"
	"time"

	"pintu/game"
)

// errClosed ends a [Visit] whose page should connect again.
var errClosed = errors.New("the server is shutting down")

// A Visit is one open page's stay in a room.
type Visit struct {
	hub      *Hub
	room     string
	seat     int
	audience *audience
	wake     chan struct{}
}

// Enter announces a page. Its first [Visit.Wait] returns at once.
func (h *Hub) Enter(room string, seat int) *Visit {
	v := &Visit{hub: h, room: room, seat: seat, wake: make(chan struct{}, 1)}
	v.wake <- struct{}{}
	h.door.Lock()
	defer h.door.Unlock()
	first := h.add(v)
	v.announce(arrived)
	if first {
		h.relay.send(signal{Kind: asked, Room: room})
	}
	return v
}

func (v *Visit) announce(kind signalKind) {
	v.hub.signal(signal{Kind: kind, Room: v.room, Seat: v.seat})
}

// Leave ends the visit.
func (v *Visit) Leave() {
	v.hub.door.Lock()
	defer v.hub.door.Unlock()
	if v.hub.remove(v) {
		v.announce(left)
	}
}

// Wait returns when there may be news, or at a pulse, which must come every [Heartbeat] to renew the seat.
func (v *Visit) Wait(ctx context.Context, pulse <-chan time.Time) (beat bool, err error) {
	select {
	case <-ctx.Done():
		return false, ctx.Err()
	case <-v.hub.closed:
		return false, errClosed
	case <-pulse:
		v.announce(arrived)
		return true, nil
	case <-v.wake:
		return false, nil
	}
}

// News gives how long a game's log is known to be, and a count of the changes to the room.
func (v *Visit) News(id string) (length, changes int) { return v.audience.news(id) }

// Roster is the same value for as long as nothing in it changes.
func (v *Visit) Roster(ctx context.Context) (*Roster, error) {
	members := func(ctx context.Context) ([]game.Member, error) { return v.hub.store.Members(ctx, v.room) }
	return v.audience.roster(ctx, members, func() map[int]*hold { return v.hub.hands.in(v.room) })
}
