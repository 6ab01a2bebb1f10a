package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) pictureList(w http.ResponseWriter, r *http.Request) (err error) {
	uploads := views.Uploads{Library: a.play.HasLibrary()}
	if uploads.Pictures, err = a.play.Pictures(r.Context(), a.player(r)); err != nil {
		return err
	}
	if uploads.KeptUntil, err = a.play.PicturesKeptUntil(r.Context(), a.player(r)); err != nil {
		return err
	}
	return render(w, r, views.MyPictures(uploads))
}

func (a *app) pictureAskDelete(w http.ResponseWriter, r *http.Request) error {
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
