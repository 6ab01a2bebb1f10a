package handlers

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"time"

	"pintu/game"
	"pintu/views"
)

// A notice crosses the redirect in a cookie of its own: in the address, anyone could put words on our page.
const noticeCookie = "pintu-notice"

// longestNotice is several times what any of ours takes, and bounds how deep one can be nested.
const longestNotice = 2000

func (a *app) leaveNotice(w http.ResponseWriter, id string, notice game.Text) {
	if data, err := json.Marshal(notice); err == nil && !notice.IsZero() {
		a.setCookie(w, noticeCookie, base64.RawURLEncoding.EncodeToString(data), "/games/"+id, time.Minute)
	}
}

// takeNotice lets the cookie choose among our messages, and never bring one.
func (a *app) takeNotice(w http.ResponseWriter, r *http.Request, id string) (notice game.Text) {
	cookie, err := r.Cookie(noticeCookie)
	if err != nil {
		return notice
	}
	a.setCookie(w, noticeCookie, "", "/games/"+id, -time.Second)
	data, err := base64.RawURLEncoding.DecodeString(cookie.Value)
	if err != nil || len(data) > longestNotice || json.Unmarshal(data, &notice) != nil || !views.IsMessage(notice) {
		return game.Text{}
	}
	return notice
}
