package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) setDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteSet(sent))
}

func (a *app) setDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeleteSet(r.Context(), a.owner(r)); err != nil {
		return err
	}
	return a.redirect(w, r, "/sets")
}
