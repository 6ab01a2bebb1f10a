package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/views"
)

func (a *app) joinShow(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.Join("", game.Text{}))
}

func (a *app) join(w http.ResponseWriter, r *http.Request) error {
	var token string
	err := a.guess(w, r, typingCodes, func() (err error) {
		token, err = a.play.FindCode(r.Context(), r.FormValue("code"))
		return err
	})
	if kind := game.KindOf(err); err != nil && kind != game.Fault {
		return renderStatus(w, r, statusOf[kind], views.Join(game.Excerpt(r.FormValue("code")), game.TextOf(err)))
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/s/", token)
}
