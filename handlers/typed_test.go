package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestPastedTextIsReadKindlyButIsNeverACommand(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", sokobanRoom)
	v.move(game, "u").ok()
	for _, command := range []string{"pause", "away", "resume", "undo", "redo", "restart"} {
		v.post(game+"/paste", "move", command).refused(http.StatusBadRequest, command)
		v.post(game+"/paste", "move", "restart", "move", command).refused(http.StatusBadRequest, command)
	}
	v.post(game+"/paste", "move", "restart", "move", "rRRx").refused(http.StatusBadRequest, "“x” at character 4")
	for _, loose := range []string{"Solution: r", "ｒ"} {
		v.post(game+"/moves", "move", loose).refused(http.StatusBadRequest, "is not a move")
	}
	if version := v.get(game).board("version"); version != "1" {
		t.Errorf("the refusals left the game at version %s", version)
	}
	if status := v.post(game+"/paste", "move", "restart", "move", "Solution:\r\nｒ２Ｒ").follow().board("status"); status != "solved" {
		t.Errorf("the game is %s", status)
	}

	slide := v.newGame("slide", "start", "123456_78")
	if status := v.post(slide+"/paste", "move", "L", "move", "undo", "move", "Ｌ２\n").follow().board("status"); status != "solved" {
		t.Errorf("the slide is %s", status)
	}
}

func TestARefusedNumberIsNamedAsItsFieldIsLabelled(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "zh-CN"} {
		v := newSite(t).visitor().with("Accept-Language", language)
		for mode, names := range map[string][]string{"spot": {"rows", "cols", "misplaced"}, "jigsaw": {"pieces"}} {
			for _, name := range names {
				label := v.get("/new?picture=garden&mode=" + mode).Find("[name=" + name + "]").Parent().Text()
				v.post("/games", "mode", mode, name, "1x").refused(http.StatusBadRequest, "“"+strings.TrimSpace(label)+"”")
			}
		}
		for _, side := range []string{"left", "right", "top", "bottom"} {
			label := v.get("/new?picture=garden&framing").Find("[name=" + side + "]").Parent().Text()
			v.post("/pictures/garden/frame", side, "1x").refused(http.StatusBadRequest, "“"+strings.TrimSpace(label)+"”")
		}
	}
}
