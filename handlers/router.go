package handlers

import (
	"net/http"
	"strings"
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
)

func (r route) method() string { return r.pattern[:strings.IndexByte(r.pattern, ' ')] }
func (r route) path() string   { return r.pattern[strings.IndexByte(r.pattern, ' ')+1:] }

// An audience is who may call a route. play has the last word on rights, and a test holds the two together.
type audience int

const (
	anyone audience = iota
	// A member may see the game in the path, and its host runs it.
	member
	host
	// An owner made the picture, collection, set or link in the path.
	owner
)

// serve puts round a route's handler what its row asks for.
func (a *app) serve(r route, compress middleware) http.Handler {
	h := r.handler
	if r.who == member || r.who == host {
		h = a.withFarewell(h)
	}
	switch {
	case r.rate == nil:
		return a.handle(h)
	case r.rate == streaming:
		// A stream outlasts its handler, and so holds its own place in the limit.
		return a.withSession(a.handle(h))
	case r.method() == http.MethodGet:
		h = a.limited(r.rate, a.checkCookies(h))
	case r.body == streamed:
		h = a.limited(r.rate, a.onceUpload(h))
	default:
		h = withForm(a.limited(r.rate, a.onceForm(r.rate, h)))
	}
	return a.withSession(compress(a.handle(h)))
}
