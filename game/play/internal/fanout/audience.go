package fanout

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"pintu/game"
)

const (
	// Heartbeat is how often a quiet watcher checks the database and shows that it is alive.
	Heartbeat = 15 * time.Second
	// A seat that is not renewed ends by itself.
	presenceLifetime = 2*Heartbeat + 5*time.Second
)

// A Roster is who is in a room now.
type Roster struct {
	Members []game.Member
	// Holds has the tile in each member's hand, or a negative number.
	Holds []int

	dressing sync.Once
	dressed  any
}

// Dressed gives all callers what the first of them made of the roster.
func (r *Roster) Dressed(dress func() any) any {
	r.dressing.Do(func() { r.dressed = dress() })
	return r.dressed
}

// An audience is one room's watchers on this server, and the news that they have yet to read.
// News is state, not a queue, so a stalled watcher delays nobody and holds no memory.
type audience struct {
	mu       sync.Mutex
	watchers map[*Visit]struct{}
	lengths  map[string]int
	// changes and comings count the changes to the room and to its presence.
	changes, comings int
	here             map[place]time.Time

	building           sync.Mutex
	presence           *Roster
	members            []game.Member
	membersAt, builtAt int
	membersRead        time.Time
}

type place struct {
	server string
	seat   int
}

func newAudience() *audience {
	return &audience{
		watchers: map[*Visit]struct{}{}, lengths: map[string]int{},
		here: map[place]time.Time{},
	}
}

func (a *audience) receive(sig signal) {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch sig.Kind {
	case moved:
		a.lengths[sig.Game] = max(a.lengths[sig.Game], sig.Length)
		a.wake()
		return
	case changed:
		a.changes++
	case arrived:
		if !a.arrive(place{sig.Server, sig.Seat}) {
			return
		}
	case left:
		delete(a.here, place{sig.Server, sig.Seat})
	case held:
	default:
		return
	}
	a.comings++
	a.wake()
}

func (a *audience) wake() {
	for w := range a.watchers {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// arrive reports whether presence changed.
func (a *audience) arrive(v place) bool {
	_, known := a.here[v]
	now := time.Now()
	a.here[v] = now.Add(presenceLifetime)
	before := len(a.here)
	maps.DeleteFunc(a.here, func(_ place, until time.Time) bool { return until.Before(now) })
	return !known || len(a.here) != before
}

// rollCall says who is in the room on this server.
func (a *audience) rollCall(room string) (signals []signal) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for v := range a.here {
		if v.server == "" {
			signals = append(signals, signal{Kind: arrived, Room: room, Seat: v.seat})
		}
	}
	return signals
}

func (a *audience) news(id string) (length, changes int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.lengths[id], a.changes
}

// roster is built once for each change, by whichever watcher comes first.
func (a *audience) roster(ctx context.Context, members func(context.Context) ([]game.Member, error), hands func() map[int]*hold) (*Roster, error) {
	a.building.Lock()
	defer a.building.Unlock()
	// Members are also read anew now and then, in case a signal was lost.
	if _, changes := a.news(""); a.membersAt != changes || time.Since(a.membersRead) > Heartbeat {
		latest, err := members(ctx)
		if err != nil {
			return nil, err
		}
		if !slices.Equal(latest, a.members) {
			a.presence = nil
		}
		a.members, a.membersAt, a.membersRead = latest, changes, time.Now()
	}

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.presence != nil && a.builtAt == a.comings {
		return a.presence, nil
	}
	seats, held := map[int]bool{}, hands()
	for v := range a.here {
		seats[v.seat] = true
	}
	a.presence, a.builtAt = &Roster{}, a.comings
	for _, m := range a.members {
		holds := -1
		if h := held[m.Seat]; h != nil {
			holds = h.Tile
		}
		if seats[m.Seat] && m.Role != game.Removed {
			a.presence.Members, a.presence.Holds = append(a.presence.Members, m), append(a.presence.Holds, holds)
		}
	}
	return a.presence, nil
}
