package handlers

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"pintu/static"
)

func (a *app) staticShow(w http.ResponseWriter, r *http.Request) error {
	name := chi.URLParam(r, "*")
	file, ok := static.Find(name)
	if !ok {
		return errNoPage
	}
	h := w.Header()
	h.Set("Content-Type", file.Type)
	if strings.HasPrefix(file.Type, "text/") {
		// These rule pages, not scripts or stylesheets, and would be a sixth of a game's weight.
		h.Set("Content-Security-Policy", "default-src 'self'")
		h.Del("Referrer-Policy")
		h.Del("Pintu-Reply")
	}
	h.Set("Vary", "Accept-Encoding")
	// A page from before an upgrade still gets a file, but must not keep it under the old name.
	h.Set("Cache-Control", "no-store")
	if chi.URLParam(r, "hash") == static.Hash(name) {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	data := file.Data
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && file.Gzip() != nil {
		h.Set("Content-Encoding", "gzip")
		data = file.Gzip()
	}
	h.Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data) // a client that has gone needs no answer
	return nil
}

func (a *app) manifestShow(w http.ResponseWriter, _ *http.Request) error {
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		icons = append(icons, map[string]string{
			"src": a.base + static.Path("icons/icon-"+size+".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": "any maskable",
		})
	}
	w.Header().Set("Content-Type", "application/manifest+json")
	w.Header().Set("Cache-Control", "max-age=86400")
	return json.NewEncoder(w).Encode(map[string]any{
		"name": "Pintu 拼图", "short_name": "Pintu", "start_url": a.base + "/", "scope": a.base + "/",
		"display": "minimal-ui", "background_color": "#f7efe2", "theme_color": "#f7efe2", "icons": icons,
	})
}
