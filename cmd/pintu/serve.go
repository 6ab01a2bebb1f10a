package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// Together these keep a shutdown under five seconds.
const (
	requestGrace  = 3500 * time.Millisecond
	databaseGrace = time.Second
)

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	f, err := parseServeFlags(args, stderr)
	if err != nil {
		return err
	}
	log, registry := newLogger(stderr, f.logLevel, f.logJSON), newRegistry()
	defer spaceCollections()()

	listener, err := listen(f.addr, "-addr")
	if err != nil {
		return err
	}
	defer listener.Close()
	greeting := fmt.Sprintf("Pintu is at %s\nIts data is in %s\n", addressToOpen(f.baseURL, listener), f.dataPlace())
	if f.metricsAddr != "" {
		private, err := listen(f.metricsAddr, "-metrics-addr")
		if err != nil {
			return err
		}
		metrics := metricsServer(registry)
		defer metrics.Close()
		go func() { _ = metrics.Serve(private) }() // the site goes on without its metrics
		greeting += fmt.Sprintf("Its metrics are at http://%s/metrics\n", private.Addr())
	}

	service, err := play.Open(ctx, f.playConfig(log))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeInTime(service, log)) }()
	server, err := handlers.NewServer(handlers.Config{
		Play: service, BaseURL: f.baseURL, TrustedProxies: f.trustedProxies, RateLimit: f.rateLimit, Log: log, Metrics: registry,
		Password: f.password, PublicLibrary: f.publicLibrary, EmbedOrigins: f.embedOrigins,
	})
	if err != nil {
		return err
	}
	fmt.Fprint(stdout, greeting)
	return serveUntilDone(ctx, server, listener, log)
}

func listen(addr, flag string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another host:port with %s", addr, failure.Err, flag)
	}
	return listener, err
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener, log *slog.Logger) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("shutting down")
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestGrace)
	defer cancel()
	if server.Shutdown(ending) != nil {
		log.Warn("closing the connections that did not finish in time")
		return server.Close()
	}
	return nil
}

// closeInTime does not wait for a database that hangs. Whatever was acknowledged is committed already.
func closeInTime(service *play.Service, log *slog.Logger) error {
	closed := make(chan error, 1)
	go func() { closed <- service.Close() }()
	select {
	case err := <-closed:
		return err
	case <-time.After(databaseGrace):
		log.Warn("the database did not close in time")
		return nil
	}
}

func addressToOpen(base *url.URL, listener net.Listener) string {
	if base != nil {
		return fmt.Sprintf("%s (listening on %s)", base, listener.Addr())
	}
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d (listening on every address)", addr.Port)
	}
	return "http://" + listener.Addr().String()
}
