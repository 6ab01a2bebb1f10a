package handlers

import (
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	requests *prometheus.HistogramVec
	limited  *prometheus.CounterVec
	streams  prometheus.Gauge
}

func newMetrics(registry prometheus.Registerer) metrics {
	factory := promauto.With(registry)
	return metrics{
		requests: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name: "pintu_request_seconds", Help: "The time from a request's headers to its reply's.",
			Buckets: []float64{.001, .005, .01, .025, .1, .5, 2.5, 10},
		}, []string{"method", "route", "status"}),
		limited: factory.NewCounterVec(prometheus.CounterOpts{
			Name: "pintu_rate_limited_total", Help: "Requests refused by a rate limit.",
		}, []string{"limit"}),
		streams: factory.NewGauge(prometheus.GaugeOpts{Name: "pintu_open_streams", Help: "Pages that follow a shared game."}),
	}
}

// routeOf is the pattern rather than the path, whose ids grant access.
func routeOf(r *http.Request) string {
	// The first pattern is the mount of the whole site.
	if patterns := chi.RouteContext(r.Context()).RoutePatterns; len(patterns) > 1 {
		return patterns[len(patterns)-1]
	}
	return "none"
}

// methodOf keeps invented methods from making a series each.
func methodOf(r *http.Request) string {
	if r.Method == http.MethodGet || r.Method == http.MethodPost || r.Method == http.MethodHead {
		return r.Method
	}
	return "other"
}

// observe sees each reply's headers off: it counts the reply, and makes its cookies Secure where the site is.
func (a *app) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply := &observedReply{ResponseWriter: w, app: a, request: r, began: time.Now()}
		next.ServeHTTP(reply, r)
		reply.WriteHeader(http.StatusOK)
	})
}

type observedReply struct {
	http.ResponseWriter
	app     *app
	request *http.Request
	began   time.Time
	sent    bool
}

func (o *observedReply) Unwrap() http.ResponseWriter { return o.ResponseWriter }

func (o *observedReply) Write(data []byte) (int, error) {
	o.WriteHeader(http.StatusOK)
	return o.ResponseWriter.Write(data)
}

func (o *observedReply) FlushError() error {
	o.WriteHeader(http.StatusOK)
	return http.NewResponseController(o.ResponseWriter).Flush()
}

func (o *observedReply) WriteHeader(status int) {
	if o.sent {
		return
	}
	o.sent = true
	a, r := o.app, o.request
	a.secureCookies(o.Header(), r)
	o.ResponseWriter.WriteHeader(status)

	method, route, took := methodOf(r), routeOf(r), time.Since(o.began)
	a.metrics.requests.WithLabelValues(method, route, strconv.Itoa(status)).Observe(took.Seconds())
	a.log.LogAttrs(r.Context(), slog.LevelDebug, "request",
		slog.String("method", method), slog.String("route", route), slog.Int("status", status), slog.Duration("took", took))
}
