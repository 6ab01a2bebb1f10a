package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) invitationAccept(w http.ResponseWriter, r *http.Request) error {
	token, name := chi.URLParam(r, "token"), r.FormValue("name")
	id, refusal := a.asPlayer(w, r, func(player string) (string, error) {
		return a.play.Join(r.Context(), play.Joining{
			Player: player, Token: token, Name: name,
			Entry: r.FormValue("entry"), Another: r.FormValue("another") == "on", Screen: screenOf(r),
		})
	})
	if refusal == nil && id == "" {
		return a.redirect(w, r, "/sets")
	}
	if refusal == nil {
		return a.redirect(w, r, "/games/", id)
	}
	if !needsFormAgain(r, refusal) {
		return refusal
	}
	invitation, err := a.play.Invitation(r.Context(), a.player(r), token)
	if err != nil {
		return err
	}
	invitation.Name = name
	return renderStatus(w, r, http.StatusBadRequest, views.Invitation(invitation, game.TextOf(refusal)))
}
