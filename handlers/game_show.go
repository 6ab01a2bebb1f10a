package handlers

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) gameShow(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Table(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	if fromHTMX(r) {
		return render(w, r, views.Reply(views.Page{Table: table, Selected: -1}))
	}
	if hint := (play.Hint{Move: game.Move(r.FormValue("hint")), Back: number(r, "back", 0)}); hint.Move != "" || hint.Back != 0 {
		table.Recall(hint)
	}
	table.Notice = a.takeNotice(w, r, table.Game.ID)
	return render(w, r, views.Table(views.Page{Table: table, Selected: number(r, "select", -1), Shown: r.URL.Query()["show"]}))
}

// showTable answers a post on a game: with the board for htmx, and otherwise with the way to its page.
func (a *app) showTable(w http.ResponseWriter, r *http.Request, table play.Table) error {
	if fromHTMX(r) {
		return render(w, r, views.Reply(views.Page{Table: table, Selected: -1}))
	}
	query := url.Values{"show": r.PostForm["show"]}
	if selected := number(r, "select", -1); selected >= 0 {
		query.Set("select", strconv.Itoa(selected))
	}
	if hint := table.Hint; hint != nil && hint.Move != "" {
		query.Set("hint", string(hint.Move))
	} else if hint != nil {
		query.Set("back", strconv.Itoa(hint.Back))
	}
	a.leaveNotice(w, table.Game.ID, table.Notice)
	page := url.URL{Path: "/games/" + table.Game.ID, RawQuery: query.Encode()}
	return a.redirect(w, r, page.String())
}

// A notice crosses the redirect in a cookie of its own: in the address, anyone could put words on our page.
const noticeCookie = "pintu-notice"

func (a *app) leaveNotice(w http.ResponseWriter, id string, notice game.Text) {
	if data, err := json.Marshal(notice); err == nil && !notice.IsZero() {
		a.setCookie(w, noticeCookie, base64.RawURLEncoding.EncodeToString(data), "/games/"+id, time.Minute)
	}
}

func (a *app) takeNotice(w http.ResponseWriter, r *http.Request, id string) (notice game.Text) {
	cookie, err := r.Cookie(noticeCookie)
	if err != nil {
		return notice
	}
	a.setCookie(w, noticeCookie, "", "/games/"+id, -time.Second)
	data, err := base64.RawURLEncoding.DecodeString(cookie.Value)
	if err != nil || json.Unmarshal(data, &notice) != nil {
		return game.Text{}
	}
	return notice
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
