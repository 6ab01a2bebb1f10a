package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) pictureDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	use, err := a.play.PictureUse(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return render(w, r, views.PictureDeletion(use))
}

func (a *app) pictureDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeletePicture(r.Context(), a.player(r), chi.URLParam(r, "id")); err != nil {
		return err
	}
	clearCache(w)
	return a.redirect(w, r, "/pictures")
}
