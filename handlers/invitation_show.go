package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/static"
	"pintu/views"
)

// invitation is what the link in the path offers. In a frame, that can only be a set.
func (a *app) invitation(r *http.Request) (play.Invitation, error) {
	invitation, err := a.play.Invitation(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err == nil && a.isFrame && invitation.Kind != game.Challenge {
		err = errNotForFrames
	}
	return invitation, err
}

func (a *app) invitationShow(w http.ResponseWriter, r *http.Request) error {
	invitation, err := a.invitation(r)
	if err != nil {
		return err
	}
	if a.isFrame {
		a.setCookie(w, frameTrial, "1", "/", sessionLifetime)
	}
	return render(w, r, views.Invitation(invitation, game.Text{}))
}

func (a *app) previewShow(w http.ResponseWriter, r *http.Request) error {
	image, err := a.play.Preview(r.Context(), chi.URLParam(r, "token"))
	if err != nil {
		return err
	}
	if image.Data == nil {
		crates, _ := static.Find("icons/crates.jpg")
		image = game.Image{Type: crates.Type, Data: crates.Data}
	}
	// No page of ours shows it, and it must not outlive its link in a browser.
	serveImage(w, r, image, "private, no-store")
	return nil
}
