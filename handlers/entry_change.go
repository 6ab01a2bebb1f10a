package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) entrant(r *http.Request) (play.Entrant, error) {
	return a.play.Entry(r.Context(), a.owner(r), chi.URLParam(r, "entrant"))
}

func (a *app) entryRemoveAsk(w http.ResponseWriter, r *http.Request) error {
	entrant, err := a.entrant(r)
	if err != nil {
		return err
	}
	return render(w, r, views.RemoveEntry(a.owner(r).Set, entrant))
}

func (a *app) entryRemove(w http.ResponseWriter, r *http.Request) error {
	entrant, err := a.play.RemoveEntry(r.Context(), a.owner(r), chi.URLParam(r, "entrant"))
	if err != nil {
		return err
	}
	return a.redirectToLink(w, r, a.owner(r).Set, entrant.Link)
}

func (a *app) entryNameShow(w http.ResponseWriter, r *http.Request) error {
	entrant, err := a.entrant(r)
	if err != nil {
		return err
	}
	return render(w, r, views.RenameEntry(a.owner(r).Set, entrant, game.Text{}))
}

func (a *app) entryRename(w http.ResponseWriter, r *http.Request) error {
	entrant, err := a.play.RenameEntry(r.Context(), a.owner(r), chi.URLParam(r, "entrant"), r.FormValue("name"))
	if needsFormAgain(r, err) {
		entrant.Name = r.FormValue("name")
		return renderStatus(w, r, http.StatusBadRequest, views.RenameEntry(a.owner(r).Set, entrant, game.TextOf(err)))
	}
	if err != nil {
		return err
	}
	return a.redirectToLink(w, r, a.owner(r).Set, entrant.Link)
}
