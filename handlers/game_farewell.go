package handlers

import (
	"errors"
	"net/http"
	"strings"

	"pintu/game/play"
)

// A farewell is a [play.ErrNoGame] for someone who once had the game.
type farewell struct{ play.Farewell }

func (farewell) Error() string { return play.ErrNoGame.Error() }
func (farewell) Unwrap() error { return play.ErrNoGame }

// withFarewell says what became of a game, or leads to the one that its room has now.
func (a *app) withFarewell(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		refusal := next(w, r)
		if !errors.Is(refusal, play.ErrNoGame) {
			return refusal
		}
		f, err := a.play.Farewell(r.Context(), a.actor(r))
		if err != nil || f.Text.IsZero() {
			return refusal
		}
		opensPage := r.Method == http.MethodGet && !fromHTMX(r) && !strings.HasSuffix(r.URL.Path, "/events")
		if opensPage && f.Current != "" {
			a.leaveNotice(w, f.Current, f.Text)
			return a.redirect(w, r, "/games/", f.Current)
		}
		// The page of a game that was just deleted from its menu hears of that, and loads again, before its form is answered.
		if opensPage && f.Own {
			w.Header().Set("Refresh", "0; url="+a.base+"/games")
		}
		return farewell{f}
	}
}
