package handlers

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

func (a *app) levelThumb(w http.ResponseWriter, r *http.Request) error {
	number, err := strconv.Atoi(chi.URLParam(r, "n"))
	if err != nil {
		return errNoPage
	}
	level, mode, err := a.play.ShelvedLevel(r.Context(), chi.URLParam(r, "id"), number)
	if err != nil {
		return err
	}
	return sendThumb(w, r, views.Thumbnail(mode, level))
}

func (a *app) gameThumb(w http.ResponseWriter, r *http.Request) error {
	opening, err := a.play.Opening(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	thumb, ok := views.BoardThumbnail(opening)
	if !ok {
		return game.Refuse(game.Conflict, "This game has a picture for its thumbnail.")
	}
	return sendThumb(w, r, thumb)
}

func sendThumb(w http.ResponseWriter, r *http.Request, svg templ.Component) error {
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	return svg.Render(r.Context(), w)
}
