package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game/play"
	"pintu/views"
)

// projectorShow has the latest arrivals in view while a lobby fills.
func (a *app) projectorShow(w http.ResponseWriter, r *http.Request) error {
	query := play.TableQuery{Owner: play.Owner{Player: a.player(r)}, Token: chi.URLParam(r, "token"), Page: pageNumber(r, "page")}
	table, err := a.play.Results(r.Context(), query)
	if last := table.Pages(query.Token); err == nil && last > 1 && table.Links[0].Waiting && !r.Form.Has("page") {
		query.Page = last
		table, err = a.play.Results(r.Context(), query)
	}
	if err != nil {
		return err
	}
	return renderLive(w, r, views.Projector(table))
}
