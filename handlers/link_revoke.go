package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func (a *app) linkRevoke(w http.ResponseWriter, r *http.Request) error {
	current, err := a.play.Revoke(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", current, "/share")
}
