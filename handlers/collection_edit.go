package handlers

import (
	"cmp"
	"math"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) shelving(r *http.Request) play.Shelving {
	level, _ := strconv.Atoi(chi.URLParam(r, "n")) // no level has the number 0
	return play.Shelving{Player: a.player(r), Collection: chi.URLParam(r, "id"), Level: level}
}

func (a *app) collectionArrange(w http.ResponseWriter, r *http.Request) error {
	contents, err := a.play.Contents(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return render(w, r, views.Arrange(contents, cmp.Or(contents.PlaceOf(number(r, "level", 0)), number(r, "place", 1))))
}

func (a *app) collectionRename(w http.ResponseWriter, r *http.Request) error {
	at := a.shelving(r)
	if err := a.play.RenameCollection(r.Context(), at, r.FormValue("title")); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections/", at.Collection)
}

func (a *app) collectionReread(w http.ResponseWriter, r *http.Request) error {
	at := a.shelving(r)
	if err := a.play.Reread(r.Context(), at, r.FormValue("encoding")); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections/", at.Collection)
}

func (a *app) collectionRaise(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.RaiseCollection(r.Context(), a.shelving(r)); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections")
}

func (a *app) levelMove(w http.ResponseWriter, r *http.Request) error {
	at := a.shelving(r)
	// The arrows send "to", beside the field that can be typed in.
	place, err := game.Fields{"place": cmp.Or(r.FormValue("to"), r.FormValue("place"))}.Int("place", 1, 1, math.MaxInt16)
	if err == nil {
		err = a.play.MoveLevel(r.Context(), at, place)
	}
	if err != nil {
		return err
	}
	level := strconv.Itoa(at.Level)
	return a.redirect(w, r, "/collections/", at.Collection, "/edit?level=", level, "#level-", level)
}

func (a *app) levelDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	at := a.shelving(r)
	shelf, err := a.play.OwnShelf(r.Context(), at.Player, at.Collection)
	if err != nil {
		return err
	}
	level, _, err := a.play.ShelvedLevel(r.Context(), at.Collection, at.Level)
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteLevel(shelf, level))
}

func (a *app) levelDelete(w http.ResponseWriter, r *http.Request) error {
	at := a.shelving(r)
	if err := a.play.RemoveLevel(r.Context(), at); err != nil {
		return err
	}
	return a.redirect(w, r, "/collections/", at.Collection, "/edit?place=", strconv.Itoa(number(r, "place", 1)))
}
