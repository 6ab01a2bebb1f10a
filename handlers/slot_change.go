package handlers

import (
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// slotAdd adds the puzzle that the fields order, or one like it for each file, with a refusal for each that fails.
func (a *app) slotAdd(w http.ResponseWriter, r *http.Request) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	order, files := puzzleOrderOf(r), attachments(r, "photo")
	if len(files) == 0 && r.Form.Has("photo") && order.Picture == "" {
		return errNoFile
	}
	if len(files) == 0 {
		if err := a.play.AddPuzzles(r.Context(), a.owner(r), order); err != nil {
			return err
		}
	}
	var faults []game.Text
	for _, file := range files {
		if order.Picture, err = a.keepAttachment(r, a.player(r), file); err == nil {
			err = a.play.AddPuzzles(r.Context(), a.owner(r), order)
		}
		if err != nil && game.KindOf(err) == game.Fault {
			return err
		} else if err != nil {
			faults = append(faults, game.Say("%s: %s", game.Excerpt(file.Filename), game.TextOf(err)))
		}
	}
	if faults != nil {
		return a.showSet(w, r, http.StatusBadRequest, faults)
	}
	return a.redirect(w, r, "/sets/", sent.ID)
}

// slotNumber is zero, which no slot has, for anything but a number.
func slotNumber(r *http.Request) int {
	n, _ := strconv.ParseInt(chi.URLParam(r, "n"), 10, 16)
	return int(n)
}

func (a *app) slotShow(w http.ResponseWriter, r *http.Request) error {
	return a.showSlot(w, r, nil)
}

func (a *app) slotThumb(w http.ResponseWriter, r *http.Request) error {
	opening, err := a.play.SlotOpening(r.Context(), a.owner(r), slotNumber(r))
	if err != nil {
		return err
	}
	thumb, ok := views.BoardThumbnail(opening)
	if !ok {
		return a.redirect(w, r, "/pictures/", opening.Game.Picture, "/thumb")
	}
	return sendThumb(w, r, thumb)
}

func (a *app) showSlot(w http.ResponseWriter, r *http.Request, refusal error) error {
	sent, err := a.play.Sent(r.Context(), a.owner(r))
	if err != nil {
		return err
	}
	slot, err := sent.Slot(slotNumber(r))
	if err != nil {
		return err
	}
	status := http.StatusOK
	if refusal != nil {
		slot.Message, status = r.FormValue("message"), statusOf[game.KindOf(refusal)]
	}
	return renderStatus(w, r, status, views.SlotForm(sent, slot, game.TextOf(refusal)))
}

func (a *app) slotChange(w http.ResponseWriter, r *http.Request) error {
	change := play.PuzzleChange{Owner: a.owner(r), Number: slotNumber(r), Order: orderOf(r)}
	if r.Form.Has("message") {
		change.Message = new(r.FormValue("message"))
	}
	// The form sends "off" after its checkbox, which sends nothing unless it is ticked.
	if r.Form.Has("mystery") {
		change.Mystery = new(r.FormValue("mystery") == "on")
	}
	err := a.play.ChangePuzzle(r.Context(), change)
	if kind := game.KindOf(err); kind == game.Invalid || kind == game.Conflict {
		return a.showSlot(w, r, err)
	}
	return a.backToSet(w, r, err)
}

func (a *app) slotMove(w http.ResponseWriter, r *http.Request) error {
	place, err := fieldsOf(r.Form).Int("to", 1, 0, 1000)
	if err == nil {
		err = a.play.MovePuzzle(r.Context(), a.owner(r), slotNumber(r), place)
	}
	return a.backToSet(w, r, err)
}

func (a *app) slotRemove(w http.ResponseWriter, r *http.Request) error {
	return a.backToSet(w, r, a.play.RemovePuzzle(r.Context(), a.owner(r), slotNumber(r)))
}

func (a *app) backToSet(w http.ResponseWriter, r *http.Request, err error) error {
	if err != nil {
		return err
	}
	return a.redirect(w, r, "/sets/", a.owner(r).Set)
}
