package handlers

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
)

// A route is a row of [app.routes].
type route struct {
	// pattern is a method and a path.
	pattern string
	handler handler
	// rate is nil for what is served without a session or a limit.
	rate *activity
	who  audience
	body body
}

// A body is how a post's is read.
type body int

const (
	parsed body = iota
	// streamed is left to the handler, so that nothing of a file is kept.
	streamed
	// attached is a form that may bring pictures along, where no script has sent them ahead.
	attached
)

func (r route) method() string { return r.pattern[:strings.IndexByte(r.pattern, ' ')] }
func (r route) path() string   { return r.pattern[strings.IndexByte(r.pattern, ' ')+1:] }

// An audience is who may call a route, and from where. play has the last word on rights, and a test holds the two together.
type audience int

const anyone audience = 0

const (
	// A member may see the game in the path, and its host runs it.
	member audience = 1 << iota
	host
	// An owner made the picture, collection, set or link in the path.
	owner
	// A maker has given the site's password, if it has one.
	maker
	// hostMakes asks that of the game's host alone, for whom the route deals a new game.
	hostMakes
	// A reader may see the library.
	reader
	// framed routes are also served under /embed, to another site's page.
	framed
)

// router serves some routes under the app's base.
func (a *app) router(routes []route, guard, compress middleware) *chi.Mux {
	site := chi.NewRouter()
	for _, route := range routes {
		site.Method(route.method(), route.path(), a.serve(route, compress))
	}
	root := chi.NewRouter()
	root.Use(a.tidyLinks(site), a.findClient, a.describeSite, a.observe, a.largeBodies, a.recoverPanics, a.secureHeaders, guard, headAsGet)
	root.NotFound(a.handle(func(http.ResponseWriter, *http.Request) error { return errNoPage }))
	root.MethodNotAllowed(a.wrongMethod)
	root.Mount(a.base+"/", site)
	return root
}

// serve puts round a route's handler what its row asks for.
func (a *app) serve(r route, compress middleware) http.Handler {
	h := r.handler
	if r.who&(member|host) != 0 {
		h = a.withFarewell(h)
	}
	switch {
	case r.rate == nil:
		return a.handle(a.behindPassword(r.who, h))
	case r.rate == streaming:
		// A stream outlasts its handler, and so holds its own place in the limit.
		return a.withSession(a.handle(a.behindPassword(r.who, h)))
	case r.method() == http.MethodGet:
		h = a.limited(r.rate, a.checkCookies(h))
	case r.body == streamed:
		h = a.limited(r.rate, a.onceUpload(h))
	case r.body == attached:
		h = a.withAttachments(a.limited(r.rate, a.onceForm(r.rate, h)))
	default:
		h = withForm(a.limited(r.rate, a.onceForm(r.rate, h)))
	}
	return a.withSession(compress(a.handle(a.behindPassword(r.who, h))))
}
