package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/views"
)

func (a *app) gameNext(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.Onward(r.Context(), a.actor(r), screenOf(r))
	if err != nil {
		return err
	}
	if id == "" {
		return a.redirect(w, r, "/games/", a.actor(r).Game, "/finish")
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) gameFinish(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	page, err := a.pageFor(r, table)
	if err != nil {
		return err
	}
	if page.Part != nil && page.Game.Occasion == game.LessonSet {
		return render(w, r, views.Progress(page.Part))
	}
	if table.Result == nil || table.Result.HasNext || table.Game.Race {
		return a.redirect(w, r, "/games/", table.Game.ID)
	}
	return render(w, r, views.Finish(table.Game))
}
