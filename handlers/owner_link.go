package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) secretReplaceAsk(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	return render(w, r, views.ReplaceSecret(sent.ID))
}

func (a *app) secretReplace(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.ReplaceSecret(r.Context(), a.owner(r)); err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", a.owner(r).Set, "#keeping")
}

func (a *app) secretShow(w http.ResponseWriter, r *http.Request) error {
	secret := chi.URLParam(r, "token")
	set, err := a.play.FindSecret(r.Context(), secret)
	if err != nil {
		return err
	}
	return render(w, r, views.OpenAsOwner(set, secret))
}

func (a *app) secretAccept(w http.ResponseWriter, r *http.Request) error {
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		return a.play.AcceptSecret(r.Context(), player, chi.URLParam(r, "token"))
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", id)
}
