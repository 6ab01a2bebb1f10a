package handlers

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	chimiddleware "github.com/go-chi/chi/v5/middleware"
	"golang.org/x/net/http/httpguts"
)

// proxies are the networks whose X-Forwarded headers are believed.
type proxies []netip.Prefix

func (p proxies) contain(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(addr) })
}

func (p proxies) sent(r *http.Request) bool { return len(p) > 0 && p.contain(peerOf(r.RemoteAddr)) }

func peerOf(remote string) netip.Addr {
	peer, _ := netip.ParseAddrPort(remote)
	return peer.Addr().Unmap().WithZone("")
}

// findClient reads X-Forwarded-For from the right, since a client can write anything on the left.
func (a *app) findClient(next http.Handler) http.Handler {
	if len(a.proxies) > 0 {
		var networks []string
		for _, network := range a.proxies {
			networks = append(networks, network.String())
		}
		next = chimiddleware.ClientIPFromXFF(networks...)(next)
	}
	var warn sync.Once
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header["X-Forwarded-For"] != nil && !a.proxies.sent(r) {
			if peer := peerOf(r.RemoteAddr); peer.IsLoopback() || peer.IsPrivate() {
				warn.Do(func() {
					a.log.Warn("a proxy is not in -trusted-proxies, so its visitors share one address's limits", "proxy", peer)
				})
			}
		}
		next.ServeHTTP(w, r)
	})
}

func clientOf(r *http.Request) netip.Addr {
	if addr := chimiddleware.GetClientIPAddr(r.Context()); addr.IsValid() {
		return addr
	}
	return peerOf(r.RemoteAddr)
}

// networkOf stands for one household or school, which in IPv6 has a whole /64 to choose from.
func networkOf(addr netip.Addr) netip.Addr {
	if !addr.Is6() {
		return addr
	}
	return netip.PrefixFrom(addr, 64).Masked().Addr()
}

// addressed is the scheme and host that the browser asked for.
func (p proxies) addressed(r *http.Request) (scheme, host string) {
	scheme, host = "http", r.Host
	if !p.sent(r) {
		return scheme, host
	}
	if strings.EqualFold(outermost(r, "X-Forwarded-Proto"), "https") {
		scheme = "https"
	}
	if forwarded := outermost(r, "X-Forwarded-Host"); forwarded != "" && httpguts.ValidHostHeader(forwarded) {
		host = forwarded
	}
	return scheme, host
}

// outermost is what the first of a chain of proxies saw.
func outermost(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}
