package handlers

import (
	"maps"
	"net/http"
	"slices"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) setupShow(w http.ResponseWriter, r *http.Request) error {
	order := orderOf(r)
	delete(order.Fields, "framing")
	setup, err := a.setupFor(r, order)
	if err != nil {
		return err
	}
	if r.Form.Has("framing") {
		return render(w, r, views.Framing(setup))
	}
	return render(w, r, views.Setup(setup))
}

// setupFor fills in what an order leaves open.
func (a *app) setupFor(r *http.Request, order play.Order) (play.Setup, error) {
	picture, err := a.play.Picture(r.Context(), order.Picture)
	if err != nil {
		return play.Setup{}, err
	}
	var last game.Fields
	if !slices.Contains(play.Kinds(), play.Kind{Name: order.Mode}) {
		if order.Mode, last, err = a.play.LastChoice(r.Context(), a.player(r)); err != nil {
			return play.Setup{}, err
		}
	}
	if len(order.Fields) == 0 {
		maps.Copy(order.Fields, last)
		maps.Copy(order.Fields, play.Suggest(order.Mode, picture))
	}
	return a.play.Setup(r.Context(), order)
}
