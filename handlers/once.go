package handlers

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"maps"
	"net/http"
	"strings"

	"pintu/game"
	"pintu/game/play"
)

// onceField names one rendering of a form. With the path and the form's other values, it names an intention.
const onceField = "once"

// shortestOnce keeps a value that others could guess from standing for a browser.
const shortestOnce = 16

var (
	// errRepeat stops a handler whose work has been done. Nobody sees it.
	errRepeat      = errors.New("the request is a repeat")
	errSentAlready = game.Refuse(game.Conflict, "That form has been sent already. Go back, reload the page and try again.")
)

// An attempt is one arrival of an intention. The first to claim it acts, and the rest get its reply.
type attempt struct {
	app     *app
	request *http.Request
	once    string
	values  hash.Hash
	// streaming is set where the handler reads its file while it acts, so that only the file's end can begin the attempt.
	streaming bool

	// Once it has begun, it has either the claim or the outcome of an earlier attempt.
	claim   *play.Claim
	earlier *play.Settlement

	// became is the player that the browser has just become.
	became string
	// shownAt is where a repeat finds the result of a reply that was no redirect.
	shownAt string
}

type attemptKey struct{}

// attemptOf is nil for a form without the field.
func attemptOf(r *http.Request) *attempt {
	at, _ := r.Context().Value(attemptKey{}).(*attempt)
	return at
}

// onceForm makes the repeats of a parsed form harmless.
func (a *app) onceForm(what *activity, next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !r.PostForm.Has(onceField) {
			return next(w, r)
		}
		return a.attempt(w, r, func(w http.ResponseWriter, r *http.Request) error {
			at := attemptOf(r)
			at.once = r.PostForm.Get(onceField)
			fmt.Fprint(at.values, r.Form.Encode())
			if err := copyAttachments(at.values, r); err != nil {
				return err
			}
			if err := at.begin(); err != nil {
				return err
			}
			// A search is not worth finishing for someone who has left, and until its end it changes nothing.
			if what == hinting {
				return next(w, r)
			}
			// A second tap hangs up on the first, which must not stop between acting and saying so.
			ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), a.timeouts.Reply)
			defer cancel()
			return next(w, r.WithContext(ctx))
		})
	}
}

// onceUpload does the same for a body that is read as a stream. The [upload] gathers its values.
func (a *app) onceUpload(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error { return a.attempt(w, r, next) }
}

func (a *app) attempt(w http.ResponseWriter, r *http.Request, next handler) error {
	at := &attempt{app: a, request: r, values: sha256.New()}
	defer at.settle(w)
	err := next(w, r.WithContext(context.WithValue(r.Context(), attemptKey{}, at)))
	if at.earlier != nil {
		return at.repeatReply(w)
	}
	return err
}

// begin comes once all values are known, and before anything is done. It fails for a repeat.
func (at *attempt) begin() error {
	if at == nil || at.claim != nil || len(at.once) < shortestOnce {
		return nil
	}
	r := at.request
	player := at.app.player(r)
	sender := cmp.Or(player, digest(at.once, networkOf(clientOf(r)).String(), r.UserAgent()))
	// Someone else who sends the same form has an intention of their own.
	shared := digest(r.URL.Path, at.once, string(at.values.Sum(nil)))
	for _, token := range []string{shared, digest(shared, sender)} {
		claim, outcome, err := at.app.play.Claim(r.Context(), token, sender)
		if at.claim = claim; claim != nil || err != nil {
			return err
		}
		if outcome.Sender == sender || player != "" && outcome.Player == player {
			at.earlier = &outcome
			break
		}
	}
	return errRepeat
}

func digest(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// settle keeps a success. After a refusal, the same form may be sent again.
func (at *attempt) settle(w http.ResponseWriter) {
	if at.claim == nil {
		return
	}
	var reply []byte
	if location := cmp.Or(w.Header().Get("Location"), at.shownAt); location != "" {
		kept := http.Header{"Location": {location}, clearSiteData: w.Header()[clearSiteData]}
		for _, cookie := range w.Header()["Set-Cookie"] {
			if !strings.HasPrefix(cookie, at.app.sessions.Cookie.Name+"=") {
				kept.Add("Set-Cookie", strings.TrimSuffix(cookie, "; Secure"))
			}
		}
		reply, _ = json.Marshal(kept) // strings cannot fail
	}
	if err := at.claim.Settle(at.request.Context(), cmp.Or(at.became, at.app.player(at.request)), string(reply)); err != nil {
		at.app.log.Warn("cannot note a form's reply", "error", err)
	}
}

// repeatReply ends where the earlier attempt did. A browser that missed its first cookie gets another for
// the same player, but only until one of them has come back: after that, the page's HTML is no key.
func (at *attempt) repeatReply(w http.ResponseWriter) error {
	var kept http.Header
	if err := json.Unmarshal([]byte(at.earlier.Reply), &kept); err != nil {
		return err
	}
	if at.app.player(at.request) == "" && at.earlier.Player != "" {
		if at.earlier.Arrived {
			return errSentAlready
		}
		if err := at.app.become(w, at.request, at.earlier.Player); err != nil {
			return err
		}
	}
	kept["Set-Cookie"] = append(w.Header()["Set-Cookie"], kept["Set-Cookie"]...)
	maps.Copy(w.Header(), kept)
	w.WriteHeader(http.StatusSeeOther)
	return nil
}
