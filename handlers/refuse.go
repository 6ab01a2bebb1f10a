package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// A handler returns its refusal, so that all of them become HTTP in one place.
type handler func(http.ResponseWriter, *http.Request) error

func (a *app) handle(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			a.refuse(w, r, err)
		}
	}
}

var statusOf = map[game.Kind]int{
	game.Fault:       http.StatusInternalServerError,
	game.Malformed:   http.StatusBadRequest,
	game.Illegal:     http.StatusBadRequest,
	game.Invalid:     http.StatusBadRequest,
	game.TooLarge:    http.StatusRequestEntityTooLarge,
	game.Denied:      http.StatusForbidden,
	game.NotFound:    http.StatusNotFound,
	game.Gone:        http.StatusGone,
	game.Conflict:    http.StatusConflict,
	game.Busy:        http.StatusTooManyRequests,
	game.Unavailable: http.StatusServiceUnavailable,
}

func (a *app) refuse(w http.ResponseWriter, r *http.Request, err error) {
	refusal := views.Refusal{Kind: game.KindOf(err), Text: game.TextOf(err), NoGame: errors.Is(err, play.ErrNoGame)}
	if !refusal.NoGame {
		refusal.Back = a.cameFrom(r)
	}
	if f, ok := errors.AsType[farewell](err); ok {
		refusal.Text, refusal.NoGame, refusal.Ended = f.Text, false, true
	}
	if errors.Is(err, play.ErrGameFull) {
		refusal.Full = chi.URLParam(r, "id")
	}
	if refusal.Kind == game.Fault {
		refusal.Text = game.Say("The fault is Pintu’s, not yours. Please try again.")
	}
	status := statusOf[refusal.Kind]
	if status >= http.StatusInternalServerError && r.Context().Err() == nil && a.faultLogs.Allow() {
		a.log.Error("request failed", "method", r.Method, "route", routeOf(r), "error", err)
	}
	if (refusal.Kind == game.Busy || refusal.Kind == game.Unavailable) && w.Header().Get("Retry-After") == "" {
		w.Header().Set("Retry-After", "1")
	}
	a.showRefusal(w, r, status, refusal)
}

func (a *app) showRefusal(w http.ResponseWriter, r *http.Request, status int, refusal views.Refusal) {
	site := views.SiteOf(r.Context())
	if r.Method != http.MethodGet {
		// A form's answer cannot be asked for again, so a change of language leads to the form.
		site.Here = cmp.Or(a.cameFrom(r), site.Here)
	} else if refusal.Back == site.Here || strings.HasPrefix(refusal.Back, a.base+"/language?") {
		// After a change of language, going back would only lead here again.
		refusal.Back = ""
	}
	if err := renderStatus(w, r, status, views.Refused(refusal)); err != nil {
		http.Error(w, refusal.Text.String(), status)
	}
}

func (a *app) wrongMethod(w http.ResponseWriter, r *http.Request) {
	text := game.Say("This address cannot be opened like that. Start from the home page.")
	a.showRefusal(w, r, http.StatusMethodNotAllowed, views.Refusal{Kind: game.Invalid, Text: text})
}

// cameFrom is the page of ours that made a request, if any.
func (a *app) cameFrom(r *http.Request) string {
	referrer, err := url.Parse(r.Referer())
	if err != nil || referrer.Scheme+"://"+referrer.Host != a.originOf(r) || !a.isOurPath(referrer.RequestURI()) {
		return ""
	}
	return referrer.RequestURI()
}

// isOurPath refuses what a browser would read as another host's address.
func (a *app) isOurPath(path string) bool {
	return strings.HasPrefix(path, a.base+"/") && !strings.HasPrefix(path, "//") && !strings.ContainsAny(path, "\\\t\r\n")
}

// needsFormAgain reports whether a refusal's page would take the place of what was typed. Under htmx the form stays.
func needsFormAgain(r *http.Request, err error) bool {
	return game.KindOf(err) == game.Invalid && !fromHTMX(r)
}
