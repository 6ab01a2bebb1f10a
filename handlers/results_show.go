package handlers

import (
	"net/http"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) resultsShow(w http.ResponseWriter, r *http.Request) error {
	standings, err := a.play.StandingsPage(r.Context(), a.actor(r), pageNumber(r, "page"))
	if err != nil {
		return err
	}
	return renderLive(w, r, views.Results(standings))
}

func (a *app) resultsDownload(w http.ResponseWriter, r *http.Request) error {
	standings, err := a.play.Standings(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return sendResults(w, r, standings)
}

func sendResults(w http.ResponseWriter, r *http.Request, standings play.Standings) error {
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="pintu-results.csv"`)
	w.Header().Set("Cache-Control", "no-store")
	_ = views.WriteResultsCSV(r.Context(), w, standings) // a client that has gone needs no answer
	return nil
}

// leaderboardShow keeps a finisher's leaderboard current.
func (a *app) leaderboardShow(w http.ResponseWriter, r *http.Request) error {
	leaders, err := a.play.Leaders(r.Context(), a.actor(r))
	switch {
	case err != nil:
		return err
	case !fromHTMX(r):
		return a.redirect(w, r, "/games/", leaders.Game)
	}
	return renderLive(w, r, views.Leaders(leaders))
}
