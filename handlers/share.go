package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) shareShow(w http.ResponseWriter, r *http.Request) error {
	sharing, err := a.play.Sharing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Share(sharing))
}

func (a *app) linkCreate(w http.ResponseWriter, r *http.Request) error {
	order := play.LinkOrder{Actor: a.actor(r), Kind: game.LinkKind(r.FormValue("kind")), Message: r.FormValue("message")}
	if _, err := a.play.CreateLink(r.Context(), order); err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", order.Game, "/share")
}

func (a *app) invitationShow(w http.ResponseWriter, r *http.Request) error {
	invitation, err := a.play.Invitation(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	return render(w, r, views.Invitation(invitation))
}

func (a *app) invitationAccept(w http.ResponseWriter, r *http.Request) error {
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		return a.play.Join(r.Context(), play.Joining{Player: player, Token: chi.URLParam(r, "token"), Name: r.FormValue("name")})
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
