package handlers

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// Timeouts bound how long a client may hold a connection. A zero field takes its default.
type Timeouts struct {
	// Header, Form and Reply each run from the start of a request.
	Header, Form, Reply time.Duration
	// Idle is the wait for a connection's next request.
	Idle time.Duration
	// Stall is the longest that an upload may send nothing, or a stream's reader take nothing.
	Stall time.Duration
	// Upload is the longest that a large body may take to arrive.
	Upload time.Duration
}

func (t Timeouts) orDefaults() Timeouts {
	return Timeouts{
		Header: cmp.Or(t.Header, 10*time.Second),
		Form:   cmp.Or(t.Form, 30*time.Second),
		Reply:  cmp.Or(t.Reply, 2*time.Minute),
		Idle:   cmp.Or(t.Idle, 2*time.Minute),
		Stall:  cmp.Or(t.Stall, 30*time.Second),
		Upload: cmp.Or(t.Upload, 20*time.Minute),
	}
}

// NewServer serves [New]'s handler so that slow or stalled clients cannot hold it.
func NewServer(config Config) (*http.Server, error) {
	handler, err := New(config)
	if err != nil {
		return nil, err
	}
	timeouts := config.Timeouts.orDefaults()
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: timeouts.Header,
		ReadTimeout:       timeouts.Form,
		WriteTimeout:      timeouts.Reply,
		IdleTimeout:       timeouts.Idle,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	if config.RateLimit {
		server.ConnState = (&connections{exempt: config.TrustedProxies, open: map[netip.Addr]int{}}).track
	}
	// Streams never finish by themselves, so they are ended first.
	server.RegisterOnShutdown(config.Play.EndWatching)
	return server, nil
}

// connectionsPerNetwork is four times what 40 browsers open.
const connectionsPerNetwork = 1000

// connections keeps one network from using up the server's sockets without sending a request.
type connections struct {
	exempt proxies
	mu     sync.Mutex
	open   map[netip.Addr]int
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	if state == http.StateActive || state == http.StateIdle {
		return
	}
	peer := peerOf(conn.RemoteAddr().String())
	if c.exempt.contain(peer) {
		return
	}
	network := networkOf(peer)
	c.mu.Lock()
	defer c.mu.Unlock()
	if state == http.StateNew {
		if c.open[network]++; c.open[network] > connectionsPerNetwork {
			conn.Close()
		}
	} else if c.open[network]--; c.open[network] == 0 {
		delete(c.open, network)
	}
}
