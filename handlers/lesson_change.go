package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func rulesOf(r *http.Request) play.LessonRules {
	return play.LessonRules{Title: r.FormValue("title"), Hints: r.FormValue("hints") != "off", Ranking: r.FormValue("ranking") != "off"}
}

func (a *app) lessonNew(w http.ResponseWriter, r *http.Request) error {
	return render(w, r, views.LessonForm("", rulesOf(r), game.Text{}))
}

func (a *app) lessonCreate(w http.ResponseWriter, r *http.Request) error {
	id, err := a.asPlayer(w, r, func(player string) (string, error) { return a.play.MakeLesson(r.Context(), player, rulesOf(r)) })
	return a.showLesson(w, r, id, err)
}

func (a *app) lessonRulesShow(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	return render(w, r, views.LessonForm(sent.ID, play.LessonRules{Title: sent.Title, Hints: sent.Hints, Ranking: sent.Ranking}, game.Text{}))
}

func (a *app) lessonChange(w http.ResponseWriter, r *http.Request) error {
	return a.showLesson(w, r, a.owner(r).Set, a.play.ChangeLesson(r.Context(), a.owner(r), rulesOf(r)))
}

func (a *app) showLesson(w http.ResponseWriter, r *http.Request, id string, err error) error {
	if needsFormAgain(r, err) {
		return renderStatus(w, r, http.StatusBadRequest, views.LessonForm(a.owner(r).Set, rulesOf(r), game.TextOf(err)))
	}
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", id)
}

func (a *app) lessonDuplicate(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.DuplicateSet(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", id)
}
