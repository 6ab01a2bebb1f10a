package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// orderOf leaves every field that it does not know to the mode.
func orderOf(r *http.Request) play.Order {
	order := play.Order{Mode: r.FormValue("mode"), Picture: r.FormValue("picture"), Screen: screenOf(r)}
	order.Fields = fieldsOf(r.Form)
	for _, known := range []string{"mode", "picture", "screen", "once"} {
		delete(order.Fields, known)
	}
	return order
}

func (a *app) gameCreate(w http.ResponseWriter, r *http.Request) error {
	order := orderOf(r)
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		order.Player = player
		return a.play.Create(r.Context(), order)
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) gameShuffleAsk(w http.ResponseWriter, r *http.Request) error {
	sharing, err := a.play.Sharing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Shuffle(sharing.Game.ID))
}

func (a *app) gameShuffle(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.Shuffle(r.Context(), a.actor(r), screenOf(r))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) gameNext(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.Next(r.Context(), a.actor(r))
	if game.KindOf(err) == game.Denied {
		id, err = a.play.Onward(r.Context(), a.actor(r), screenOf(r))
	}
	if err != nil {
		return err
	}
	if id == "" {
		return a.redirect(w, r, "/games/", a.actor(r).Game, "/finish")
	}
	return a.redirect(w, r, "/games/", id)
}

func (a *app) gameFinish(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	page, err := a.pageFor(r, table)
	if err != nil {
		return err
	}
	if page.Part != nil && page.Game.Occasion == game.LessonSet {
		return render(w, r, views.Progress(page.Part))
	}
	if table.Result == nil || table.Result.HasNext || table.Game.Race {
		return a.redirect(w, r, "/games/", table.Game.ID)
	}
	return render(w, r, views.Finish(table.Game))
}
