package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) linkRevokeAsk(w http.ResponseWriter, r *http.Request) error {
	link, current, err := a.play.OwnLink(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	if link.Revoked {
		return a.redirect(w, r, "/games/", current, "/share")
	}
	return render(w, r, views.RevokeLink(current, link))
}

func (a *app) linkRevoke(w http.ResponseWriter, r *http.Request) error {
	current, err := a.play.Revoke(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", current, "/share")
}
