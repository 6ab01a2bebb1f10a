package handlers

import (
	"net/http"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) gameDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	deletion, err := a.play.Deletion(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteGame(deletion))
}

func (a *app) gameDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.Discard(r.Context(), play.Discarding{Actor: a.actor(r), Keep: r.FormValue("keep") == "on"}); err != nil {
		return err
	}
	return a.redirect(w, r, "/games")
}
