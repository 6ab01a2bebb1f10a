package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"pintu/views"
)

const readyPatience = 2 * time.Second

func fromHTMX(r *http.Request) bool { return r.Header.Get("Hx-Request") == "true" }

func render(w http.ResponseWriter, r *http.Request, component templ.Component) error {
	return renderStatus(w, r, http.StatusOK, component)
}

// renderStatus buffers, so that a failure can still become an error page.
func renderStatus(w http.ResponseWriter, r *http.Request, status int, component templ.Component) error {
	page := templ.GetBuffer()
	defer templ.ReleaseBuffer(page)
	if err := component.Render(r.Context(), page); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	// Back and forward must show the true board, never a stored page or a bare fragment.
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Length", strconv.Itoa(page.Len()))
	w.WriteHeader(status)
	_, _ = w.Write(page.Bytes()) // a client that has gone needs no answer
	return nil
}

// redirect sends the browser to the page that shows a post's result.
func (a *app) redirect(w http.ResponseWriter, r *http.Request, parts ...string) error {
	http.Redirect(w, r, a.base+strings.Join(parts, ""), http.StatusSeeOther)
	return nil
}

// renderLive leaves out the parts that a page which keeps itself current says it has.
func renderLive(w http.ResponseWriter, r *http.Request, component templ.Component) error {
	if fromHTMX(r) {
		views.SiteOf(r.Context()).Held = r.FormValue("held")
	}
	return render(w, r, component)
}
