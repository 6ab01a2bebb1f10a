// Package live keeps the games in play in memory, and adds to their logs. It knows nothing of who may do that.
package live

import (
	"container/list"
	"context"
	"sync"

	"pintu/game"
	"pintu/game/internal/store"
)

// Config is what a [Cache] works with.
type Config struct {
	Store *store.Store
	// Budget is in bytes.
	Budget int
	// Load reads the part of a game that never changes.
	Load func(ctx context.Context, id string) (*game.Game, game.Mode, error)
	// Grew is told of each longer log, and whether this server wrote it.
	Grew func(board *Board, here bool)
}

// A Cache holds the active games, dropping the least recently used past its budget.
// Dropping one that is in use is safe, because the store's conditional append orders the moves.
type Cache struct {
	config Config
	mu     sync.Mutex
	used   int
	byID   map[string]*list.Element
	byUse  list.List
}

type cached struct {
	game *Game
	size int
}

// NewCache begins empty.
func NewCache(config Config) *Cache {
	return &Cache{config: config, byID: map[string]*list.Element{}}
}

// Game finds a game whose log is known to be at least this long. It fails with [store.ErrNotFound] for one that is gone.
func (c *Cache) Game(ctx context.Context, id string, length int) (*Game, error) {
	g := c.get(id)
	fresh := func() bool { return g.Board() != nil && g.Board().Length >= length }
	if fresh() {
		return g, nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if fresh() {
		return g, nil
	}
	if err := g.catchUp(ctx); err != nil {
		// A loaded game outlasts an outage, so that it need not be replayed afterwards.
		if g.Board() == nil || game.KindOf(err) != game.Unavailable {
			c.drop(id)
		}
		return nil, err
	}
	return g, nil
}

// get makes room for a game that is not there yet; its first user loads it.
func (c *Cache) get(id string) *Game {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.byID[id]
	if ok {
		c.byUse.MoveToFront(element)
	} else {
		element = c.byUse.PushFront(&cached{game: &Game{cache: c, id: id}})
		c.byID[id] = element
	}
	return element.Value.(*cached).game
}

// resize follows any change to what a game holds.
func (c *Cache) resize(g *Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.byID[g.id]
	if !ok || element.Value.(*cached).game != g {
		return
	}
	c.byUse.MoveToFront(element)
	entry, size := element.Value.(*cached), g.size()
	c.used += size - entry.size
	entry.size = size
	for c.used > c.config.Budget && c.byUse.Back() != element {
		c.remove(c.byUse.Back())
	}
}

func (c *Cache) drop(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element, ok := c.byID[id]; ok {
		c.remove(element)
	}
}

func (c *Cache) remove(element *list.Element) {
	entry := c.byUse.Remove(element).(*cached)
	delete(c.byID, entry.game.id)
	c.used -= entry.size
}

// size estimates what a game holds, in bytes: its log, its positions, its replay, and what was rendered from it.
func (g *Game) size() int {
	const overhead, perCell, perEntry, perPosition, perVersion, perStep = 4096, 8, 128, 128, 400, 32
	board := g.Board()
	start := board.Game.Start
	// A start holds at least what a position does, so its size stands in for a position's.
	position := perPosition + len(start.Data)
	size := overhead + perCell*start.Rows*start.Cols + int(board.bytes.Load()) +
		perEntry*(board.Length+int(g.remembered.Load())) + board.Steps + perVersion*len(board.past) + position*(2+board.Positions())
	if film := g.film.Load(); film != nil {
		size += perStep*film.Len() + position*film.Positions()
	}
	return size
}
