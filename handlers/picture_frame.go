package handlers

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// pictureFrame goes back to set-up with the choices that were made there, which travel as one field.
func (a *app) pictureFrame(w http.ResponseWriter, r *http.Request) error {
	choices, _ := url.ParseQuery(r.FormValue("choices")) // what can be read of them is enough
	id := chi.URLParam(r, "id")
	framing, err := framingOf(r, id)
	if err == nil && alters(framing) {
		id, err = a.asPlayer(w, r, func(player string) (string, error) {
			framing.Player = player
			return a.play.Frame(r.Context(), framing)
		})
	}
	if game.KindOf(err) == game.Invalid {
		setup, failure := a.setupFor(r, play.Order{Mode: r.FormValue("mode"), Picture: framing.Picture, Fields: fieldsOf(choices)})
		if failure == nil {
			return renderStatus(w, r, http.StatusBadRequest, views.FramingAgain(setup, fieldsOf(r.Form), game.TextOf(err)))
		}
	}
	if err != nil {
		return err
	}
	// The grid turns with the picture.
	if framing.Turns%2 == 1 && choices.Has("rows") && choices.Has("cols") {
		choices["rows"], choices["cols"] = choices["cols"], choices["rows"]
	}
	choices.Set("picture", id)
	choices.Set("mode", r.FormValue("mode"))
	return a.redirect(w, r, "/new?", choices.Encode())
}

// framingOf reads quarter turns, and then the percent to trim from each side.
func framingOf(r *http.Request, picture string) (f play.Framing, err error) {
	f.Picture = picture
	fields := fieldsOf(r.Form)
	if f.Turns, err = fields.Int("turns", 0, 0, 3); err != nil {
		return f, err
	}
	var right, bottom float64
	shares := []*float64{&f.Left, &f.Top, &right, &bottom}
	for i, side := range []string{"left", "top", "right", "bottom"} {
		percent, err := fields.Percent(side)
		if err != nil {
			return f, err
		}
		*shares[i] = percent / 100
	}
	if f.Width, f.Height = 1-f.Left-right, 1-f.Top-bottom; f.Width <= 0 || f.Height <= 0 {
		return f, game.Refuse(game.Invalid, "That would crop the whole picture away. Trim less.")
	}
	return f, nil
}

func alters(f play.Framing) bool { return f != play.Framing{Picture: f.Picture, Width: 1, Height: 1} }
