package handlers

import (
	"net/http"
	"net/url"
	"strconv"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// longestQuery is what proxies commonly let through, with room for the rest of the request line.
const longestQuery = 6000

func workbenchOf(r *http.Request) views.Workbench {
	return views.Workbench{
		Draft:  play.Draft{Text: r.FormValue("start"), Title: r.FormValue("title")},
		Origin: r.FormValue("collection"), Level: number(r, "level", 0),
		Into: r.FormValue("into"), Name: r.FormValue("name"), Replace: r.FormValue("replace") == "on",
		ShowsDead: r.FormValue("dead") == "on",
	}
}

// editorShow opens the text in "start", or a copy of a collection's or a game's level.
func (a *app) editorShow(w http.ResponseWriter, r *http.Request) (err error) {
	bench := workbenchOf(r)
	if id := r.FormValue("game"); id != "" {
		bench.Draft, err = a.play.DraftOfGame(r.Context(), play.Actor{Player: a.player(r), Game: id})
	} else if bench.Level > 0 {
		var level game.Level
		level, _, err = a.play.ShelvedLevel(r.Context(), bench.Origin, bench.Level)
		bench.Draft = play.Draft{Text: level.Board, Title: level.Title}
	}
	if err != nil {
		return err
	}
	bench.Into = bench.Origin
	return a.showEditor(w, r, http.StatusOK, bench)
}

func (a *app) showEditor(w http.ResponseWriter, r *http.Request, status int, bench views.Workbench) (err error) {
	if bench.Shelves, err = a.play.Shelves(r.Context(), a.player(r)); err != nil {
		return err
	}
	return renderStatus(w, r, status, views.Editor(bench))
}

// mendInEditor takes pasted text that cannot be played to where it can be mended.
func (a *app) mendInEditor(w http.ResponseWriter, r *http.Request, text string) error {
	if query := (url.Values{"start": {text}}).Encode(); len(query) <= longestQuery {
		return a.redirect(w, r, "/editor?", query)
	}
	return a.showEditor(w, r, http.StatusBadRequest, views.Workbench{Draft: play.Draft{Text: text}})
}

func (a *app) editorCheck(w http.ResponseWriter, r *http.Request) error {
	bench := workbenchOf(r)
	verdict, err := a.play.JudgeDraft(r.Context(), bench.Draft)
	switch {
	case fromHTMX(r) && err == nil:
		return render(w, r, views.Verdict(bench.Draft, &verdict))
	case fromHTMX(r):
		return err
	case err != nil:
		return a.refuseInEditor(w, r, bench, err)
	}
	bench.Verdict = &verdict
	return a.showEditor(w, r, http.StatusOK, bench)
}

// editorAct does what the field "do" names: try, save, race or gift.
func (a *app) editorAct(w http.ResponseWriter, r *http.Request) error {
	bench := workbenchOf(r)
	next, err := a.actOnDraft(w, r, bench)
	if err != nil {
		return a.refuseInEditor(w, r, bench, err)
	}
	return a.redirect(w, r, next)
}

func (a *app) actOnDraft(w http.ResponseWriter, r *http.Request, bench views.Workbench) (next string, err error) {
	action := r.FormValue("do")
	if action == "save" {
		return a.asPlayer(w, r, func(player string) (string, error) {
			saving := play.Saving{Draft: bench.Draft, Player: player, Collection: bench.Into, Name: bench.Name}
			if bench.Replace {
				saving.Collection, saving.Replaces = bench.Origin, bench.Level
			}
			collection, level, err := a.play.SaveLevel(r.Context(), saving)
			return "/collections/" + collection + "#level-" + strconv.Itoa(level), err
		})
	}
	order, err := bench.Order()
	if err != nil {
		return "", err
	}
	if query := (url.Values{"mode": {order.Mode}, "start": {order.Fields["start"]}}).Encode(); action == "gift" && len(query) <= longestQuery {
		return "/gifts/new?" + query, nil
	}
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		order.Player = player
		return a.play.Create(r.Context(), order)
	})
	if action == "race" || action == "gift" {
		return "/games/" + id + "/share", err
	}
	return "/games/" + id, err
}

// refuseInEditor shows the editor again rather than an error page, so that the draft is not lost.
func (a *app) refuseInEditor(w http.ResponseWriter, r *http.Request, bench views.Workbench, err error) error {
	kind := game.KindOf(err)
	if kind == game.Fault || kind == game.Unavailable {
		return err
	}
	bench.Problem = game.TextOf(err)
	return a.showEditor(w, r, statusOf[kind], bench)
}
