package handlers_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pintu/game"
)

const twoGoodLevelsAndABadOne = `Title: <b>仓库</b>
Author: Ann

#####
#@$.#
#####
Title: "One" & <i>only</i>
Author: Bo

Solution
R

#####
# $.#
#####

########
#@$ .#*#
########
`

func (v *visitor) importLevels(name, file string) reply {
	v.t.Helper()
	return v.upload("/collections", "levels", name, []byte(file))
}

func (r reply) wantText(selector, words string) {
	r.from.t.Helper()
	if text := r.Find(selector).Text(); !strings.Contains(text, words) {
		r.from.t.Errorf("%s: %s says %q, want %q in it", r.what, selector, text, words)
	}
}

func (r reply) wantCount(selector string, count int) {
	r.from.t.Helper()
	if got := r.Find(selector).Length(); got != count {
		r.from.t.Errorf("%s: %d of %s, want %d", r.what, got, selector, count)
	}
}

func TestCollectionListsEveryLevel(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	// A part with no file name is pasted text.
	for _, name := range []string{"levels.sok", ""} {
		page := v.importLevels(name, twoGoodLevelsAndABadOne).follow()
		page.wantText("h1", "<b>仓库</b>")
		page.wantCount("[data-level]", 3)
		page.wantCount(`[data-level="1"][data-boxes="1"][data-title='"One" & <i>only</i>'] button`, 1)
		page.wantText("[data-level='1']", "By Bo")
		page.wantCount("a[href$='/levels/1/solution']", 1)
		page.wantCount("a[href$='/solution']", 1)
		page.wantText("[data-level='2']", "Board at line 13: The level has no keeper.")
		page.wantCount("[data-level='2'] button", 0)
		page.wantCount("[data-level='3'][data-title='3'][data-boxes='2']", 1)
		for _, image := range page.Find("[data-level] img").EachIter() {
			if thumb := v.get(image.AttrOr("src", "")).ok(); thumb.header.Get("Content-Type") != "image/svg+xml" || !strings.HasPrefix(thumb.body, "<svg xmlns") {
				t.Errorf("%s is no SVG: %.40q", thumb.what, thumb.body)
			}
		}
	}
}

func TestCollectionShowsProgress(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	collection := v.importLevels("", twoGoodLevelsAndABadOne).location()
	id := filepath.Base(collection)
	v.move(v.newGame("sokoban", "collection", id, "level", "1"), "r").ok()
	page := v.get(collection).ok()
	page.wantText("[data-level='1'][data-solved]", "Fewest moves: 1.")
	page.wantCount("#play-next[value='3']", 1)

	v.post(v.newGame("sokoban", "collection", id, "level", "3")+"/paste", "move", "RR").location()
	page = v.get(collection).ok()
	page.wantText("[data-level='3'][data-solved]", "Solved with help")
	page.wantCount("#play-next", 0)
	v.get("/collections").ok().wantText("[data-collection='"+id+"']", "2 of 2 solved")
}

func TestCollectionIsDeletedOnlyByItsOwner(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, stranger := s.visitor(), s.visitor()
	collection := owner.importLevels("", "#####\n#@$.#\n#####").location()
	begun := owner.newGame("sokoban", "collection", filepath.Base(collection))
	stranger.easyGame()

	stranger.get(collection).ok().wantCount("#ask-delete", 0)
	stranger.get(collection+"/delete").refused(http.StatusForbidden, "Only the player who added")
	stranger.post(collection+"/delete").refused(http.StatusNotFound, "not here")
	owner.post("/collections/classic/delete").refused(http.StatusNotFound, "not here")

	owner.get(collection+"/delete").ok().wantText("main", "Pasted levels")
	owner.post(collection+"/delete").follow().wantCount("a[href='"+collection+"']", 0)
	owner.get(collection).refused(http.StatusNotFound, "not here")
	owner.get(begun).ok()
	for _, missing := range []string{collection + "/levels/1", "/collections/classic/levels/3", "/collections/classic/levels/0", "/collections/classic/levels/x"} {
		owner.get(missing + "/thumb").want(http.StatusNotFound)
	}
}

func TestImportSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	v.importLevels("", " \r\n").refused(http.StatusBadRequest, "No levels arrived")
	v.post("/collections", "other", "x").refused(http.StatusBadRequest, "No levels arrived")
	v.importLevels("big.sok", strings.Repeat("\n", game.MaxLevelFileBytes+1)).refused(http.StatusRequestEntityTooLarge, "10 MB")

	page := v.importLevels("", "only </textarea> words")
	page.refused(http.StatusBadRequest, "level")
	page.wantText("#import-text textarea", "only </textarea> words")
}

// A browser sends pasted text as UTF-8, whatever encoding the text itself declares.
func TestPastedXMLKeepsItsTitles(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, encoding := range []string{"ISO-8859-1", "GBK", "UTF-16"} {
		v.importLevels("", `<?xml version="1.0" encoding="`+encoding+`"?><SokobanLevels><LevelCollection>
			<Level Id="Café 仓库"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`).
			follow().wantCount("[data-title='Café 仓库']", 1)
	}
}

func TestCorpusImportsThroughHTTP(t *testing.T) {
	t.Parallel()
	if os.Getenv("PINTU_CORPUS") == "" {
		t.Skip("PINTU_CORPUS is not set")
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(os.Getenv("PINTU_CORPUS"), "sokoban", name))
		must(t, err)
		return data
	}
	manifest := csv.NewReader(bytes.NewReader(read("MANIFEST.tsv")))
	manifest.Comma, manifest.LazyQuotes = '\t', true
	rows, err := manifest.ReadAll()
	must(t, err)
	s := newSite(t)
	for _, row := range rows[1:] {
		levels, boxes := s.visitor().upload("/collections", "levels", row[0], read(row[0])).follow().Find("[data-level]"), 0
		for _, level := range levels.EachIter() {
			count, err := strconv.Atoi(level.AttrOr("data-boxes", ""))
			must(t, err)
			boxes += count
		}
		got := fmt.Sprintf("%d|%s|%d", levels.Length(), levels.AttrOr("data-title", ""), boxes)
		if want := strings.Join(row[5:], "|"); got != want {
			t.Errorf("%s: levels, first title and boxes are %s, want %s", row[0], got, want)
		}
	}
}
