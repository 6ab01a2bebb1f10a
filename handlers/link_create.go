package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) linkCreate(w http.ResponseWriter, r *http.Request) error {
	order := play.LinkOrder{
		Actor: a.actor(r), Kind: game.LinkKind(r.FormValue("kind")), Message: r.FormValue("message"),
		Gift: r.FormValue("gift") == "on", Mystery: r.FormValue("mystery") == "on", Language: languageOf(r).Tag,
	}
	if r.Form.Has("name") {
		order.From = new(r.FormValue("name"))
	}
	link, err := a.play.CreateLink(r.Context(), order)
	if needsFormAgain(r, err) {
		sharing, failure := a.play.Sharing(r.Context(), order.Actor)
		if failure != nil {
			return failure
		}
		return renderStatus(w, r, http.StatusBadRequest, views.Share(views.ShareSheet{Sharing: sharing, Draft: order, Fault: game.TextOf(err)}))
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", order.Game, "/share?link=", link.Token)
}
