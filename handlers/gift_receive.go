package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/views"
)

func (a *app) giftEase(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.Ease(r.Context(), a.actor(r), screenOf(r))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) giftRevealAsk(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Reveal(table.Game.ID))
}

func (a *app) giftReveal(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.Reveal(r.Context(), a.actor(r)); err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", a.actor(r).Game)
}

func (a *app) giftReply(w http.ResponseWriter, r *http.Request) error {
	id, text := a.actor(r).Game, r.FormValue("message")
	refusal := a.play.Reply(r.Context(), a.actor(r), text)
	if refusal == nil && !fromHTMX(r) {
		return a.redirect(w, r, "/games/", id)
	}
	if refusal != nil && !needsFormAgain(r, refusal) {
		return refusal
	}
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	page, err := a.pageFor(r, table)
	if err != nil {
		return err
	}
	if refusal == nil {
		return render(w, r, views.Answer(page))
	}
	page.Draft, page.Fault = text, game.TextOf(refusal)
	return renderStatus(w, r, http.StatusBadRequest, views.Opened(page))
}
