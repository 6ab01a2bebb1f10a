package handlers

import (
	"net/http"

	"pintu/game"
	"pintu/game/play"
)

func (a *app) pictureUpload(w http.ResponseWriter, r *http.Request) error {
	tooLarge := game.Refuse(game.TooLarge, "This file is larger than %d MB. Choose a smaller picture.", play.MaxPictureBytes>>20)
	body, err := openUpload(w, r, play.MaxPictureBytes, tooLarge)
	if err != nil {
		return err
	}
	file, err := body.next("picture")
	if err != nil {
		return err
	}
	id, err := a.asPlayer(w, r, func(player string) (string, error) {
		return a.play.Upload(r.Context(), player, body.reader(file))
	})
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/new?picture=", id)
}
