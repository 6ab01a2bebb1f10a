package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"pintu/game"
	"pintu/game/play"
	"pintu/views"
)

// draftOf reads the gift form, whose nth picture goes with its nth message.
func (a *app) draftOf(r *http.Request) views.GiftDraft {
	draft := views.GiftDraft{Fields: orderOf(r).Fields, Posted: r.Method == http.MethodPost, Library: a.play.HasLibrary()}
	draft.Fields["mode"] = r.FormValue("mode")
	for name := range draft.Fields {
		if name == "message" || name == "step" || strings.HasPrefix(name, "photo") || slices.Contains(framingFields, name) {
			delete(draft.Fields, name)
		}
	}
	pictures, messages := r.Form["picture"], r.Form["message"]
	// One more than may be sent is enough to be refused.
	draft.Photos = make([]views.GiftPhoto, min(max(len(pictures), len(messages), 1), play.AlbumLimit()+1))
	for i := range draft.Photos {
		if i < len(pictures) {
			draft.Photos[i].Picture = pictures[i]
		}
		if i < len(messages) {
			draft.Photos[i].Message = messages[i]
		}
	}
	return draft
}

var framingFields = []string{"turns", "left", "top", "right", "bottom"}

func (a *app) giftNew(w http.ResponseWriter, r *http.Request) error {
	return a.showDraft(w, r, a.draftOf(r), nil)
}

func (a *app) showDraft(w http.ResponseWriter, r *http.Request, draft views.GiftDraft, refusal error) (err error) {
	status := http.StatusOK
	if refusal != nil {
		if draft.Fault, status = game.TextOf(refusal), statusOf[game.KindOf(refusal)]; status >= http.StatusInternalServerError && draft.Fault.IsZero() {
			return refusal
		}
	}
	if draft.IsOnLevels() {
		if draft.Level, err = a.play.Sample(r.Context(), orderOf(r)); err != nil {
			return err
		}
	}
	return renderStatus(w, r, status, views.GiftForm(draft))
}

// giftSend also takes the form's other steps, so that what was typed travels with them and is never in an address.
func (a *app) giftSend(w http.ResponseWriter, r *http.Request) error {
	draft := a.draftOf(r)
	step, number, _ := strings.Cut(r.FormValue("step"), "-")
	at, _ := strconv.Atoi(number) // a step on the whole form has none
	if at < 0 || at >= len(draft.Photos) {
		return errUnreadable
	}
	var refusal error
	id, err := a.asPlayer(w, r, func(player string) (id string, _ error) {
		before := slices.Clone(draft.Photos)
		if refusal = a.keepPhotos(r, player, draft.Photos); refusal == nil && step == "framed" {
			refusal = a.framePhoto(r, player, &draft.Photos[at])
		}
		if refusal == nil && step == "" {
			id, refusal = a.sendGift(r, player, draft)
		}
		// A visitor becomes a player with the first thing that is kept, even if the gift is then refused.
		switch {
		case refusal == nil && id != "":
			return id, nil
		case slices.Equal(before, draft.Photos):
			return "", errNothingKept
		}
		return "", nil
	})
	switch {
	case err != nil && !errors.Is(err, errNothingKept):
		return err
	case id != "":
		return a.redirect(w, r, "/sets/", id)
	case step == "crop" && refusal == nil, step == "framed" && game.KindOf(refusal) == game.Invalid:
		return a.showCrop(w, r, draft, at, refusal)
	case step == "add" && len(draft.Photos) < play.AlbumLimit():
		draft.Photos = append(draft.Photos, views.GiftPhoto{})
	case step == "remove" && len(draft.Photos) > 1:
		draft.Photos = slices.Delete(draft.Photos, at, at+1)
	}
	return a.showDraft(w, r, draft, refusal)
}

var errNothingKept = errors.New("nothing was stored for this visitor")

// keepPhotos stores the files that came with the form. It goes on past one that it refuses.
func (a *app) keepPhotos(r *http.Request, player string, photos []views.GiftPhoto) (refusal error) {
	for i := range photos {
		for _, file := range attachments(r, "photo-"+strconv.Itoa(i)) {
			id, err := a.keepAttachment(r, player, file)
			if refusal = cmp.Or(refusal, err); err == nil {
				photos[i].Picture = id
			}
		}
	}
	return refusal
}

func (a *app) framePhoto(r *http.Request, player string, photo *views.GiftPhoto) error {
	framing, err := framingOf(r, photo.Picture)
	if err != nil || !alters(framing) {
		return err
	}
	framing.Player = player
	id, err := a.play.Frame(r.Context(), framing)
	if err == nil {
		photo.Picture = id
	}
	return err
}

func (a *app) showCrop(w http.ResponseWriter, r *http.Request, draft views.GiftDraft, at int, refusal error) error {
	picture, err := a.play.Picture(r.Context(), draft.Photos[at].Picture)
	if err != nil {
		return a.showDraft(w, r, draft, err)
	}
	status := http.StatusOK
	if refusal != nil {
		draft.Fault, status = game.TextOf(refusal), http.StatusBadRequest
	}
	return renderStatus(w, r, status, views.GiftCrop(draft, at, picture))
}

func (a *app) sendGift(r *http.Request, player string, draft views.GiftDraft) (string, error) {
	gift := play.GiftOrder{Player: player, From: r.FormValue("name"), To: r.FormValue("to"), Language: languageOf(r).Tag}
	for _, photo := range draft.Photos {
		// A script that names no picture gets the default, and a person who forgot one is told.
		if photo.Picture == "" && r.Form.Has("picture") && !draft.IsOnLevels() {
			return "", game.Refuse(game.Invalid, "Choose a photo for each message.")
		}
		order := puzzleOrderOf(r)
		order.Picture, order.Message, order.Effort = photo.Picture, photo.Message, cmp.Or(order.Effort, "easy")
		gift.Puzzles = append(gift.Puzzles, order)
	}
	return a.play.SendGift(r.Context(), gift)
}

func puzzleOrderOf(r *http.Request) play.PuzzleOrder {
	return play.PuzzleOrder{Order: orderOf(r), Effort: r.FormValue("effort"), Message: r.FormValue("message"), Mystery: r.FormValue("mystery") == "on"}
}
