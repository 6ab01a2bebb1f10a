package handlers_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
)

func TestTheEditorsVerdicts(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, c := range []struct{ level, verdict, words string }{
		{sokobanRoom, "solved", "2 pushes, proven"},
		{"Title: Wide\r\n5#|#@$.#|5#", "solved", "1 push,"},
		{"------\n-@$-.-\n------", "solved", "2 pushes"},
		{"-----\n-@$-#\n-.--#\n-----", "solved", "2 pushes"},
		{"#####\n#$@.#\n#####", "unsolvable", "proven"},
		{"#####\n# $.#\n#####", "invalid", "no keeper"},
		{"######\n#@$$.#\n######", "invalid", "boxes (2) and goals (1)"},
		{"#####\n#@x.#\n#####", "invalid", "“x”"},
		{sokobanRoom + "\n\n" + sokobanRoom, "invalid", "2 levels"},
		{"", "invalid", "No Sokoban level"},
		{strings.Repeat("#", 300) + "\n#@$.#\n#####", "invalid", "larger than"},
	} {
		for _, from := range []*visitor{v, v.htmx()} {
			reply := from.post("/editor/check", "start", c.level).ok()
			reply.wantAttributes("[data-verdict]", "data-verdict", c.verdict)
			reply.wantText("[data-verdict]", c.words)
		}
	}
	v.htmx().post("/editor/check", "start", "#####\n#@$.#\n#####").ok().wantAttributes("#verdict", "data-dead", "6")
}

func TestAPastedSlipOpensInTheEditor(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	const slip = "  #####\n###@$x#\n#######\nTitle: </textarea>"
	editor := v.importLevels("", slip).follow()
	if text := editor.Find("#start").Text(); text != slip || !strings.Contains(editor.alert(), "“x”") {
		t.Errorf("the editor holds %q and says %q", text, editor.alert())
	}
	long := strings.Repeat("; note\n", 1000) + slip
	if text := v.importLevels("", long).want(http.StatusBadRequest).Find("#start").Text(); text != long {
		t.Errorf("the editor holds %d of %d bytes", len(text), len(long))
	}
	v.get("/collections").ok().wantCount("[data-collection]", 5)
}

func TestADraftIsTriedSentOrGivenBack(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	act := func(action, level string) reply {
		return v.post("/editor", "do", action, "start", level, "title", "Shed")
	}
	game := act("try", sokobanRoom).location()
	v.get(game).ok().wantText("title", "Shed")
	copied := v.get("/editor?game=" + path.Base(game)).ok()
	copied.wantText("#start", sokobanRoom)
	copied.wantAttributes("#level-title", "value", "Shed")
	v.site.visitor().get("/editor?game=" + path.Base(game)).want(http.StatusNotFound)

	if race := act("race", sokobanRoom).location(); !strings.HasSuffix(race, "/share") {
		t.Errorf("a race begins at %s", race)
	}
	gift, err := url.Parse(act("gift", sokobanRoom).location())
	must(t, err)
	v.get(v.newGame(gift.Query().Get("mode"), "start", gift.Query().Get("start"))).ok().wantText("title", "Shed")

	for _, action := range []string{"try", "save", "race", "gift"} {
		refusal := act(action, "#####\n# $.#\n#####")
		refusal.refused(http.StatusBadRequest, "no keeper")
		refusal.wantText("#start", "# $.#")
	}
	v.post("/editor", "do", "save", "start", sokobanRoom, "name", " ").refused(http.StatusBadRequest, "a name")
}

func TestEditingACollectionLeavesGamesAndRecordsWithTheirLevels(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	save := func(fields ...string) string {
		list, _, _ := strings.Cut(v.post("/editor", append(fields, "do", "save")...).location(), "#")
		return list
	}
	list := save("start", "#####\n#@$.#\n#####", "title", "Short", "name", "Mine")
	id := path.Base(list)
	save("start", sokobanRoom, "title", "Room", "into", id)
	save("start", "#####\n#.$@#\n#####", "into", id)
	short, room := v.newGame("sokoban", "collection", id, "level", "1"), v.newGame("sokoban", "collection", id, "level", "2")
	v.move(short, "R").ok()

	v.post(list+"/levels/3/move", "place", "2").location()
	v.post(list+"/levels/1/move", "place", "1", "to", "2").location()
	v.post(list+"/title", "title", "<Ours>").location()
	page := v.get(list).ok()
	page.wantText("h1", "<Ours>")
	page.wantAttributes("[data-level]", "data-title", "3", "Short", "Room")
	page.wantAttributes("[data-solved]", "data-title", "Short")
	v.post(short+"/next").follow().wantText("title", "Room")

	save("start", "#####\n#@$.#\n#####", "title", "Brief", "collection", id, "level", "1", "replace", "on")
	save("start", "######\n#@$ .#\n######", "title", "Other", "collection", id, "level", "2", "replace", "on")
	v.move(room, "rRR").ok().wantAttributes("#board", "data-status", "solved")
	v.post(list + "/levels/3/delete").location()
	page = v.get(list).ok()
	page.wantAttributes("[data-level]", "data-title", "Brief", "Other")
	page.wantAttributes("[data-solved]", "data-title", "Brief")
	page.wantText(".of-levels", "1 of 2 solved")
	v.post("/games", "mode", "sokoban", "collection", id, "level", "2").refused(http.StatusNotFound, "no such level")
	v.post(list + "/levels/1/delete").location()
	v.post(list+"/levels/4/delete").refused(http.StatusConflict, "only level")

	other := save("start", sokobanRoom, "name", "Newer")
	v.post(list+"/first").follow().wantAttributes("[data-collection]:nth-child(n+6)", "data-collection", id, path.Base(other))
	s.visitor().post("/editor", "do", "save", "start", sokobanRoom, "into", id).want(http.StatusForbidden)
	s.visitor().get(list+"/edit").ok().wantCount("#rename, [action$=move]", 0)
}

func TestAnExportHasThePlayersBestAndImportsAsItWas(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	list := v.importLevels("three.sok", twoGoodLevelsAndABadOne).location()
	for _, solution := range []string{"RlrR", "RR", "RlrlrR"} {
		v.move(v.newGame("sokoban", "collection", path.Base(list), "level", "3"), solution).ok()
	}
	v.post(list+"/levels/3/move", "place", "1").location()
	file := v.get(list + "/export.sok").ok()
	if !strings.Contains(file.body, "Solution\nRR\n") || strings.Contains(file.body, "Rlr") || !strings.HasPrefix(file.header.Get("Content-Disposition"), "attachment") {
		t.Errorf("the file is %q, as %s", file.body, file.header.Get("Content-Disposition"))
	}
	if strangers := s.visitor().get(list + "/export.sok").ok().body; strings.Contains(strangers, "RR") {
		t.Errorf("a stranger's file is %q", strangers)
	}
	before, after := v.get(list).ok(), v.importLevels("again.sok", file.body).follow()
	after.wantText(".of-levels", "<b>仓库</b>By Ann")
	for _, name := range []string{"data-title", "data-boxes"} {
		after.wantAttributes("[data-level]", name, before.attributes("[data-level]", name)...)
	}
	after.wantAttributes("[data-invalid]", "data-level", "3")
	after.wantCount("[href$='/solution']", 2)
}
