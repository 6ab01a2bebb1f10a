package handlers

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
)

func (a *app) pictureFrame(w http.ResponseWriter, r *http.Request) error {
	framing, err := framingOf(r)
	if err != nil {
		return err
	}
	id := framing.Picture
	if unchanged := (play.Framing{Picture: id, Width: 1, Height: 1}); framing != unchanged {
		id, err = a.asPlayer(w, r, func(player string) (string, error) {
			framing.Player = player
			return a.play.Frame(r.Context(), framing)
		})
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/new?", url.Values{"picture": {id}, "mode": {r.FormValue("mode")}}.Encode())
}

// framingOf reads quarter turns, and then the percent to trim from each side.
func framingOf(r *http.Request) (f play.Framing, err error) {
	f.Picture = chi.URLParam(r, "id")
	fields := fieldsOf(r.Form)
	if f.Turns, err = fields.Int("turns", 0, 0, 3); err != nil {
		return f, err
	}
	var right, bottom float64
	for side, share := range map[string]*float64{"left": &f.Left, "top": &f.Top, "right": &right, "bottom": &bottom} {
		percent, err := fields.Percent(side)
		if err != nil {
			return f, err
		}
		*share = percent / 100
	}
	if f.Width, f.Height = 1-f.Left-right, 1-f.Top-bottom; f.Width <= 0 || f.Height <= 0 {
		return f, game.Refuse(game.Invalid, "That would crop the whole picture away. Trim less.")
	}
	return f, nil
}
