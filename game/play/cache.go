package play

import (
	"container/list"
	"sync"
)

// The cache holds the active games, dropping the least recently used past a budget in bytes.
// Dropping one that is in use is safe, because the store's conditional append orders the moves.
type cache struct {
	mu           sync.Mutex
	budget, used int
	byID         map[string]*list.Element
	byUse        list.List
}

type cached struct {
	game *liveGame
	size int
}

func newCache(budget int) *cache {
	return &cache{budget: budget, byID: map[string]*list.Element{}}
}

// get makes room for a game that is not there yet; its first user loads it.
func (c *cache) get(id string) *liveGame {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.byID[id]
	if ok {
		c.byUse.MoveToFront(element)
	} else {
		element = c.byUse.PushFront(&cached{game: &liveGame{id: id}})
		c.byID[id] = element
	}
	return element.Value.(*cached).game
}

// resize follows any change to what a game holds.
func (c *cache) resize(g *liveGame) {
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
	for c.used > c.budget && c.byUse.Back() != element {
		c.remove(c.byUse.Back())
	}
}

func (c *cache) drop(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if element, ok := c.byID[id]; ok {
		c.remove(element)
	}
}

func (c *cache) remove(element *list.Element) {
	entry := c.byUse.Remove(element).(*cached)
	delete(c.byID, entry.game.id)
	c.used -= entry.size
}

// size estimates what a game holds, in bytes: its log, its positions, its replay, and what was rendered from it.
func (g *liveGame) size() int {
	const overhead, perCell, perEntry, perPosition, perVersion, perStep = 4096, 8, 128, 128, 400, 32
	board := g.board.Load()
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
