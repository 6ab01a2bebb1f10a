package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) playerDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	pictures, err := a.play.Pictures(r.Context(), a.player(r))
	if err != nil {
		return err
	}
	return render(w, r, views.PlayerDeletion(pictures))
}

func (a *app) playerDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeletePlayer(r.Context(), a.player(r)); err != nil {
		return err
	}
	if err := a.sessions.Destroy(r.Context()); err != nil {
		return err
	}
	clearCache(w)
	return a.redirect(w, r, "/games")
}
