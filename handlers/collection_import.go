package handlers

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strings"

	"golang.org/x/sync/semaphore"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

func (a *app) collectionImport(w http.ResponseWriter, r *http.Request) error {
	var held heldBytes
	defer held.release()
	levels, err := readLevels(w, r, &held)
	var id string
	if err == nil {
		id, err = a.asPlayer(w, r, func(player string) (string, error) {
			levels.Player, levels.Pasted = player, levels.FileName == ""
			return a.play.Import(r.Context(), levels)
		})
	}
	switch kind := game.KindOf(err); {
	case err == nil:
		return a.redirect(w, r, "/collections/", id)
	case errors.Is(err, play.ErrSlip):
		return a.mendInEditor(w, r, strings.ToValidUTF8(string(levels.File), "\uFFFD"))
	case kind == game.Busy && levels.File != nil:
		w.Header().Set("Retry-After", "1")
		a.noteSpentShare(w, err)
	case kind != game.Invalid && kind != game.Malformed && kind != game.TooLarge:
		return err
	}
	// The form again rather than an error page, so that pasted text is not lost.
	library := views.Library{Problem: game.TextOf(err)}
	if levels.FileName == "" {
		library.Pasted = strings.ToValidUTF8(string(levels.File), "\uFFFD")
	}
	return a.showCollections(w, r, statusOf[game.KindOf(err)], library)
}

// readLevels takes the first field "levels" that is filled in, be it a file or text, and the encoding before or after it.
func readLevels(w http.ResponseWriter, r *http.Request, held *heldBytes) (levels play.Import, err error) {
	const longestLabel = 100
	tooLarge := game.Refuse(game.TooLarge, "This file is larger than %d MB. Split it into parts.", game.MaxLevelFileBytes>>20)
	filled := func() bool { return levels.FileName != "" || len(bytes.TrimSpace(levels.File)) > 0 }
	body, err := openUpload(w, r, game.MaxLevelFileBytes, tooLarge)
	for err == nil {
		var part *multipart.Part
		switch part, err = body.next("levels", "encoding"); {
		case err != nil:
		case part.FormName() == "encoding":
			var label []byte
			label, err = io.ReadAll(io.LimitReader(body.reader(part), longestLabel))
			levels.Encoding = string(label)
		case !filled():
			levels.FileName = part.FileName()
			if levels.File, err = io.ReadAll(io.TeeReader(body.reader(part), held)); len(levels.File) > game.MaxLevelFileBytes {
				err = tooLarge
			}
		}
	}
	switch {
	case !errors.Is(err, errNoFile):
		return play.Import{}, err
	case !filled():
		return play.Import{}, game.Refuse(game.Invalid, "No levels arrived. Choose a file, or paste some.")
	}
	return levels, nil
}

// levelFileMemory bounds the files that the process holds while they arrive and wait their turn.
var levelFileMemory = semaphore.NewWeighted(10 * game.MaxLevelFileBytes)

// heldBytes takes from [levelFileMemory] as much as is written to it.
type heldBytes int64

func (h *heldBytes) Write(data []byte) (int, error) {
	if !levelFileMemory.TryAcquire(int64(len(data))) {
		return 0, game.Refuse(game.Busy, "Pintu is busy reading other level files. Send yours again in a moment.")
	}
	*h += heldBytes(len(data))
	return len(data), nil
}

func (h *heldBytes) release() { levelFileMemory.Release(int64(*h)) }
