package handlers

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"pintu/game/play"
	"pintu/views"
)

// owner is the player who asks, and the set in the path.
func (a *app) owner(r *http.Request) play.Owner {
	return play.Owner{Player: a.player(r), Set: chi.URLParam(r, "id")}
}

func (a *app) sent(r *http.Request) (sent views.Sent, err error) {
	sent.Keep = a.play.Keep()
	sent.Set, sent.Table, err = a.play.Set(r.Context(), a.owner(r))
	return sent, err
}

func (a *app) setList(w http.ResponseWriter, r *http.Request) error {
	list := views.SetList{Page: pageNumber(r, "page"), Keep: a.play.Keep()}
	sets, err := a.play.Sets(r.Context(), play.SetQuery{Player: a.player(r), Limit: perPage + 1, Offset: (list.Page - 1) * perPage})
	if err != nil {
		return err
	}
	list.Sets, list.More = sets[:min(len(sets), perPage)], len(sets) > perPage
	return render(w, r, views.Sets(list))
}

func (a *app) setShow(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.sent(r)
	if err != nil {
		return err
	}
	return render(w, r, views.Set(sent))
}

func (a *app) setDownload(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.sent(r)
	if err != nil {
		return err
	}
	return sendResults(w, r, sent.Table)
}
