package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"pintu/game"
	"pintu/game/play"
)

// maxFormBytes fits the largest level, or the most moves, that a form may hold.
const maxFormBytes = 1 << 20

// withForm parses a post's fields, however they are encoded, within a limit.
func withForm(next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		err := r.ParseForm()
		if err == nil && strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			err = r.ParseMultipartForm(maxFormBytes)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return game.Refuse(game.TooLarge, "That form holds more than %d MB. Send less at once.", maxFormBytes>>20)
		}
		// Only moves come in such numbers. net/url has no type for this error.
		if err != nil && strings.Contains(err.Error(), "parameters exceeded limit") {
			return game.TooManySteps()
		}
		if err != nil {
			return errUnreadable
		}
		return next(w, r)
	}
}

var errUnreadable = game.Refuse(game.Invalid, "The form did not arrive whole. Please send it again.")

// fieldsOf takes each field's first value.
func fieldsOf(values url.Values) game.Fields {
	fields := game.Fields{}
	for name := range values {
		fields[name] = values.Get(name)
	}
	return fields
}

// number reads a field that only adjusts a view, so that a bad value can mean the default.
func number(r *http.Request, name string, fallback int) int {
	if n, err := strconv.Atoi(r.FormValue(name)); err == nil {
		return n
	}
	return fallback
}

// actor is the player who asks, and the game in the path.
func (a *app) actor(r *http.Request) play.Actor {
	return play.Actor{Player: a.player(r), Game: chi.URLParam(r, "id")}
}

var windowSize = regexp.MustCompile(`\b([1-9]\d{2,3})x([1-9]\d{2,3})\b`)

// screenOf believes what the page measured. Failing that, a phone is taken to be held upright.
func screenOf(r *http.Request) game.Screen {
	said := strings.Fields(r.FormValue("screen"))
	small := slices.Contains(said, "small") || r.Header.Get("Sec-Ch-Ua-Mobile") == "?1" ||
		strings.Contains(r.UserAgent(), "Mobile") && !strings.Contains(r.UserAgent(), "iPad")
	screen := game.Screen{Small: small, Upright: slices.Contains(said, "upright") || small && !slices.Contains(said, "wide")}
	if size := windowSize.FindStringSubmatch(r.FormValue("screen")); size != nil {
		screen.Width, _ = strconv.Atoi(size[1])
		screen.Height, _ = strconv.Atoi(size[2])
		screen.Upright = screen.Width < screen.Height
	}
	return screen
}
