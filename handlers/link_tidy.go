package handlers

import (
	"net/http"
	"regexp"
	"strings"

	"github.com/go-chi/chi/v5"
)

// idPattern matches what [play.NewID] makes.
const idPattern = `[a-z2-7]{26}`

// tidyLinks serves a link in either case, and whatever a chat app or a sentence has added to its end.
func (a *app) tidyLinks(site chi.Routes) middleware {
	link := regexp.MustCompile(`(?i)^` + regexp.QuoteMeta(a.base) + `(/(?:s|devices|own)/` + idPattern + `)`)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method != http.MethodGet && r.Method != http.MethodHead {
				next.ServeHTTP(w, r)
				return
			}
			if found := link.FindStringSubmatch(r.URL.Path); found != nil {
				path := strings.ToLower(found[1])
				if deeper := path + strings.ToLower(r.URL.Path[len(found[0]):]); isBelow(site, path, deeper) {
					path = deeper
				}
				r = r.Clone(r.Context())
				r.URL.Path, r.URL.RawPath = a.base+path, ""
			}
			next.ServeHTTP(w, r)
		})
	}
}

// isBelow reports whether deeper is one of a link's own routes.
func isBelow(site chi.Routes, link, deeper string) bool {
	return strings.HasPrefix(deeper, link+"/") &&
		(site.Match(chi.NewRouteContext(), http.MethodGet, deeper) || site.Match(chi.NewRouteContext(), http.MethodPost, deeper))
}
