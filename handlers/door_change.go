package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) doorCreate(w http.ResponseWriter, r *http.Request) error {
	token, err := a.play.AddLink(r.Context(), play.DoorOrder{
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

func (a *app) door(r *http.Request) (game.Link, error) {
	return a.play.OwnDoor(r.Context(), a.player(r), chi.URLParam(r, "token"))
}

// afterDoor leads back to the projector, if the change was made there, and otherwise to the set's page.
func (a *app) afterDoor(w http.ResponseWriter, r *http.Request, change func(player, token string) error) error {
	link, err := a.door(r)
	if err == nil {
		err = change(a.player(r), link.Token)
	}
	if err != nil {
		return err
	}
	if r.FormValue("from") == "projector" {
		return a.redirect(w, r, "/s/", link.Token, "/code")
	}
	return a.redirectToLink(w, r, link.Set.ID, link.Token)
}

func (a *app) doorStart(w http.ResponseWriter, r *http.Request) error {
	return a.afterDoor(w, r, func(player, token string) error { return a.play.Start(r.Context(), player, token) })
}

func (a *app) doorClose(w http.ResponseWriter, r *http.Request) error {
	return a.afterDoor(w, r, func(player, token string) error {
		return a.play.CloseDoor(r.Context(), player, token, r.FormValue("closed") != "off")
	})
}

func (a *app) codeCreate(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "token")
	if err := a.play.ShowCode(r.Context(), a.player(r), token); err != nil {
		return err
	}
	return a.redirect(w, r, "/s/", token, "/code")
}

// projectorShow has the latest arrivals in view while a lobby fills.
func (a *app) projectorShow(w http.ResponseWriter, r *http.Request) error {
	link, err := a.door(r)
	if err != nil {
		return err
	}
	query := play.TableQuery{Owner: play.Owner{Player: a.player(r), Set: link.Set.ID}, Token: link.Token, Page: pageNumber(r, "page")}
	table, err := a.play.SetStandings(r.Context(), query)
	if last := table.Pages(link.Token); err == nil && link.Waiting && last > 1 && !r.Form.Has("page") {
		query.Page = last
		table, err = a.play.SetStandings(r.Context(), query)
	}
	if err != nil {
		return err
	}
	return renderLive(w, r, views.Projector(table))
}
