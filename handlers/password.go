package handlers

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"sync/atomic"

	"golang.org/x/text/unicode/norm"

	"pintu/game"
	"pintu/views"
)

// A browser that has given the password keeps its signature, which the site's key hides and another password outdates.
const passCookie = "pintu-pass"

type lock struct {
	password string
	key      atomic.Pointer[string]
}

// sign gives texts of any length one length, so that comparing them takes constant time.
func (a *app) sign(ctx context.Context, password string) ([]byte, error) {
	key := a.lock.key.Load()
	if key == nil {
		stored, err := a.play.SiteKey(ctx)
		if err != nil {
			return nil, err
		}
		key = &stored
		a.lock.key.Store(key)
	}
	mac := hmac.New(sha256.New, []byte(*key))
	// Keyboards differ in how they compose an accent.
	mac.Write(norm.NFC.Bytes([]byte(password)))
	return hex.AppendEncode(nil, mac.Sum(nil)), nil
}

// isLocked is false on a site without a password. A frame is always locked on one with.
func (a *app) isLocked(r *http.Request) (bool, error) {
	if a.lock == nil {
		return false, nil
	}
	cookie, missing := r.Cookie(passCookie)
	if missing != nil || a.isFrame {
		return true, nil //nolint:nilerr // no cookie is an answer
	}
	right, err := a.sign(r.Context(), a.lock.password)
	return err != nil || !hmac.Equal([]byte(cookie.Value), right), err
}

func (a *app) seesLibrary(locked bool) bool {
	return a.play.HasLibrary() && (!locked || a.publicLibrary)
}

// behindPassword is the one place that decides who needs it.
func (a *app) behindPassword(who audience, next handler) handler {
	if a.publicLibrary {
		who &^= reader
	}
	if a.lock == nil || who&(maker|hostMakes|reader) == 0 {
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
	if a.lock == nil {
		return a.redirectBack(w, r)
	}
	right, err := a.sign(r.Context(), a.lock.password)
	if err != nil {
		return err
	}
	err = a.guess(w, r, unlocking, func() error {
		given, err := a.sign(r.Context(), r.PostFormValue("password"))
		if err == nil && !hmac.Equal(given, right) {
			return errWrongPassword
		}
		return err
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
