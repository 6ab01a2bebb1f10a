package handlers

import (
	"net/http"
	"net/url"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) recordsShow(w http.ResponseWriter, r *http.Request) error {
	bests, err := a.play.Bests(r.Context(), a.player(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Bests(bests))
}

// recordKey reads "kind", which holds the record's own fields as a query.
func (a *app) recordKey(r *http.Request) play.RecordKey {
	kind, _ := url.ParseQuery(r.FormValue("kind")) // what is left of a damaged one names no record
	return play.RecordKey{Player: a.player(r), Mode: r.FormValue("mode"), Fields: fieldsOf(kind)}
}

func (a *app) recordDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	record, err := a.play.Record(r.Context(), a.recordKey(r))
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteRecord(record))
}

func (a *app) recordDelete(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.DeleteRecord(r.Context(), a.recordKey(r)); err != nil {
		return err
	}
	return a.redirect(w, r, "/records")
}
