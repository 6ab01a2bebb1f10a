package handlers

import (
	"net/http"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) gamesShow(w http.ResponseWriter, r *http.Request) (err error) {
	mine := views.MyGames{Keep: a.play.Keep()}
	if mine.Playing, err = a.gameList(r, "playing", false); err != nil {
		return err
	}
	if mine.Finished, err = a.gameList(r, "finished", true); err != nil {
		return err
	}
	sets, err := a.play.Sets(r.Context(), play.SetQuery{Player: a.player(r), Limit: 1})
	if mine.HasSent = len(sets) > 0; err != nil {
		return err
	}
	return render(w, r, views.Games(mine))
}

// gameList reads the page that a field of the query names.
func (a *app) gameList(r *http.Request, field string, solved bool) (views.GameList, error) {
	list := views.GameList{Field: field, Page: pageNumber(r, field)}
	// One game more than is shown tells whether a page follows.
	games, err := a.play.Games(r.Context(), play.GameQuery{Player: a.player(r), Solved: solved, Limit: perPage + 1, Offset: (list.Page - 1) * perPage})
	list.Games, list.More = games[:min(len(games), perPage)], len(games) > perPage
	return list, err
}
