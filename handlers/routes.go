// Package handlers is Pintu's HTTP: routes, sessions, security headers and event streams.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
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
	site.Get("/static/{hash}/*", a.handle(a.staticShow))
	site.Get("/readyz", a.handle(a.readyShow))
	site.Get("/robots.txt", a.robotsShow)
	site.Get("/favicon.ico", faviconShow)
	site.Post("/pictures/{id}", pictureForget)
	site.Post("/pictures/{id}/thumb", pictureForget)
	site.Group(func(r chi.Router) {
		r.Use(a.sessions.LoadAndSave, a.renewSession)
		r.Get("/games/{id}/events", a.handle(a.gameEvents))
		r.With(compress).Group(a.routes)
	})

	root := chi.NewRouter()
	root.Use(a.tidyLinks(site), a.findClient, a.describeSite, a.observe, a.largeBodies, a.recoverPanics, secureHeaders, refuseCrossSite, headAsGet)
	root.NotFound(a.handle(func(http.ResponseWriter, *http.Request) error { return errNoPage }))
	root.MethodNotAllowed(a.wrongMethod)
	root.Mount(a.base+"/", site)
	if a.base != "" {
		root.Handle(a.base, http.RedirectHandler(a.base+"/", http.StatusMovedPermanently))
		// Robots and browsers look for these at the root alone.
		root.Get("/robots.txt", a.robotsShow)
		root.Get("/favicon.ico", faviconShow)
	}
	return a.withHealth(root), nil
}

var errNoPage = game.Refuse(game.NotFound, "There is no page at this address. Check it for a slip, or start from the home page.")

// A router registers handlers that return their refusals. Each route has a rate limit:
// the one that [activities] names, or else that of its kind.
type router struct {
	app *app
	chi chi.Router
}

func (r router) get(pattern string, h handler) {
	r.chi.Get(pattern, r.app.handle(r.app.limited("GET "+pattern, reading, r.app.checkCookies(h))))
}

func (r router) post(pattern string, h handler) {
	r.chi.Post(pattern, r.app.handle(withForm(r.app.limited("POST "+pattern, changing, r.app.onceForm("POST "+pattern, h)))))
}

// upload is for a post that reads its own body, as a stream.
func (r router) upload(pattern string, h handler) {
	r.chi.Post(pattern, r.app.handle(r.app.limited("POST "+pattern, uploading, r.app.onceUpload(h))))
}

func (a *app) routes(group chi.Router) {
	r := router{a, group}
	r.get("/", a.homeShow)
	r.get("/keys", a.keysShow)
	r.get("/manifest.webmanifest", a.manifestShow)
	r.post("/language", a.languageChoose)
	r.get("/cookies", a.cookiesShow)

	r.post("/games", a.gameCreate)
	r.get("/games/{id}", a.gameShow)
	r.get("/games/{id}/style.css", a.gameStyle)
	r.post("/games/{id}/moves", a.gameMove)
	r.post("/games/{id}/paste", a.gamePaste)
	r.post("/games/{id}/hold", a.gameHold)
	r.post("/games/{id}/hint", a.gameHint)
	r.post("/games/{id}/show", a.gameShowMe)
	r.get("/games/{id}/par", a.gamePar)
	r.get("/games/{id}/restart", a.gameRestartAsk)
	r.get("/games/{id}/shuffle", a.gameShuffleAsk)
	r.post("/games/{id}/shuffle", a.gameShuffle)
	r.post("/games/{id}/next", a.gameNext)
	r.get("/games/{id}/finish", a.gameFinish)

	a.pictureRoutes(r)
	a.levelRoutes(r)
	a.sharingRoutes(r)
	a.playerRoutes(r)
}
