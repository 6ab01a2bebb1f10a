package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) gameShuffleAsk(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.CheckHost(r.Context(), a.actor(r)); err != nil {
		return err
	}
	return render(w, r, views.Shuffle(a.actor(r).Game))
}

func (a *app) gameShuffle(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.Shuffle(r.Context(), a.actor(r), screenOf(r))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
