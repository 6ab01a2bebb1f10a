// Package handlers is Pintu's HTTP: routes, sessions, security headers and event streams.
package handlers

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/alexedwards/scs/v2"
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
	// Password, unless it is empty, is needed to make anything, and to see the library unless that is a PublicLibrary.
	Password      string
	PublicLibrary bool
	// EmbedOrigins lists, between spaces, the origins that may frame /embed. Empty is any, and "none" is none.
	EmbedOrigins string
}

type app struct {
	play     *play.Service
	log      *slog.Logger
	sessions *scs.SessionManager
	// origin is empty unless it is configured. base has no slash at its end.
	origin, base string
	samples      *samples
	// password is empty where the site has none.
	password      string
	publicLibrary bool
	// framers may frame /embed. isFrame is set on the copy of the app that serves it.
	framers  string
	isFrame  bool
	proxies  proxies
	timeouts Timeouts
	metrics  metrics
	// limiter is nil when rates are not limited.
	limiter *limiter
	// faultLogs keeps a lost database from filling the disk with one line for each request.
	faultLogs *rate.Limiter
}

// New makes the handler of the whole site.
func New(config Config) (http.Handler, error) {
	a := &app{
		play: config.Play, log: config.Log, proxies: config.TrustedProxies, timeouts: config.Timeouts.orDefaults(),
		metrics: newMetrics(config.Metrics), faultLogs: rate.NewLimiter(1, 50), samples: &samples{},
		publicLibrary: config.PublicLibrary, framers: cmp.Or(config.EmbedOrigins, "*"),
	}
	if err := a.setPassword(config.Password); err != nil {
		return nil, err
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

	root := a.router(a.routes(), refuseCrossSite, compress)
	if a.base != "" {
		root.Handle(a.base, http.RedirectHandler(a.base+"/", http.StatusMovedPermanently))
		// Robots and browsers look for these at the root alone.
		root.Get("/robots.txt", a.handle(a.robotsShow))
		root.Get("/favicon.ico", a.handle(faviconShow))
	}
	site, err := a.withFrames(root, compress)
	return a.withHealth(site), err
}

var errNoPage = game.Refuse(game.NotFound, "There is no page at this address. Check it for a slip, or start from the home page.")
