package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) gameRestartAsk(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	if !table.Role.Restarts() || table.Solved() {
		return a.redirect(w, r, "/games/", table.Game.ID)
	}
	return render(w, r, views.Restart(views.Page{Table: table, Shown: r.URL.Query()["show"]}))
}
