package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

func (a *app) devicesShow(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.Devices())
}

func (a *app) transferCreate(w http.ResponseWriter, r *http.Request) error {
	token, err := a.asPlayer(w, r, func(player string) (string, error) { return a.play.CreateTransfer(r.Context(), player) })
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/devices/", token)
}

// transferShow gives the browser that made a link its QR code, and asks any other. It uses nothing up.
func (a *app) transferShow(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "token")
	own, err := a.play.CheckTransfer(r.Context(), a.player(r), token)
	if err != nil {
		return err
	}
	if own {
		return render(w, r, views.TransferLink(token))
	}
	return render(w, r, views.TransferQuestion(token))
}

// transferNews keeps the first device's page current. A link that has lapsed has that page load again, to say so.
func (a *app) transferNews(w http.ResponseWriter, r *http.Request) error {
	token := chi.URLParam(r, "token")
	used, err := a.play.TransferUsed(r.Context(), a.player(r), token)
	switch {
	case game.KindOf(err) == game.Gone && fromHTMX(r):
		w.WriteHeader(http.StatusResetContent)
		return nil
	case err != nil:
		return err
	}
	return renderLive(w, r, views.TransferNews(token, used))
}

func (a *app) transferAccept(w http.ResponseWriter, r *http.Request) error {
	player, err := a.play.AcceptTransfer(r.Context(), a.player(r), chi.URLParam(r, "token"))
	if err == nil {
		err = a.become(w, r, player)
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games")
}
