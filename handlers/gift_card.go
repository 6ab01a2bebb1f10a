package handlers

import (
	"net/http"
	"slices"

	"pintu/game"
	"pintu/views"
)

func (a *app) giftCardShow(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	at := slices.IndexFunc(sent.Links, func(l game.Link) bool { return !l.Revoked })
	if at < 0 {
		return game.Refuse(game.Gone, "You have ended this link. Make a new one.")
	}
	return render(w, r, views.PrintedCard(sent.Links[at]))
}
