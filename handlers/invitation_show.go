package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/static"
	"pintu/views"
)

func (a *app) invitationShow(w http.ResponseWriter, r *http.Request) error {
	invitation, err := a.play.Invitation(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err != nil {
		return err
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
