package handlers

import (
	"net/http"
	"net/url"
	"strconv"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) gameShow(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	if hint := (play.Hint{Move: game.Move(r.FormValue("hint")), Back: number(r, "back", 0)}); hint.Move != "" || hint.Back != 0 {
		table.Recall(hint)
	}
	if fromHTMX(r) {
		table.BuildOn(number(r, "version", play.NoVersion))
		return a.showReply(w, r, table)
	}
	// A gift's table has no room to say that it has been made easier since.
	if table.Game.Gift && table.Current != table.Game.ID {
		return a.redirect(w, r, "/games/", table.Current)
	}
	table.Notice = a.takeNotice(w, r, table.Game.ID)
	page, err := a.pageFor(r, table)
	if err != nil {
		return err
	}
	if page.Part != nil && page.Part.Results[page.Part.Here].Revealed && !table.Solved() && r.URL.RawQuery == "" {
		return render(w, r, views.Opened(page))
	}
	page.Selected, page.Shown = number(r, "select", -1), r.URL.Query()["show"]
	return render(w, r, views.Table(page))
}

// pageFor adds to a table its place in a set, if it has one.
func (a *app) pageFor(r *http.Request, table play.Table) (views.Page, error) {
	part, err := a.play.Part(r.Context(), table)
	return views.Page{Table: table, Selected: -1, Part: part}, err
}

// showReply spares all but the winning move the reads that only a result needs.
func (a *app) showReply(w http.ResponseWriter, r *http.Request, table play.Table) (err error) {
	page := views.Page{Table: table, Selected: -1}
	if table.Solved() {
		if page, err = a.pageFor(r, table); err != nil {
			return err
		}
	}
	return render(w, r, views.Reply(page))
}

// showTable answers a post on a game: with the board for htmx, and otherwise with the way to its page.
func (a *app) showTable(w http.ResponseWriter, r *http.Request, table play.Table) error {
	if !fromHTMX(r) {
		a.leaveNotice(w, table.Game.ID, table.Notice)
		return a.redirect(w, r, pageOf(r, table))
	}
	// These forms stay on the page. Only the version tells their next use from a repeat, and only if this use changed it.
	if at := attemptOf(r); at != nil && table.Notice.IsZero() && table.Version > number(r, "version", table.Version) {
		at.shownAt = a.base + pageOf(r, table)
	}
	return a.showReply(w, r, table)
}

// pageOf is the address that shows a table as a post has left it.
func pageOf(r *http.Request, table play.Table) string {
	query := url.Values{"show": r.PostForm["show"]}
	if selected := number(r, "select", -1); selected >= 0 {
		query.Set("select", strconv.Itoa(selected))
	}
	if hint := table.Hint; hint != nil && hint.Move != "" {
		query.Set("hint", string(hint.Move))
	} else if hint != nil {
		query.Set("back", strconv.Itoa(hint.Back))
	}
	page := url.URL{Path: "/games/" + table.Game.ID, RawQuery: query.Encode()}
	return page.String()
}

func (a *app) gameStyle(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	sheet, ok := views.Stylesheet(table.Board)
	if !ok {
		return errNoPage
	}
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	return sheet.Render(r.Context(), w)
}
