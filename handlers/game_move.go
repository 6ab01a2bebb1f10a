package handlers

import (
	"cmp"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"pintu/game"
	"pintu/game/play"
)

func (a *app) gameMove(w http.ResponseWriter, r *http.Request) error {
	// Without JavaScript, picking a tile up is a post too, since the board is one form.
	if r.Form.Has("select") && !r.Form.Has("move") {
		table, err := a.play.Table(r.Context(), a.actor(r))
		if err != nil {
			return err
		}
		return a.showTable(w, r, table)
	}
	return a.move(w, r, play.Moves{})
}

func (a *app) gamePaste(w http.ResponseWriter, r *http.Request) error {
	return a.move(w, r, play.Moves{Pasted: true})
}

func (a *app) move(w http.ResponseWriter, r *http.Request, m play.Moves) (err error) {
	m.Actor, m.Client = a.actor(r), r.FormValue("client")
	for _, move := range r.Form["move"] {
		m.Moves = append(m.Moves, game.Move(move))
	}
	if m.Ages, err = agesOf(r.Form["ago"]); err != nil {
		return err
	}
	if sent, err := strconv.ParseInt(r.FormValue("sent"), 10, 64); err == nil {
		m.Sent = time.UnixMilli(sent)
	}
	const mostSeen = 16
	m.Seen = r.Form["seen"][:min(len(r.Form["seen"]), mostSeen)]
	numbers := game.Fields{"seq": r.FormValue("seq"), "version": r.FormValue("version")}
	if m.Version, err = numbers.Int("version", play.NoVersion, 0, math.MaxInt32); err != nil {
		return err
	}
	seq, err := numbers.Int("seq", 0, 1, math.MaxInt32)
	if err != nil {
		return err
	}
	if m.Client != "" {
		m.Seq = int64(seq)
	}
	table, err := a.play.Move(r.Context(), m)
	if err != nil {
		return err
	}
	// A move that waited was made on an older board than the screen shows by now.
	if r.Form.Has("shown") {
		table.BuildOn(number(r, "shown", play.NoVersion))
	}
	return a.showTable(w, r, table)
}

func agesOf(texts []string) ([]time.Duration, error) {
	// Older than any game, and within a Duration.
	const oldest = 100 * 365 * 24 * 3600 * 1000
	var ages []time.Duration
	for _, text := range texts {
		ms, err := strconv.ParseFloat(cmp.Or(text, "0"), 64)
		if isAge := ms >= 0; err != nil || !isAge {
			return nil, game.Refuse(game.Invalid, "“ago” must be a number of milliseconds, not “%s”.", game.Excerpt(text))
		}
		ages = append(ages, time.Duration(min(ms, oldest))*time.Millisecond)
	}
	return ages, nil
}

func (a *app) gameHold(w http.ResponseWriter, r *http.Request) error {
	var tiles []int
	for text := range strings.SplitSeq(r.FormValue("tile"), ",") {
		if tile, ok := game.ReadNumber(text); ok {
			tiles = append(tiles, tile)
		}
	}
	if err := a.play.HoldAll(r.Context(), a.actor(r), tiles); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
