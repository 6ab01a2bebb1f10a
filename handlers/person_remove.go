package handlers

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

func (a *app) personRemoveAsk(w http.ResponseWriter, r *http.Request) error {
	sharing, err := a.play.Sharing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	for _, member := range sharing.Members {
		if member.Role != game.Host && strconv.Itoa(member.Seat) == chi.URLParam(r, "seat") {
			return render(w, r, views.RemoveMember(sharing.Game.ID, member))
		}
	}
	// They have gone already, as the list will show.
	return a.redirect(w, r, "/games/", sharing.Game.ID, "/share")
}

func (a *app) personRemove(w http.ResponseWriter, r *http.Request) error {
	seat, err := strconv.ParseInt(chi.URLParam(r, "seat"), 10, 32)
	if err != nil {
		return errNoPage
	}
	actor := a.actor(r)
	if err := a.play.Remove(r.Context(), actor, int(seat)); err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", actor.Game, "/share")
}

func (a *app) entrantRemoveAsk(w http.ResponseWriter, r *http.Request) error {
	actor := a.actor(r)
	entrant, err := a.play.Entrant(r.Context(), actor, chi.URLParam(r, "entrant"))
	if err != nil {
		return err
	}
	return render(w, r, views.RemoveEntrant(actor.Game, entrant))
}

func (a *app) entrantRemove(w http.ResponseWriter, r *http.Request) error {
	actor := a.actor(r)
	if err := a.play.RemoveEntrant(r.Context(), actor, chi.URLParam(r, "entrant")); err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", actor.Game, "/results")
}
