package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) setDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.sent(r)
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

func (a *app) entryRemoveAsk(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.sent(r)
	if err != nil {
		return err
	}
	entrant, err := sent.Table.Entrant(chi.URLParam(r, "entrant"))
	if err != nil {
		return err
	}
	return render(w, r, views.RemoveEntry(sent, entrant))
}

func (a *app) entryRemove(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.RemoveEntry(r.Context(), a.owner(r), chi.URLParam(r, "entrant")); err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", a.owner(r).Set)
}
