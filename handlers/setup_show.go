package handlers

import (
	"maps"
	"net/http"
	"slices"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) setupShow(w http.ResponseWriter, r *http.Request) error {
	order := orderOf(r)
	if !slices.Contains(play.Kinds(), play.Kind{Name: order.Mode}) {
		order.Mode = play.Kinds()[0].Name
	}
	picture, err := a.play.Picture(r.Context(), order.Picture)
	if err != nil {
		return err
	}
	delete(order.Fields, "framing")
	if len(order.Fields) == 0 {
		maps.Copy(order.Fields, play.Suggest(order.Mode, picture))
	}
	setup, err := a.play.Setup(r.Context(), order)
	if err != nil {
		return err
	}
	if r.Form.Has("framing") {
		return render(w, r, views.Framing(setup))
	}
	return render(w, r, views.Setup(setup))
}
