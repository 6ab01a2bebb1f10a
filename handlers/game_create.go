package handlers

import (
	"net/http"

	"pintu/game/play"
)

// orderOf leaves every field that it does not know to the mode.
func orderOf(r *http.Request) play.Order {
	order := play.Order{Mode: r.FormValue("mode"), Picture: r.FormValue("picture"), Screen: screenOf(r)}
	order.Fields = fieldsOf(r.Form)
	for _, known := range []string{"mode", "picture", "screen", "once"} {
		delete(order.Fields, known)
	}
	return order
}

func (a *app) gameCreate(w http.ResponseWriter, r *http.Request) error {
	order := orderOf(r)
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		order.Player = player
		return a.play.Create(r.Context(), order)
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
