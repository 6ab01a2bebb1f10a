package handlers

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// owner is the player who asks, and the set in the path.
func (a *app) owner(r *http.Request) play.Owner {
	return play.Owner{Player: a.player(r), Set: chi.URLParam(r, "id")}
}

func (a *app) setList(w http.ResponseWriter, r *http.Request) error {
	list := views.SetList{Page: pageNumber(r, "page"), Keep: a.play.SetsKeep()}
	sets, err := a.play.Sets(r.Context(), play.SetQuery{Player: a.player(r), Limit: perPage + 1, Offset: (list.Page - 1) * perPage})
	if err != nil {
		return err
	}
	list.Sets, list.More = sets[:min(len(sets), perPage)], len(sets) > perPage
	return render(w, r, views.Sets(list))
}

func (a *app) setShow(w http.ResponseWriter, r *http.Request) error {
	return a.showSet(w, r, http.StatusOK, nil)
}

// showSet has the table of the link in the query first, and then those of the newest few.
func (a *app) showSet(w http.ResponseWriter, r *http.Request, status int, faults []game.Text) (err error) {
	const mostTables = 4
	sheet := views.SetSheet{Frames: a.allowsFrames(), Faults: faults}
	if sheet.Sent, err = a.play.Sent(r.Context(), a.owner(r)); err != nil {
		return err
	}
	isChosen := func(l game.Link) bool { return l.Token == r.FormValue("link") }
	if i := slices.IndexFunc(sheet.Links, isChosen); i > 0 {
		sheet.Links = slices.Concat(sheet.Links[i:i+1], sheet.Links[:i], sheet.Links[i+1:])
	}
	page := pageNumber(r, "page")
	for _, link := range sheet.Links[:min(len(sheet.Links), mostTables)] {
		table, err := a.play.Results(r.Context(), play.TableQuery{Owner: a.owner(r), Token: link.Token, Page: page})
		if err != nil {
			return err
		}
		sheet.Tables, page = append(sheet.Tables, table), 1
	}
	if sheet.Kind == game.LessonSet {
		var shelvesErr error
		sheet.Choice, err = a.pictureChoice(r)
		if sheet.Shelves, shelvesErr = a.play.Shelves(r.Context(), a.player(r)); cmp.Or(err, shelvesErr) != nil {
			return cmp.Or(err, shelvesErr)
		}
	}
	return renderStatus(w, r, status, views.Set(sheet))
}

// setResults keeps a table on the set's page current.
func (a *app) setResults(w http.ResponseWriter, r *http.Request) error {
	if !fromHTMX(r) {
		return a.setShow(w, r)
	}
	table, err := a.play.Results(r.Context(), play.TableQuery{Owner: a.owner(r), Token: r.FormValue("link"), Page: pageNumber(r, "page")})
	if err != nil {
		return err
	}
	return renderLive(w, r, views.SetResults(table))
}

func (a *app) setDownload(w http.ResponseWriter, r *http.Request) error {
	table, err := a.play.Results(r.Context(), play.TableQuery{Owner: a.owner(r), Token: r.FormValue("link")})
	if err != nil {
		return err
	}
	return sendResults(w, r, table)
}

func (a *app) setTry(w http.ResponseWriter, r *http.Request) error {
	id, err := a.play.TrySet(r.Context(), play.Trial{Owner: a.owner(r), Slot: number(r, "puzzle", 0), Screen: screenOf(r)})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
