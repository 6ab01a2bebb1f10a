package handlers

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func joiningOf(r *http.Request, player string) play.Joining {
	return play.Joining{Player: player, Token: chi.URLParam(r, "token"), Entry: r.FormValue("entry"), Screen: screenOf(r)}
}

func (a *app) invitationAccept(w http.ResponseWriter, r *http.Request) error {
	if a.isFrame {
		invitation, err := a.invitation(r)
		if err != nil {
			return err
		}
		if a.refusesFrameCookies(r) {
			return renderStatus(w, r, http.StatusForbidden, views.OutOfFrame(invitation.Token))
		}
	}
	var joining play.Joining
	id, refusal := a.asPlayer(w, r, func(player string) (string, error) {
		joining = joiningOf(r, player)
		joining.Name, joining.Another = r.FormValue("name"), r.FormValue("another") == "on"
		return a.play.Join(r.Context(), joining)
	})
	if refusal == nil && id == "" {
		return a.redirectToLobby(w, r, joining)
	}
	if refusal == nil {
		return a.redirect(w, r, "/games/", id)
	}
	if !needsFormAgain(r, refusal) {
		return refusal
	}
	invitation, err := a.invitation(r)
	if err != nil {
		return err
	}
	invitation.Name = joining.Name
	return renderStatus(w, r, http.StatusBadRequest, views.Invitation(invitation, game.TextOf(refusal)))
}

// redirectToLobby names the entrant, since another may join in the next tab.
func (a *app) redirectToLobby(w http.ResponseWriter, r *http.Request, joining play.Joining) error {
	part, err := a.play.Lobby(r.Context(), joining)
	if err != nil {
		return err
	}
	query := url.Values{"screen": r.Form["screen"]}
	if part != nil {
		query.Set("entry", part.Entry)
	}
	return a.redirect(w, r, "/s/", joining.Token, "/lobby?", query.Encode())
}

// lobbyShow keeps an entrant waiting, and then opens their board.
func (a *app) lobbyShow(w http.ResponseWriter, r *http.Request) error {
	joining := joiningOf(r, a.player(r))
	part, err := a.play.Lobby(r.Context(), joining)
	switch {
	case err != nil:
		return err
	case part != nil && part.Link.Waiting:
		return renderLive(w, r, views.Lobby(part))
	case fromHTMX(r):
		w.WriteHeader(http.StatusResetContent)
		return nil
	case part == nil:
		return a.redirect(w, r, "/s/", url.PathEscape(joining.Token))
	}
	joining.Entry = part.Entry
	id, err := a.play.Join(r.Context(), joining)
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) joinShow(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.Join("", game.Text{}))
}

func (a *app) join(w http.ResponseWriter, r *http.Request) error {
	var token string
	err := a.guess(w, r, typingCodes, func() (err error) {
		token, err = a.play.LinkByCode(r.Context(), r.FormValue("code"))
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
