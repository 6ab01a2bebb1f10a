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

func (c *cache) resize(g *liveGame, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.byID[g.id]
	if !ok || element.Value.(*cached).game != g {
		return
	}
	entry := element.Value.(*cached)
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
