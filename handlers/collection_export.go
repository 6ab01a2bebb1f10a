package handlers

import (
	"cmp"
	"mime"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
)

func (a *app) collectionExport(w http.ResponseWriter, r *http.Request) error {
	title, file, err := a.play.ExportCollection(r.Context(), a.player(r), chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	name := strings.NewReplacer("/", "-", `\`, "-").Replace(cmp.Or(title, "levels")) + ".sok"
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(file) // a client that has gone needs no answer
	return nil
}
