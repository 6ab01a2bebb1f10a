package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) keysShow(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.Keys(r.FormValue("mode")))
}
