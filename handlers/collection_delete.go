package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

func (a *app) collectionDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	shelf, err := a.play.BareShelf(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if !shelf.Mine {
		return game.Refuse(game.Denied, "Only the player who added a collection can delete it.")
	}
	return render(w, r, views.DeleteCollection(shelf))
}

func (a *app) collectionDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeleteCollection(r.Context(), a.player(r), chi.URLParam(r, "id")); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections")
}
