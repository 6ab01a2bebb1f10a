package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game/play"
)

func (a *app) doorCreate(w http.ResponseWriter, r *http.Request) error {
	token, err := a.play.AddDoor(r.Context(), play.DoorOrder{
		Owner: a.owner(r), Label: r.FormValue("label"), Lobby: r.FormValue("lobby") == "on", Language: languageOf(r).Tag,
	})
	if err != nil {
		return err
	}
	return a.redirectToLink(w, r, a.owner(r).Set, token)
}

func (a *app) redirectToLink(w http.ResponseWriter, r *http.Request, set, token string) error {
	return a.redirect(w, r, "/sets/", set, "?link=", token)
}

// afterDoor leads back to the projector, if the change was made there, and otherwise to the set's page.
func (a *app) afterDoor(w http.ResponseWriter, r *http.Request, set string, err error) error {
	token := chi.URLParam(r, "token")
	switch {
	case err != nil:
		return err
	case r.FormValue("from") == "projector":
		return a.redirect(w, r, "/s/", token, "/code")
	}
	return a.redirectToLink(w, r, set, token)
}

func (a *app) doorStart(w http.ResponseWriter, r *http.Request) error {
	set, err := a.play.StartDoor(r.Context(), a.player(r), chi.URLParam(r, "token"))
	return a.afterDoor(w, r, set, err)
}

func (a *app) doorClose(w http.ResponseWriter, r *http.Request) error {
	set, err := a.play.CloseDoor(r.Context(), a.player(r), chi.URLParam(r, "token"), r.FormValue("closed") != "off")
	return a.afterDoor(w, r, set, err)
}

func (a *app) codeCreate(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "token")
	if err := a.play.GiveCode(r.Context(), a.player(r), token); err != nil {
		return err
	}
	return a.redirect(w, r, "/s/", token, "/code")
}
