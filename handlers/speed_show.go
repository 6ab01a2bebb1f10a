package handlers

import (
	"net/http"
	"strconv"

	"pintu/game"
	"pintu/views"
)

func (a *app) speedShow(w http.ResponseWriter, r *http.Request) error {
	watch, err := a.play.Stopwatch(r.Context(), a.player(r), fieldsOf(r.URL.Query()))
	if err != nil {
		return err
	}
	return render(w, r, views.Speed(watch, pageNumber(r, "page")))
}

func (a *app) speedDownload(w http.ResponseWriter, r *http.Request) error {
	watch, err := a.play.Stopwatch(r.Context(), a.player(r), fieldsOf(r.URL.Query()))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="pintu-times.csv"`)
	w.Header().Set("Cache-Control", "no-store")
	_ = views.WriteTimesCSV(r.Context(), w, watch) // a client that has gone needs no answer
	return nil
}

func (a *app) timingsDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	watch, err := a.play.Stopwatch(r.Context(), a.player(r), fieldsOf(r.URL.Query()))
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteTimings(watch))
}

func (a *app) timingsDelete(w http.ResponseWriter, r *http.Request) error {
	start, err := a.play.DeleteTimings(r.Context(), a.player(r), fieldsOf(r.Form))
	if err != nil {
		return err
	}
	return a.backToSpeed(w, r, start)
}

func (a *app) timingDeleteAsk(w http.ResponseWriter, r *http.Request) error {
	g, timing, err := a.play.Timing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.DeleteTiming(g, timing))
}

func (a *app) timingDelete(w http.ResponseWriter, r *http.Request) error {
	start, err := a.play.DeleteTiming(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return a.backToSpeed(w, r, start)
}

func (a *app) backToSpeed(w http.ResponseWriter, r *http.Request, start game.Start) error {
	return a.redirect(w, r, "/speed?cols=", strconv.Itoa(start.Cols), "&rows=", strconv.Itoa(start.Rows))
}
