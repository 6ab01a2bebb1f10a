package handlers

import (
	"errors"
	"net/http"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// reviewShow searches once. The page then asks for more sittings, for as long as there is more to find.
func (a *app) reviewShow(w http.ResponseWriter, r *http.Request) error {
	review, err := a.play.Review(r.Context(), play.ReviewRequest{Actor: a.actor(r), Seek: seekOf(r), Sittings: max(number(r, "sittings", 1), 1)})
	if errors.Is(err, play.ErrNoReview) {
		return a.redirect(w, r, "/games/", a.actor(r).Game, "/replay")
	} else if err != nil {
		return err
	}
	if fromHTMX(r) {
		return render(w, r, views.Findings(review))
	}
	return render(w, r, views.Replay(reviewReel(review)))
}

// reviewFrame never searches, and so is not limited as hints are.
func (a *app) reviewFrame(w http.ResponseWriter, r *http.Request) error {
	if !fromHTMX(r) {
		return a.redirect(w, r, "/games/", a.actor(r).Game, "/review")
	}
	review, err := a.play.Review(r.Context(), play.ReviewRequest{Actor: a.actor(r), Seek: seekOf(r)})
	if err != nil {
		return err
	}
	return showReel(w, r, reviewReel(review))
}

func reviewReel(review play.Review) views.Reel {
	back := "/games/" + review.Game.ID
	return views.Reel{Frame: review.Frame, Review: &review, Title: game.Say("Review"), Path: back + "/review", Back: back}
}

func (a *app) gameRetry(w http.ResponseWriter, r *http.Request) error {
	steps, err := game.Fields{"step": r.FormValue("step")}.Int("step", 0, 0, game.MaxGameSteps)
	if err != nil {
		return err
	}
	id, err := a.play.Retry(r.Context(), a.actor(r), steps)
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
