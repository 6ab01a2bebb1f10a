package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

// gameAside shows one of the small pages that a mode's view has about a game.
func (a *app) gameAside(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	aside, ok := views.Aside(views.Page{Table: table, Selected: number(r, "select", -1)}, chi.URLParam(r, "name"))
	if !ok {
		return errNoPage
	}
	return render(w, r, aside)
}
