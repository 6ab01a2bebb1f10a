package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) replayShow(w http.ResponseWriter, r *http.Request) error {
	actor := a.actor(r)
	frame, err := a.play.Replay(r.Context(), actor, seekOf(r))
	if err != nil {
		return err
	}
	back := "/games/" + actor.Game
	return showReel(w, r, views.Reel{Frame: frame, Title: game.Say("Replay"), Path: back + "/replay", Back: back})
}

func (a *app) solutionShow(w http.ResponseWriter, r *http.Request) error {
	collection, level := chi.URLParam(r, "id"), chi.URLParam(r, "n")
	frame, err := a.play.Solution(r.Context(), game.Fields{"collection": collection, "level": level}, seekOf(r))
	if err != nil {
		return err
	}
	list := "/collections/" + collection
	return showReel(w, r, views.Reel{Frame: frame, Title: game.Say("Solution"), Path: list + "/levels/" + level + "/solution", Back: list + "#level-" + level})
}

func seekOf(r *http.Request) play.Seek {
	seek := play.Seek{Step: number(r, "step", 0), From: play.NoVersion}
	// A whole page has nothing to build on.
	if fromHTMX(r) {
		seek.From = number(r, "from", play.NoVersion)
	}
	return seek
}

func showReel(w http.ResponseWriter, r *http.Request, reel views.Reel) error {
	reel.Shown, reel.Autoplay = number(r, "version", 0), r.FormValue("step") == ""
	return render(w, r, views.Replay(reel))
}
