package handlers

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) collectionImport(w http.ResponseWriter, r *http.Request) error {
	levels, err := readLevels(w, r)
	var id string
	if err == nil {
		id, err = a.asPlayer(w, r, func(player string) (string, error) {
			levels.Player = player
			return a.play.Import(r.Context(), levels)
		})
	}
	switch kind := game.KindOf(err); {
	case err == nil:
		return a.redirect(w, r, "/collections/", id)
	case kind != game.Invalid && kind != game.Malformed && kind != game.TooLarge:
		return err
	}
	// The form again rather than an error page, so that pasted text is not lost.
	library := views.Library{Problem: game.TextOf(err)}
	if levels.FileName == "" {
		library.Pasted = strings.ToValidUTF8(string(levels.File), "\uFFFD")
	}
	return a.showLibrary(w, r, statusOf[game.KindOf(err)], library)
}

// readLevels takes the first field "levels" that is filled in, be it a file or text.
func readLevels(w http.ResponseWriter, r *http.Request) (play.Import, error) {
	tooLarge := game.Refuse(game.TooLarge, "This file is larger than %d MB. Split it into parts.", game.MaxLevelFileBytes>>20)
	body, err := openUpload(w, r, game.MaxLevelFileBytes, tooLarge)
	for err == nil {
		var levels play.Import
		if levels, err = nextLevels(body); err != nil {
			break
		}
		if len(levels.File) > game.MaxLevelFileBytes {
			return play.Import{}, tooLarge
		}
		if levels.FileName != "" || len(bytes.TrimSpace(levels.File)) > 0 {
			return levels, nil
		}
	}
	if errors.Is(err, errNoFile) {
		err = game.Refuse(game.Invalid, "No levels arrived. Choose a file, or paste some.")
	}
	return play.Import{}, err
}

func nextLevels(body *upload) (play.Import, error) {
	part, err := body.next("levels")
	if err != nil {
		return play.Import{}, err
	}
	file, err := io.ReadAll(body.reader(part))
	return play.Import{FileName: part.FileName(), File: file}, err
}
