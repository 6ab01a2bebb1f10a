package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

// linkHome is where a link is managed: its game's share sheet, or its set's page if the request came from there or that game is gone.
func (a *app) linkHome(r *http.Request) (link game.Link, current, home string, err error) {
	link, current, err = a.play.OwnLink(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if link.Set.ID != "" && (current == "" || r.FormValue("from") == "set") {
		return link, "", "/sets/" + link.Set.ID, err
	}
	return link, current, "/games/" + current + "/share", err
}

func (a *app) linkRevokeAsk(w http.ResponseWriter, r *http.Request) error {
	link, current, home, err := a.linkHome(r)
	switch {
	case err != nil:
		return err
	case link.Revoked:
		return a.redirect(w, r, home)
	}
	return render(w, r, views.RevokeLink(current, link))
}

func (a *app) linkRevoke(w http.ResponseWriter, r *http.Request) error {
	link, _, home, err := a.linkHome(r)
	if err == nil {
		_, err = a.play.Revoke(r.Context(), a.player(r), link.Token)
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, home)
}
