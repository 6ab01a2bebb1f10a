package handlers_test

import (
	"bytes"
	"crypto/rand"
	"mime/multipart"
	"net/http"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/japanese"

	"pintu/game/play"
	"pintu/handlers"
)

// importForm takes its form as names and values in turn.
func (v *visitor) importForm(fields ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		must(v.t, form.WriteField(fields[i], fields[i+1]))
	}
	must(v.t, form.Close())
	return v.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, "/collections", &body)
}

func inShiftJIS(t *testing.T) string {
	file, err := japanese.ShiftJIS.NewEncoder().String("Title: 倉庫\n\nはじめての倉庫\n#####\n#@$.#\n#####\n\nせまい廊下\n######\n#@ $.#\n######\n")
	must(t, err)
	return file
}

func TestAnImportTakesItsEncodingBeforeOrAfterTheFile(t *testing.T) {
	t.Parallel()
	v, file := newSite(t).visitor(), inShiftJIS(t)
	for _, fields := range [][]string{{"encoding", "Shift_JIS", "levels", file}, {"levels", file, "levels", "", "encoding", "sjis"}} {
		page := v.importForm(fields...).follow()
		page.wantCount("[data-title='せまい廊下']", 1)
		page.wantText("#encoding p", "Japanese (shift_jis)")
	}
	for _, label := range []string{"klingon", "iso-2022-kr"} {
		v.importForm("levels", file, "encoding", label).refused(http.StatusBadRequest, "“"+label+"”")
	}
	v.importForm("levels", twoGoodLevelsAndABadOne, "encoding", "").follow().wantCount("#encoding", 0)
}

func TestTheOwnerChoosesAnotherEncodingAndKeepsTheirRecords(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, stranger := s.visitor(), s.visitor()
	collection := owner.importForm("levels", inShiftJIS(t), "encoding", "koi8-u").location()
	owner.move(owner.newGame("sokoban", "collection", path.Base(collection), "level", "1"), "r").ok()
	owner.newGame("sokoban", "collection", path.Base(collection), "level", "2")
	owner.get(collection).wantCount("#encoding option[value='koi8-u'][selected]", 1)

	seen := stranger.get(collection).ok()
	seen.wantText("#encoding", "koi8-u")
	seen.wantCount("#encoding form", 0)
	stranger.post(collection+"/encoding", "encoding", "gbk").refused(http.StatusForbidden, "Only the player who added")
	owner.post(collection+"/encoding", "encoding", "klingon").refused(http.StatusBadRequest, "“klingon”")
	owner.post(collection+"/encoding", "encoding", "utf-16le").refused(http.StatusBadRequest, "No Sokoban level")

	for _, label := range []string{"utf-8", "shift_jis"} {
		page := owner.post(collection+"/encoding", "encoding", label).follow()
		page.wantCount("#encoding option[value='"+label+"'][selected]", 1)
	}
	page := owner.get(collection)
	page.wantText("h1", "倉庫")
	page.wantCount("[data-level='1'][data-title='はじめての倉庫'][data-solved]", 1)
	owner.get("/games").wantText("main", "せまい廊下")

	spaced := owner.importForm("levels", "#####\n#@$.#\n#####\n\n#######\n#\xa0\xa0@$.#\n#######", "encoding", "latin1").location()
	owner.post(spaced+"/encoding", "encoding", "koi8-r").refused(http.StatusBadRequest, "would change the boards")
	unicode := owner.importLevels("", twoGoodLevelsAndABadOne).location()
	owner.post(unicode+"/encoding", "encoding", "gbk").refused(http.StatusConflict, "was not kept")
}

func TestACollectionSaysUntilWhenItIsKept(t *testing.T) {
	t.Parallel()
	newSite(t).visitor().importLevels("", twoGoodLevelsAndABadOne).follow().wantCount("#kept", 0)

	s := newSite(t, func(c *play.Config, _ *handlers.Config) { c.Keep = 30 * 24 * time.Hour })
	owner := s.visitor()
	collection := owner.importLevels("", twoGoodLevelsAndABadOne).location()
	for v, days := range map[*visitor]int{owner: 400, s.visitor(): 31} {
		said := v.get(collection).Find("#kept time").AttrOr("datetime", "")
		until, err := time.Parse(time.DateOnly, said)
		must(t, err)
		if off := time.Now().AddDate(0, 0, days).Sub(until); off < -time.Hour || off > 26*time.Hour {
			t.Errorf("kept until %s, want %d days", said, days)
		}
	}
	owner.get("/collections/classic").wantCount("#kept", 0)
}

func TestASmallFileOfVastLevelsFitsASmallSite(t *testing.T) {
	t.Parallel()
	v := newSite(t, func(c *play.Config, _ *handlers.Config) { c.MaxStorage = 10_000 }).visitor()
	page := v.importLevels("vast.sok", strings.Repeat("256#|#@$.251-#|253(#254-#|)256#\nSolution: 9(99(55(du)))R\n\n", 30))
	page.follow().wantCount("[data-boxes='1'] a[href$='/solution']", 30)
	v.get(v.newGame("sokoban", "collection", path.Base(page.location()), "level", "30")).ok()
}

func TestDroppingTheCookieBuysNoMoreStorage(t *testing.T) {
	t.Parallel()
	bulky := func() (file string) {
		for range 250 {
			file += "Title: " + rand.Text() + rand.Text() + rand.Text() + "\n#####\n#@$.#\n#####\n\n"
		}
		return file
	}
	for _, limited := range []bool{true, false} {
		s := newSite(t, func(p *play.Config, h *handlers.Config) { p.MaxStorage, h.RateLimit = 200_000, limited })
		player := s.visitor()
		game := player.newGame("sokoban", "start", "#######\n#@ $ .#\n#######")
		var last reply
		for last.status = http.StatusSeeOther; last.status == http.StatusSeeOther; {
			last = s.visitor().importForm("levels", bulky())
		}
		if !limited {
			last.refused(http.StatusRequestEntityTooLarge, "storage is full")
			continue
		}
		waits := func(r reply) {
			t.Helper()
			r.refused(http.StatusTooManyRequests, "its share")
			if wait, _ := strconv.Atoi(r.header.Get("Retry-After")); wait < 60 {
				t.Errorf("%s: Retry-After is %d", r.what, wait)
			}
		}
		waits(last)
		last.wantText("#import-text textarea", "#@$.#")
		player.move(game, "r").ok()
		for last = player.move(game, "4999(lr)"); last.status == http.StatusOK; {
			last = player.move(game, "4999(lr)")
		}
		waits(last)
	}
}
