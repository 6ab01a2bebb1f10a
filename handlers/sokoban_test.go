package handlers_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
)

// In this room of 7 columns, the keeper is in cell 15, the box in 17 and the goal in 19.
const sokobanRoom = "#######\n#     #\n#@ $ .#\n#######"

// vastWarehouse is 200×200 with 10,977 boxes. The keeper can walk right, and then push a box right.
func vastWarehouse() string {
	wall := strings.Repeat("#", 200) + "\n"
	aisle := "#" + strings.Repeat(" ", 198) + "#\n"
	racks := "# " + strings.Repeat(" $.*$.*", 28) + " #\n"
	return wall + "#@ $" + strings.Repeat(" ", 194) + ".#\n" + aisle + strings.Repeat(racks+aisle, 98) + wall
}

func TestSokobanBoardMarkup(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", sokobanRoom+"\nTitle: <Shed>")
	page := v.get(game).ok()
	page.wantText("title", "<Shed>")
	page.wantCount("#ground .wall", 1)
	page.wantCount("#board [data-player][data-cell='15']", 1)
	page.wantCount("#board [data-box][data-cell='17']", 1)

	moved := v.move(game, "urrrdL").ok()
	moved.wantCount("[data-player][data-cell='17'][data-facing=left]", 1)
	moved.wantCount(".wall, [data-stuck], [data-lost]", 0)
	moved.wantText("#said", "Keeper to row 3, column 4. Box to row 3, column 3.")
	moved.wantCount("[data-pushes='1']", 1)
	v.move(game, "L").ok().wantCount("[data-lost] [data-box][data-cell='15'][data-stuck]", 1)

	v.move(game, "restart").ok()
	hint := v.htmx().post(game + "/hint").ok()
	hint.wantCount("[data-hint='17-18'] [data-box-cell='17']", 1)
	hint.wantText("#remark", "Push the marked box right, from row 3, column 4.")
	v.get(game+"?hint=u").ok().wantText("#remark", "Walk to row 2, column 2.")
}

func TestSokobanWallsJoinUp(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for level, outlines := range map[string]int{
		"@$.#":                1,
		sokobanRoom:           2,
		" ### \n#@$.#\n ### ": 4,
		"#######\n#@$.  #\n# # # #\n#     #\n#######": 4,
	} {
		path := v.get(v.newGame("sokoban", "start", "Title: T\n\n"+level)).ok().Find(".wall").AttrOr("d", "")
		if got := strings.Count(path, "z"); got != outlines {
			t.Errorf("%q has %d outlines, want %d", level, got, outlines)
		}
	}
}

func TestSokobanSendsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", vastWarehouse())
	v.get(game).ok().wantCount("[data-box]", 1+98*28*4)
	for version, step := range []struct {
		move  string
		boxes int
	}{{"r", 0}, {"r", 1}, {"undo", 1}} {
		reply := v.htmx().post(game+"/moves", "move", step.move, "version", fmt.Sprint(version)).ok()
		reply.wantCount("[data-partial] [data-box]", step.boxes)
		reply.wantCount("[data-player]", 1)
		if len(reply.body) >= 4000 {
			t.Errorf("the reply to %s has %d bytes", step.move, len(reply.body))
		}
	}
}

func TestSokobanResendsABoxThatAnotherFreezes(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	wall := strings.Repeat("#", 120) + "\n"
	game := v.newGame("sokoban", "start", wall+"#@$ $ .. #\n#        #\n"+wall)
	v.htmx().post(game+"/moves", "move", "R", "version", "0").ok().wantCount("[data-partial] [data-stuck]", 2)
	undone := v.htmx().post(game+"/moves", "move", "undo", "version", "1").ok()
	undone.wantCount("[data-partial] [data-box]", 2)
	undone.wantCount("[data-stuck], [data-lost]", 0)
}

func TestSokobanAsides(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	game := v.newGame("sokoban", "start", sokobanRoom)
	for box, want := range map[string]string{"17": "15 16 18 19", "16": "", "-5": "", "99999": "", "x": ""} {
		if got := strings.TrimSpace(v.htmx().get(game + "/about/destinations?select=" + box).ok().body); got != want {
			t.Errorf("the box in %s can go to %q, want %q", box, got, want)
		}
	}
	v.move(game, "u", "restart", "17-18", "u", "undo").ok()
	if lurd := v.get(game + "/about/moves").ok().Find("#lurd").Text(); lurd != "rR" {
		t.Errorf("the moves are %q, want rR", lurd)
	}
	v.get(game+"/about/surroundings").ok().wantText("#surroundings", "Right: a box.")

	watcher := s.visitor()
	watcher.post(v.link(game, "watch")).location()
	watcher.get(game+"/about/moves").ok().wantCount("#paste", 0)
	watcher.get(game).ok().wantCount("#pad, #lost button", 0)
	s.visitor().get(game + "/about/moves").want(http.StatusNotFound)
	v.get(game + "/about/other").want(http.StatusNotFound)
	v.get(v.easyGame() + "/about/moves").want(http.StatusNotFound)
}

// BenchmarkLevelImport posts 2,000 levels of 19×11, and fetches their list.
func BenchmarkLevelImport(b *testing.B) {
	var file strings.Builder
	wall, aisle := strings.Repeat("#", 19)+"\n", "#"+strings.Repeat(" ", 17)+"#\n"
	for n := range 2000 {
		keeper := "#" + strings.Repeat(" ", n%17) + "@" + strings.Repeat(" ", 16-n%17) + "#\n"
		fmt.Fprintf(&file, "%s%s%s%sTitle: Room %d\nAuthor: Pintu\n\n", wall, keeper, strings.Repeat("# $ . ## $ .  * # #\n"+aisle, 4), wall, n)
	}
	v := newSite(b).visitor()
	var size int64
	for b.Loop() {
		list, err := v.client.Get(v.url + v.importLevels("many.sok", file.String()).location())
		must(b, err)
		size, err = io.Copy(io.Discard, list.Body)
		must(b, err)
		must(b, list.Body.Close())
	}
	b.ReportMetric(float64(size), "B/page")
}

// BenchmarkSokobanStep pushes a box and takes that back, a request at a time, on a 200×200 level.
// The time includes the client, the loopback and the commit.
func BenchmarkSokobanStep(b *testing.B) {
	v := newSite(b).visitor().htmx()
	game := v.newGame("sokoban", "start", vastWarehouse())
	version, largest := v.move(game, "r").ok().board("version"), 0
	for i := 0; b.Loop(); i++ {
		reply := v.post(game+"/moves", "move", []string{"R", "undo"}[i%2], "version", version).ok()
		version, largest = reply.board("version"), max(largest, len(reply.body))
	}
	b.ReportMetric(float64(largest), "B/reply")
}
