package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"
)

func (a *app) pictureShow(w http.ResponseWriter, r *http.Request) error {
	image, err := a.play.Image(r.Context(), chi.URLParam(r, "id"))
	if err == nil {
		serveImage(w, r, image)
	}
	return err
}

func (a *app) thumbShow(w http.ResponseWriter, r *http.Request) error {
	image, err := a.play.Thumb(r.Context(), chi.URLParam(r, "id"))
	if err == nil {
		serveImage(w, r, image)
	}
	return err
}
