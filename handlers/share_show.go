package handlers

import (
	"net/http"

	"pintu/views"
)

func (a *app) shareShow(w http.ResponseWriter, r *http.Request) error {
	sharing, err := a.play.Sharing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	return render(w, r, views.Share(views.ShareSheet{Sharing: sharing, Featured: r.FormValue("link")}))
}

// peopleShow keeps an open share sheet's list of people current.
func (a *app) peopleShow(w http.ResponseWriter, r *http.Request) error {
	sharing, err := a.play.Sharing(r.Context(), a.actor(r))
	if err != nil {
		return err
	}
	if !fromHTMX(r) {
		return a.redirect(w, r, "/games/", sharing.Game.ID, "/share")
	}
	return render(w, r, views.Members(sharing))
}
