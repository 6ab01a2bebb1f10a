package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"

	"github.com/go-chi/chi/v5"
	"github.com/klauspost/compress/gzhttp"

	"pintu/game"
	"pintu/views"
)

type middleware = func(http.Handler) http.Handler

// Inline style attributes place the tiles. Nothing else is inline, and nothing comes from another host.
// Safari 15 and Firefox 91 know only style-src. A blob is a photo that the page scales down before it is sent.
const contentSecurityPolicy = "default-src 'self'; style-src-attr 'unsafe-inline'; style-src-elem 'self'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' blob:; object-src 'none'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors "

func (a *app) secureHeaders(next http.Handler) http.Handler {
	policy := contentSecurityPolicy + "'none'"
	if a.isFrame {
		policy = contentSecurityPolicy + a.framers
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		// A page believes only replies that have this: a hotel's login page answers 200 too.
		h.Set("Pintu-Reply", "1")
		h.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, a plain-HTTP page posts "Origin: null", and its own forms are refused.
		h.Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}

func (a *app) crossSiteGuard() (middleware, error) {
	guard := http.NewCrossOriginProtection()
	guard.SetDenyHandler(a.handle(func(http.ResponseWriter, *http.Request) error {
		return game.Refuse(game.Denied, "That request came from another site, so it was not carried out. Open Pintu itself and try again.")
	}))
	if a.origin == "" {
		return guard.Handler, nil
	}
	return guard.Handler, guard.AddTrustedOrigin(a.origin)
}

func compression() (middleware, error) {
	// A small board's reply fits a few packets as it is, and compressing it would slow every move.
	const smallest = 5000
	wrap, err := gzhttp.NewWrapper(gzhttp.MinSize(smallest), gzhttp.EnableZstd(false))
	return func(next http.Handler) http.Handler { return wrap(next) }, err
}

func (a *app) describeSite(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site := &views.Site{Origin: a.originOf(r), Base: a.base, Language: languageOf(r), Fragment: fromHTMX(r), Here: a.base + "/", Framed: a.isFrame}
		if r.Method == http.MethodGet {
			site.Here = r.URL.RequestURI()
		}
		r = r.WithContext(views.WithSite(r.Context(), site))
		// The cross-site guard holds Origin against Host.
		_, r.Host = a.proxies.addressed(r)
		next.ServeHTTP(w, r)
	})
}

func (a *app) originOf(r *http.Request) string {
	if a.origin != "" {
		return a.origin
	}
	scheme, host := a.proxies.addressed(r)
	return scheme + "://" + host
}

func (a *app) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			cause := recover()
			if err, ok := cause.(error); ok && errors.Is(err, http.ErrAbortHandler) {
				panic(cause)
			}
			if cause != nil {
				a.refuse(w, r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		next.ServeHTTP(w, r)
	})
}

// logPanic is deferred by a goroutine that outlives its request.
func (a *app) logPanic() {
	if cause := recover(); cause != nil {
		a.log.Error("panic", "error", cause, "stack", string(debug.Stack()))
	}
}

// headAsGet serves the HEAD requests with which chat apps check a link. The server drops the body.
func headAsGet(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead {
			chi.RouteContext(r.Context()).RouteMethod = http.MethodGet
		}
		next.ServeHTTP(w, r)
	})
}

// withHealth answers /healthz ahead of everything else, so that it shows the process alone.
// It is at the root too, for a probe that knows nothing of the public address.
func (a *app) withHealth(next http.Handler) http.Handler {
	underBase := a.base + "/healthz"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == underBase || r.URL.Path == "/healthz" {
			fmt.Fprintln(w, "ok")
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (a *app) readyShow(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), readyPatience)
	defer cancel()
	if err := a.play.Ready(ctx); err != nil {
		return err
	}
	fmt.Fprintln(w, "ok")
	return nil
}
