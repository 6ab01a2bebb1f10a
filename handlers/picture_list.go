package handlers

import (
	"net/http"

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
