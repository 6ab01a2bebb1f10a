package store

import (
	"sync"
	"time"
)

// A memo spares a move on SQLite its two reads, of the session and of the player's rights.
// It is sound because every change made through the store empties it, or the part that it may outdate. While another
// process is seen to write, it keeps nothing. A nil memo keeps nothing either.
type memo struct {
	mu sync.RWMutex
	// era counts the forgettings, so that what was read before one is not used after it.
	era, emptied int
	// outdated holds the era of the last change to a session, by its token, or to a room, by its current game.
	outdated    map[string]int
	sessions    map[string]session
	rights      map[seating]right
	lengths     map[string]int
	unsafeUntil time.Time
}

type session struct {
	player  string
	expires time.Time
	era     int
}

type right struct {
	Access
	era int
}

type seating struct{ player, game string }

func newMemo() *memo {
	m := &memo{}
	m.empty()
	return m
}

func (m *memo) empty() {
	m.era++
	m.emptied, m.outdated = m.era, map[string]int{}
	m.sessions, m.rights, m.lengths = map[string]session{}, map[seating]right{}, map[string]int{}
}

// update runs an edit under the lock, and keeps the memo within a few megabytes.
func (m *memo) update(edit func()) {
	const most = 30_000
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if edit(); len(m.sessions)+len(m.rights)+len(m.lengths)+len(m.outdated) > most {
		m.empty()
	}
}

func (m *memo) forget() { m.update(m.empty) }

func (m *memo) outdate(key string) {
	m.update(func() {
		m.era++
		m.outdated[key] = m.era
	})
}

// distrust is for when another process has written, and may do so again.
func (m *memo) distrust() {
	m.update(func() {
		m.empty()
		m.unsafeUntil = time.Now().Add(time.Minute)
	})
}

func (m *memo) keep(era int, add func()) {
	m.update(func() {
		if era >= m.emptied && time.Now().After(m.unsafeUntil) {
			add()
		}
	})
}

func (m *memo) session(token string) (s session, known bool, era int) {
	if m == nil {
		return s, false, 0
	}
	m.mu.RLock()
	defer m.mu.RUnlock()
	s, known = m.sessions[token]
	return s, known && s.era >= m.outdated[token], m.era
}

func (m *memo) keepSession(token string, s session) {
	m.keep(s.era, func() { m.sessions[token] = s })
}

func (m *memo) access(player, id string) (a Access, known bool, era int) {
	if m == nil {
		return a, false, 0
	}
	m.mu.RLock()
	defer m.mu.RUnlock()
	r, known := m.rights[seating{player, id}]
	r.Length = max(r.Length, m.lengths[id])
	return r.Access, known && r.era >= m.outdated[r.Current], m.era
}

func (m *memo) keepAccess(era int, player, id string, a Access) {
	m.keep(era, func() { m.rights[seating{player, id}] = right{a, era} })
}

func (m *memo) grew(id string, length int) {
	m.update(func() { m.lengths[id] = max(m.lengths[id], length) })
}
