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

func serve(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	f, err := parseServeFlags(args, stderr)
	if err != nil {
		return err
	}
	log := f.logger(stderr)

	listener, err := net.Listen("tcp", f.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr", err)
	}
	defer listener.Close()
	service, err := play.Open(ctx, f.playConfig(log))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, service.Close()) }()
	handler, err := handlers.New(handlers.Config{
		Play: service, BaseURL: f.baseURL, Log: log, TrustedProxies: f.trustedProxies, RateLimit: f.rateLimit,
	})
	if err != nil {
		return err
	}

	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	// Streams never finish by themselves, so they are ended first.
	server.RegisterOnShutdown(service.EndWatching)
	fmt.Fprintf(stdout, "Pintu is at %s\nIts data is in %s\n", addressToOpen(f.baseURL, listener), f.dataPlace())
	return serveUntilDone(ctx, server, listener)
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	const grace = 4 * time.Second
	ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if server.Shutdown(ending) != nil {
		return server.Close()
	}
	return nil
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
