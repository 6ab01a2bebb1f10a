package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/views"
)

func (a *app) nameShow(w http.ResponseWriter, r *http.Request) error {
	actor := a.actor(r)
	name, err := a.play.Name(r.Context(), actor)
	if err != nil {
		return err
	}
	return render(w, r, views.Rename(actor.Game, name, game.Text{}))
}

func (a *app) nameChange(w http.ResponseWriter, r *http.Request) error {
	actor, name := a.actor(r), r.FormValue("name")
	err := a.play.Rename(r.Context(), actor, name)
	if needsFormAgain(r, err) {
		return renderStatus(w, r, http.StatusBadRequest, views.Rename(actor.Game, name, game.TextOf(err)))
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", actor.Game)
}
