// Package handlers is Pintu's HTTP: routes, sessions, security headers and event streams.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/alexedwards/scs/v2"
	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"pintu/game"
	"pintu/game/play"
)

// Config is what the site is served with.
type Config struct {
	Play *play.Service
	// BaseURL is the public address, which may have a path. Nil takes it from each request.
	BaseURL *url.URL
	Log     *slog.Logger
	// TrustedProxies are the addresses whose forwarding headers count.
	TrustedProxies []netip.Prefix
	// RateLimit turns the rate limits on.
	RateLimit bool
	Timeouts  Timeouts
	// Metrics may be nil.
	Metrics prometheus.Registerer
}

type app struct {
	play     *play.Service
	log      *slog.Logger
	sessions *scs.SessionManager
	// origin is empty unless it is configured. base has no slash at its end.
	origin, base string
	samples      samples
	proxies      proxies
	timeouts     Timeouts
	metrics      metrics
	// limiter is nil when rates are not limited.
	limiter *limiter
	// faultLogs keeps a lost database from filling the disk with one line for each request.
	faultLogs *rate.Limiter
}

// New makes the handler of the whole site.
func New(config Config) (http.Handler, error) {
	a := &app{
		play: config.Play, log: config.Log, proxies: config.TrustedProxies, timeouts: config.Timeouts.orDefaults(),
		metrics: newMetrics(config.Metrics), faultLogs: rate.NewLimiter(1, 50),
	}
	if config.RateLimit {
		a.limiter = newLimiter()
	}
	if u := config.BaseURL; u != nil {
		a.origin, a.base = u.Scheme+"://"+u.Host, strings.TrimRight(u.Path, "/")
	}
	a.sessions = a.newSessions()
	refuseCrossSite, err := a.crossSiteGuard()
	if err != nil {
		return nil, err
	}
	compress, err := compression()
	if err != nil {
		return nil, err
	}

	site := chi.NewRouter()
	for _, route := range slices.Concat(a.routes(), a.tableRoutes(), a.picturesRoutes(), a.levelsRoutes()) {
		site.Method(route.method(), route.path(), a.serve(route, compress))
	}

	root := chi.NewRouter()
	root.Use(a.tidyLinks(site), a.findClient, a.describeSite, a.observe, a.largeBodies, a.recoverPanics, secureHeaders, refuseCrossSite, headAsGet)
	root.NotFound(a.handle(func(http.ResponseWriter, *http.Request) error { return errNoPage }))
	root.MethodNotAllowed(a.wrongMethod)
	root.Mount(a.base+"/", site)
	if a.base != "" {
		root.Handle(a.base, http.RedirectHandler(a.base+"/", http.StatusMovedPermanently))
		// Robots and browsers look for these at the root alone.
		root.Get("/robots.txt", a.handle(a.robotsShow))
		root.Get("/favicon.ico", a.handle(faviconShow))
	}
	return a.withHealth(root), nil
}

var errNoPage = game.Refuse(game.NotFound, "There is no page at this address. Check it for a slip, or start from the home page.")
