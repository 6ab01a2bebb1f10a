package handlers

import (
	"net/http"
	"net/url"
	"regexp"
	"time"

	"pintu/game"
	"pintu/views"
)

// ownPage matches the addresses at which a visitor's first post ends. By then they should have a cookie.
var ownPage = regexp.MustCompile(`^/(games/|devices/|sets/|collections/|new\?picture=)` + idPattern + `($|[?&])`)

// checkCookies tries a cookie on a browser that comes to such a page from one of ours, yet has none at all.
// Someone who was sent the address comes from elsewhere, and is left alone.
func (a *app) checkCookies(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.Header.Get("Cookie") != "" || fromHTMX(r) || a.isFrame {
			return next(w, r)
		}
		here := r.URL.RequestURI()
		fromUs := a.cameFrom(r) != "" || r.Header.Get("Sec-Fetch-Site") == "same-origin"
		if !fromUs || !a.isOurPath(here) || !ownPage.MatchString(here[len(a.base):]) {
			return next(w, r)
		}
		a.setCookie(w, "pintu-trial", "1", "/", time.Minute)
		return a.redirect(w, r, "/cookies?", url.Values{"back": {here}}.Encode())
	}
}

// cookiesShow sends a browser that kept the cookie on its way, and tells any other what is wrong.
func (a *app) cookiesShow(w http.ResponseWriter, r *http.Request) error {
	if r.Header.Get("Cookie") != "" {
		return a.redirectBack(w, r)
	}
	text := game.Say("This browser refuses cookies, and Pintu needs one to know which games are yours. Allow cookies for this site, or open it in another browser, and then try again.")
	a.showRefusal(w, r, http.StatusForbidden, views.Refusal{Kind: game.Denied, Text: text, Back: a.cameFrom(r), NoCookies: true})
	return nil
}
