package handlers

import (
	"net/http"
	"slices"

	"pintu/views"
)

func (a *app) gameAnotherAsk(w http.ResponseWriter, r *http.Request) error {
	if err := a.play.CheckHost(r.Context(), a.actor(r)); err != nil {
		return err
	}
	choice, err := a.pictureChoice(r)
	if err != nil {
		return err
	}
	return render(w, r, views.AnotherPicture(a.actor(r).Game, choice))
}

// pictureChoice lists what a player may make a puzzle of without sending anything. The one in the query comes from the library.
func (a *app) pictureChoice(r *http.Request) (views.PictureChoice, error) {
	const mostOwn = 24
	own, err := a.play.Pictures(r.Context(), a.player(r))
	return views.PictureChoice{Pictures: slices.Concat(own[:min(len(own), mostOwn)], a.play.Gallery()), Picked: r.FormValue("picture"), Library: a.play.HasLibrary()}, err
}

func (a *app) gameAnother(w http.ResponseWriter, r *http.Request) (err error) {
	// Nobody else's photo may be stored.
	if err := a.play.CheckHost(r.Context(), a.actor(r)); err != nil {
		return err
	}
	picture := r.FormValue("picture")
	if files := attachments(r, "photo"); len(files) > 0 {
		picture, err = a.keepAttachment(r, a.player(r), files[0])
	} else if picture == "" {
		err = errNoFile
	}
	if err != nil {
		return err
	}
	id, err := a.play.ChangePicture(r.Context(), a.actor(r), picture, screenOf(r))
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/games/", id)
}
