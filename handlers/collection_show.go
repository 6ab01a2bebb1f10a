package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/views"
)

func (a *app) collectionList(w http.ResponseWriter, r *http.Request) error {
	// A game's "All levels" comes this way, since its collection may be gone.
	if id := r.FormValue("open"); id != "" {
		if _, err := a.play.BareShelf(r.Context(), a.player(r), id); err == nil {
			return a.redirect(w, r, "/collections/", id)
		}
	}
	return a.showCollections(w, r, http.StatusOK, views.Library{})
}

func (a *app) showCollections(w http.ResponseWriter, r *http.Request, status int, library views.Library) (err error) {
	if library.Shelves, err = a.play.Shelves(r.Context(), a.player(r)); err != nil {
		return err
	}
	return renderStatus(w, r, status, views.Collections(library))
}

func (a *app) collectionShow(w http.ResponseWriter, r *http.Request) error {
	contents, err := a.play.Contents(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	// Not buffered as other pages are, since 20,000 levels may come to 50 MB.
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	_ = views.CollectionContents(contents).Render(r.Context(), w) // it fails only if the client has gone
	return nil
}
