package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) playerDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.DeleteEverything())
}

func (a *app) playerDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeletePlayer(r.Context(), a.player(r)); err != nil {
		return err
	}
	if err := a.sessions.Destroy(r.Context()); err != nil {
		return err
	}
	return a.redirect(w, r, "/games")
}
