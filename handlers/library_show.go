package handlers

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) libraryShow(w http.ResponseWriter, r *http.Request) (err error) {
	page := views.AlbumPage{Number: number(r, "page", 1)}
	if page.Then, err = a.pickerOf(r); err != nil {
		return err
	}
	if page.Album, err = a.play.Album(r.FormValue("album")); err != nil {
		return err
	}
	return render(w, r, views.Album(page))
}

func (a *app) librarySurprise(w http.ResponseWriter, r *http.Request) error {
	then, err := a.pickerOf(r)
	if err != nil {
		return err
	}
	id, err := a.play.Surprise(r.FormValue("album"))
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-store")
	return a.redirect(w, r, then.With(id))
}

// pickerOf reads the page of ours to which a chosen photo is taken.
func (a *app) pickerOf(r *http.Request) (views.Picker, error) {
	then := r.FormValue("then")
	if then == "" {
		return "", nil
	}
	address, err := url.Parse(then)
	// Cleaning the path must not turn it into another host's, or lead out of the site's own.
	if err != nil || !strings.HasPrefix(then, "/") || !a.isOurPath(a.base+then) || address.Host != "" || strings.Contains(address.Path, "..") {
		return "", game.Refuse(game.Invalid, "“then” must be the path of a page on this site.")
	}
	return views.Picker(then), nil
}

// libraryPhoto serves one size. An id names one state of one file, so a browser may keep it.
func (a *app) libraryPhoto(read func(*play.Service, context.Context, string) (game.Image, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		id := chi.URLParam(r, "id")
		if !play.InLibrary(id) {
			return errNoPage
		}
		image, err := read(a.play, r.Context(), id)
		if err != nil {
			return err
		}
		serveImage(w, r, image, "private, max-age=2592000, immutable")
		return nil
	}
}
