package main

import (
	"fmt"
	"io"
	"testing"
)

func TestServeFlagsAndVariablesFillTheConfig(t *testing.T) {
	f, err := parseServeFlags(nil, io.Discard)
	if c := f.playConfig(nil); err != nil || c.Keep != 180*day || c.MaxStorage != 10e9 || !c.Quotas {
		t.Errorf("the defaults are %+v, %v", c, err)
	}
	t.Setenv("PINTU_KEEP_DAYS", "0")
	t.Setenv("PINTU_MAX_STORAGE", "1GB")
	t.Setenv("PINTU_TRUSTED_PROXIES", "::1, 10.1.2.3/8")
	t.Setenv("PINTU_DATABASE", "postgres://pintu:secret@db.test/games?password=secret")
	f, err = parseServeFlags([]string{"-max-storage", "2 GiB", "-rate-limit=false"}, io.Discard)
	if c := f.playConfig(nil); err != nil || c.Keep != 0 || c.MaxStorage != 2<<30 || c.Quotas || fmt.Sprint(f.trustedProxies) != "[::1/128 10.0.0.0/8]" {
		t.Errorf("got %+v, %v", f, err)
	}
	if place := f.dataPlace(); place != `the PostgreSQL database "games" at db.test, port 5432` {
		t.Errorf("the data is said to be in %s", place)
	}
}
