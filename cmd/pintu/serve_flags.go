package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/jackc/pgx/v5/pgconn"

	"pintu/game/play"
	"pintu/static"
)

type serveFlags struct {
	addr, metricsAddr string
	data, database    string
	baseURL           *url.URL
	trustedProxies    []netip.Prefix
	rateLimit         bool
	keep              time.Duration
	maxStorage        int64
	logLevel          slog.Level
	logJSON           bool
	password, library string
	publicLibrary     bool
	embedOrigins      string
}

// into makes a flag's setter from a parser.
func into[T any](value *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*value, err = parse(text)
		return err
	}
}

func parseServeFlags(args []string, stderr io.Writer) (serveFlags, error) {
	f := serveFlags{keep: 180 * day, maxStorage: 10 * humanize.GByte}
	flags := flag.NewFlagSet("pintu serve", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8080", "the `address` to listen on")
	flags.StringVar(&f.data, "data", defaultData(), "the `folder` that holds pintu.db")
	flags.StringVar(&f.database, "database", "", "a postgres:// `URL`, in place of SQLite")
	flags.Func("base-url", "the public `address`, which may have a path (default: from each request)", into(&f.baseURL, parseBaseURL))
	flags.Func("trusted-proxies", "the `networks` whose forwarding headers count, such as 127.0.0.1,10.0.0.0/8", into(&f.trustedProxies, parseNetworks))
	flags.BoolVar(&f.rateLimit, "rate-limit", true, "limit rates, and each player's and network's storage; -rate-limit=false is for benchmarks")
	flags.Func("keep-days", "delete games, and collections whose owner is gone, once untouched for this many `days`; 0 is never (default 180)", into(&f.keep, parseDays))
	flags.Func("max-storage", "the `size` past which nothing new is stored; 0 is no limit (default 10GB)", into(&f.maxStorage, parseSize))
	flags.StringVar(&f.password, "password", "", "only browsers that have given this `password` may make things or see the library")
	flags.StringVar(&f.library, "library", "", "a `folder` of photos to offer; needs -password or -public-library")
	flags.BoolVar(&f.publicLibrary, "public-library", false, "anyone may see the library")
	flags.Func("embed-origins", "the `sites` that may frame /embed/, such as https://school.example, or none (default *)", into(&f.embedOrigins, parseOrigins))
	flags.StringVar(&f.metricsAddr, "metrics-addr", "", "a private `address` for /metrics and /debug/pprof/ (default: none)")
	flags.TextVar(&f.logLevel, "log-level", slog.LevelInfo, "the lowest `level` logged: debug (every request), info, warn or error")
	flags.BoolVar(&f.logJSON, "log-json", false, "log JSON in place of key=value text")
	if err := parseFlags(flags, args); err != nil {
		return f, err
	}
	if flags.NArg() > 0 {
		// The word itself is left out, as it may be a database's URL.
		return f, errors.New("serve takes flags only, as in -addr :8080 or -rate-limit=false; -h lists them")
	}
	if f.library != "" && f.password == "" && !f.publicLibrary {
		return f, errors.New("-library would show your photos to anyone who can reach this site; add -password, or -public-library if that is what you want")
	}
	return f, nil
}

func (f serveFlags) playConfig(log *slog.Logger) play.Config {
	return play.Config{
		Data: f.data, Database: f.database, Keep: f.keep, Quotas: f.rateLimit, MaxStorage: f.maxStorage,
		Log: log, Gallery: static.Gallery(), Library: f.library,
	}
}

// dataPlace is built from parts, because a password can sit in more than one place in a URL.
func (f serveFlags) dataPlace() string {
	if f.database == "" {
		return f.data
	}
	config, err := pgconn.ParseConfig(f.database)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("the PostgreSQL database %q at %s, port %d", config.Database, config.Host, config.Port)
}
