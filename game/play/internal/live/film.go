package live

import "pintu/game"

// Film is the replay of a solved game, made once.
func (g *Game) Film() (*game.Film, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.keepFilm(g.Board().Line())
}

// A Script is moves to film from a start that nobody plays.
type Script struct {
	Mode  game.Mode
	Game  *game.Game
	First game.Position
	Line  []game.Move
}

// Film keeps a script's film as it keeps games, under a name that no game has.
func (c *Cache) Film(name string, write func() (Script, error)) (*game.Game, *game.Film, error) {
	g := c.get(name)
	g.mu.Lock()
	defer g.mu.Unlock()
	if film := g.film.Load(); film != nil {
		return g.Board().Game, film, nil
	}
	script, err := write()
	if err != nil {
		c.drop(name)
		return nil, nil, err
	}
	g.Mode = script.Mode
	g.show(script.Game, new(game.NewMatch(script.Game, script.First)), nil)
	film, err := g.keepFilm(script.Line)
	return script.Game, film, err
}

func (g *Game) keepFilm(line []game.Move) (*game.Film, error) {
	if g.film.Load() == nil {
		film, err := game.NewFilm(g.Mode, g.Board().First(), line)
		if err != nil {
			return nil, err
		}
		g.film.Store(film)
		g.cache.resize(g)
	}
	return g.film.Load(), nil
}
