package handlers

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
)

func (a *app) pictureShow(w http.ResponseWriter, r *http.Request) error {
	return a.showPicture(w, r, "", a.play.Image)
}

func (a *app) thumbShow(w http.ResponseWriter, r *http.Request) error {
	return a.showPicture(w, r, thumbSize, a.play.Thumb)
}

func (a *app) largeShow(w http.ResponseWriter, r *http.Request) error {
	return a.showPicture(w, r, largeSize, a.play.LargeImage)
}

// The ends of a picture's other addresses.
const thumbSize, largeSize = "/thumb", "/large"

// showPicture has a browser ask each time whether an upload is still there. It is sent only once.
func (a *app) showPicture(w http.ResponseWriter, r *http.Request, size string, read func(context.Context, string) (game.Image, error)) error {
	id := chi.URLParam(r, "id")
	if play.InLibrary(id) {
		// The library's own routes know who may see it.
		return a.redirect(w, r, "/library/", id, size)
	}
	picture, err := a.play.Picture(r.Context(), id)
	if err != nil {
		return err
	}
	caching, tag := "private, no-cache", `"`+picture.ID+`"`
	if size == largeSize {
		// The large copy may come later than the picture, or give way to others.
		pixels, err := a.play.Pixels(r.Context(), picture)
		if err != nil {
			return err
		}
		tag = fmt.Sprintf(`"%s-%d"`, picture.ID, pixels)
	}
	if picture.Owner == "" {
		caching = "private, max-age=604800, immutable"
	} else if r.Header.Get("If-None-Match") == tag {
		w.Header().Set("Cache-Control", caching)
		w.Header().Set("Etag", tag)
		w.WriteHeader(http.StatusNotModified)
		return nil
	}
	image, err := read(r.Context(), picture.ID)
	if err != nil {
		return err
	}
	if picture.Owner != "" {
		w.Header().Set("Etag", tag)
	}
	serveImage(w, r, image, caching)
	return nil
}

// serveImage lets no search engine list a picture.
func serveImage(w http.ResponseWriter, r *http.Request, image game.Image, caching string) {
	w.Header().Set("Content-Type", image.Type)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("X-Robots-Tag", "noindex, noimageindex")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(image.Data))
}

const clearSiteData = "Clear-Site-Data"

// clearCache takes deleted pictures off the browser's disk. Browsers heed it only over HTTPS and on localhost.
func clearCache(w http.ResponseWriter) { w.Header().Set(clearSiteData, `"cache"`) }

// pictureForget changes nothing here: a browser drops what it has cached for an address to which a post succeeds.
func pictureForget(w http.ResponseWriter, _ *http.Request) error {
	w.WriteHeader(http.StatusNoContent)
	return nil
}
