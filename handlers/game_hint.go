package handlers

import (
	"net/http"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) gameHint(w http.ResponseWriter, r *http.Request) error {
	return a.hint(w, r, play.HintRequest{Actor: a.actor(r)})
}

// gameShowMe plays one hint. The page asks again and again, which sets the pace and lets the player stop.
func (a *app) gameShowMe(w http.ResponseWriter, r *http.Request) error {
	return a.hint(w, r, play.HintRequest{Actor: a.actor(r), Play: true})
}

func (a *app) hint(w http.ResponseWriter, r *http.Request, request play.HintRequest) error {
	request.Version = number(r, "version", play.NoVersion)
	table, err := a.play.Hint(r.Context(), request)
	if err != nil {
		return err
	}
	return a.showTable(w, r, table)
}

func (a *app) gameTakeBack(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.TakeBack(r.Context(), a.actor(r), number(r, "version", play.NoVersion))
	if err != nil {
		return err
	}
	return a.showTable(w, r, table)
}

func (a *app) gamePar(w http.ResponseWriter, r *http.Request) error {
	par, err := a.play.Par(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Par(par))
}
