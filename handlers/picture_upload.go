package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game/play"
)

func (a *app) pictureUpload(w http.ResponseWriter, r *http.Request) error {
	body, err := openUpload(w, r, play.PictureLimit(), play.ErrPictureTooLarge)
	if err != nil {
		return err
	}
	file, err := body.next("picture")
	if err != nil {
		return err
	}
	picture := body.last(file)
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		return a.play.Upload(r.Context(), player, picture)
	})
	if err != nil {
		return err
	}
	// A page that stays where it is has no use for the set-up page.
	if r.URL.Query().Get("then") == "thumb" {
		return a.redirect(w, r, "/pictures/", id, "/thumb")
	}
	return a.redirect(w, r, "/new?picture=", id)
}

// pictureEnlarge takes the large copy that a page sends once it has gone on with the small one.
func (a *app) pictureEnlarge(w http.ResponseWriter, r *http.Request) error {
	body, err := openUpload(w, r, play.PictureLimit(), play.ErrPictureTooLarge)
	if err != nil {
		return err
	}
	file, err := body.next("picture")
	if err != nil {
		return err
	}
	if err := a.play.Enlarge(r.Context(), a.player(r), chi.URLParam(r, "id"), body.reader(file)); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
