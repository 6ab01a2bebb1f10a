package handlers

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) collectionList(w http.ResponseWriter, r *http.Request) error {
	// A game's "All levels" comes this way, since its collection may be gone.
	if id := r.FormValue("open"); id != "" {
		if _, err := a.play.BareShelf(r.Context(), a.player(r), id); err == nil {
			return a.redirect(w, r, "/collections/", id)
		}
	}
	return a.showLibrary(w, r, http.StatusOK, views.Library{})
}

func (a *app) showLibrary(w http.ResponseWriter, r *http.Request, status int, library views.Library) (err error) {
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

func (a *app) collectionReread(w http.ResponseWriter, r *http.Request) error {
	id := chi.URLParam(r, "id")
	if err := a.play.Reread(r.Context(), play.Rereading{Player: a.player(r), Collection: id, Encoding: r.FormValue("encoding")}); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections/", id)
}

func (a *app) collectionAskDelete(w http.ResponseWriter, r *http.Request) error {
	shelf, err := a.play.BareShelf(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if !shelf.Mine {
		return game.Refuse(game.Denied, "Only the player who added a collection can delete it.")
	}
	return render(w, r, views.DeleteCollection(shelf))
}

func (a *app) collectionDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeleteCollection(r.Context(), a.player(r), chi.URLParam(r, "id")); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections")
}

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
