package handlers

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"

	"golang.org/x/text/unicode/norm"

	"pintu/game"
	"pintu/views"
)

// A browser that has given the password keeps its signature, which the site's key hides and any change of password outdates.
const passCookie = "pintu-pass"

// setPassword takes an empty one for none.
func (a *app) setPassword(password string) error {
	a.password = password
	if err := a.play.NotePassword(context.Background(), norm.NFC.String(password)); err != nil {
		return fmt.Errorf("cannot check whether the password has changed: %w", err)
	}
	return nil
}

// sign gives texts of any length one length, so that comparing them takes constant time.
func sign(key, password string) []byte {
	mac := hmac.New(sha256.New, []byte(key))
	// Keyboards differ in how they compose an accent.
	mac.Write(norm.NFC.Bytes([]byte(password)))
	return hex.AppendEncode(nil, mac.Sum(nil))
}

// isLocked is false on a site without a password. A frame is always locked on one with.
func (a *app) isLocked(r *http.Request) (bool, error) {
	if a.password == "" {
		return false, nil
	}
	cookie, missing := r.Cookie(passCookie)
	if missing != nil || a.isFrame {
		return true, nil //nolint:nilerr // no cookie is an answer
	}
	key, err := a.play.SiteKey(r.Context())
	return err != nil || !hmac.Equal([]byte(cookie.Value), sign(key, a.password)), err
}

func (a *app) seesLibrary(locked bool) bool {
	return a.play.HasLibrary() && (!locked || a.publicLibrary)
}

// behindPassword is the one place that decides who needs it.
func (a *app) behindPassword(who audience, next handler) handler {
	if a.publicLibrary {
		who &^= reader
	}
	if a.password == "" || who&(maker|hostMakes|reader) == 0 {
		return next
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		locked, err := a.isLocked(r)
		if err != nil {
			return err
		}
		if locked && who&hostMakes != 0 {
			table, err := a.play.Table(r.Context(), a.actor(r))
			locked = err != nil || table.Role == game.Host
		}
		if !locked {
			return next(w, r)
		}
		back := a.cameFrom(r)
		if r.Method == http.MethodGet && !fromHTMX(r) {
			back = r.URL.RequestURI()
		}
		return renderStatus(w, r, http.StatusForbidden, views.Unlock(game.Say("This is a private site. Its password lets you make puzzles and see its photos."), back))
	}
}

var errWrongPassword = game.Refuse(game.Denied, "That is not the password. Check it, or ask whoever runs this site.")

func (a *app) unlock(w http.ResponseWriter, r *http.Request) error {
	if a.password == "" {
		return a.redirectBack(w, r)
	}
	key, err := a.play.SiteKey(r.Context())
	if err != nil {
		return err
	}
	right := sign(key, a.password)
	err = a.guess(w, r, unlocking, func() error {
		if !hmac.Equal(sign(key, r.PostFormValue("password")), right) {
			return errWrongPassword
		}
		return nil
	})
	if kind := game.KindOf(err); kind == game.Denied || kind == game.Busy {
		return renderStatus(w, r, statusOf[kind], views.Unlock(game.TextOf(err), r.FormValue("back")))
	}
	if err != nil {
		return err
	}
	a.setCookie(w, passCookie, string(right), "/", sessionLifetime)
	return a.redirectBack(w, r)
}
