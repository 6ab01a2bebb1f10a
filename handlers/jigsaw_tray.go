package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// trayName makes a move of a typed name, which a form cannot do by itself.
func (a *app) trayName(w http.ResponseWriter, r *http.Request) error {
	return a.move(w, r, play.Moves{Moves: []game.Move{views.TrayName(number(r, "tray", 1), r.FormValue("name"))}})
}
