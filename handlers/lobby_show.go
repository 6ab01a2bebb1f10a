package handlers

import (
	"net/http"
	"net/url"

	"pintu/game/play"
	"pintu/views"
)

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
