package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func joiningOf(r *http.Request, player string) play.Joining {
	return play.Joining{Player: player, Token: chi.URLParam(r, "token"), Entry: r.FormValue("entry"), Screen: screenOf(r)}
}

func (a *app) invitationAccept(w http.ResponseWriter, r *http.Request) error {
	if a.isFrame {
		invitation, err := a.invitation(r)
		if err != nil {
			return err
		}
		if a.refusesFrameCookies(r) {
			return renderStatus(w, r, http.StatusForbidden, views.OutOfFrame(invitation.Token))
		}
	}
	var joining play.Joining
	id, refusal := a.asPlayer(w, r, func(player string) (string, error) {
		joining = joiningOf(r, player)
		joining.Name, joining.Another = r.FormValue("name"), r.FormValue("another") == "on"
		return a.play.Join(r.Context(), joining)
	})
	if refusal == nil && id == "" {
		return a.redirectToLobby(w, r, joining)
	}
	if refusal == nil {
		return a.redirect(w, r, "/games/", id)
	}
	if !needsFormAgain(r, refusal) {
		return refusal
	}
	invitation, err := a.invitation(r)
	if err != nil {
		return err
	}
	invitation.Name = joining.Name
	return renderStatus(w, r, http.StatusBadRequest, views.Invitation(invitation, game.TextOf(refusal)))
}
