package handlers

import (
	"net/http"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/views"
)

const framePath = "/embed"

// withFrames serves a second copy of the site under /embed, with only the routes that an entrant needs.
// That copy has its own session cookie, so a frame never carries the rights of the browser's own player.
func (a *app) withFrames(site http.Handler, compress middleware) (http.Handler, error) {
	if !a.allowsFrames() {
		return site, nil
	}
	frame := *a
	frame.base, frame.isFrame = a.base+framePath, true
	frame.sessions = frame.newSessions()
	guard, err := frame.crossSiteGuard()
	routes := slices.DeleteFunc(frame.routes(), func(r route) bool { return r.who&framed == 0 })
	inFrame := frame.router(append(routes,
		route{"GET /{token}", frame.invitationShow, reading, framed, parsed},
		route{"POST /{token}", frame.invitationAccept, creating, framed, parsed},
		route{"GET /{token}/cookie", frame.frameCheck, reading, framed, parsed},
	), guard, compress)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, frame.base+"/") {
			inFrame.ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	}), err
}

func (a *app) allowsFrames() bool { return a.framers != "none" }

// frameTrial is set by a frame's invitation. A browser that does not bring it back would lose the game too.
const frameTrial = "pintu-frame-trial"

func (a *app) refusesFrameCookies(r *http.Request) bool {
	_, err := r.Cookie(frameTrial)
	// Only a browser says where a request comes from. A script may post straight away.
	return a.isFrame && err != nil && a.player(r) == "" && r.Header.Get("Origin")+r.Referer() != ""
}

// frameCheck lets a frame offer its way out before anyone has typed a name.
func (a *app) frameCheck(w http.ResponseWriter, r *http.Request) error {
	if !a.refusesFrameCookies(r) {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return render(w, r, views.OutOfFrame(chi.URLParam(r, "token")))
}

var errNotForFrames = game.Refuse(game.NotFound, "Only a gift, a race or a lesson can be shown in another site’s page.")
