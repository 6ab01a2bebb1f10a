package handlers

import (
	"cmp"
	"net/http"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) dayQuery(r *http.Request) (play.DayQuery, error) {
	locked, err := a.isLocked(r)
	return play.DayQuery{Player: a.player(r), Date: r.FormValue("date"), Today: r.FormValue("today"), Member: a.seesLibrary(locked)}, err
}

func (a *app) dailyShow(w http.ResponseWriter, r *http.Request) error {
	query, err := a.dayQuery(r)
	if err != nil {
		return err
	}
	day, err := a.play.Day(r.Context(), query)
	if err != nil {
		return err
	}
	return render(w, r, views.Daily(day))
}

func (a *app) dailyPlay(w http.ResponseWriter, r *http.Request) error {
	query, err := a.dayQuery(r)
	if err != nil {
		return err
	}
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		query.Player = player
		return a.play.PlayDay(r.Context(), play.DayOrder{DayQuery: query, Mode: cmp.Or(r.FormValue("mode"), play.DailyModes()[0]), Pieces: r.FormValue("pieces"), Screen: screenOf(r)})
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
