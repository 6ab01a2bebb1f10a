package browser

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"pintu/game"
	"pintu/game/sokoban"

	"pintu/cmd/pintu/internal/harness"
)

func shippedSolution(collection string, level int) game.Move {
	for _, c := range (sokoban.Mode{}).Shipped() {
		if c.ID == collection {
			return c.Levels[level-1].Solution
		}
	}
	return ""
}

// predicted describes the board and the bar as the page shows them. served does the same from a reply.
var predicted = `(async () => {
	const { match, sure } = ` + scriptAt("table/foresight.js") + `.seen(), { position } = match.top;
	const places = position.cells ?? (position.crates
		? [...position.crates].sort((a, b) => a[1].dataset.box - b[1].dataset.box).map(([cell]) => cell).concat(position.keeper)
		: position.map((cluster, piece) => {
			const group = document.getElementById("t" + piece).parentElement;
			const [, x, y] = /(-?\d+)%, (-?\d+)%/.exec(group.style.transform);
			return [group.id, cluster.turn, cluster.tray, cluster.tray ? "" : x + "," + y].join("/");
		}));
	const bar = [...document.querySelectorAll("[data-tally]")].map(tally => tally.textContent);
	const share = document.querySelector("#status .progress").style.getPropertyValue("--share");
	return sure ? [...places, ...bar, share, match.solved ? "solved" : table.dataset.state].join(" ") : "unsure";
})()`

func served(reply *goquery.Document) string {
	var words []string
	for tile := range reply.Find("[data-tile]").Length() {
		piece := reply.Find(tileNumber(tile))
		if group := piece.ParentFiltered(".group"); group.Length() > 0 {
			tray, offset := group.AttrOr("data-tray", "0"), group.AttrOr("data-offset", "")
			if tray != "0" {
				offset = ""
			}
			words = append(words, strings.Join([]string{group.AttrOr("id", ""), group.AttrOr("data-turn", "0"), tray, offset}, "/"))
		} else {
			words = append(words, piece.AttrOr("data-cell", ""))
		}
	}
	for _, piece := range reply.Find("[data-box], [data-player]").EachIter() {
		words = append(words, piece.AttrOr("data-cell", ""))
	}
	for _, tally := range reply.Find("[data-tally]").EachIter() {
		words = append(words, tally.Text())
	}
	share := strings.Trim(strings.TrimPrefix(reply.Find("#status .progress").AttrOr("style", ""), "--share:"), ";")
	return strings.Join(append(words, share, reply.Find("#board").AttrOr("data-status", "")), " ")
}

// A mover makes up a move of the kinds that a page sends, legal or not.
type mover func(chance *rand.Rand, board *goquery.Document, rows, cols int) string

func anyDrop(chance *rand.Rand, board *goquery.Document, rows, cols int) string {
	piece, near := chance.IntN(rows*cols), func() int { return chance.IntN(70) - 35 }
	x, y := piece%cols*100, piece/cols*100
	switch chance.IntN(18) {
	case 12, 13, 14:
		return fmt.Sprintf("%d^%d%s", piece, 1+chance.IntN(3), []string{"", "", "-7"}[chance.IntN(3)])
	case 15:
		return fmt.Sprintf("%d,%d>%d", piece, chance.IntN(rows*cols), 1+chance.IntN(2))
	case 16:
		return fmt.Sprintf("%d,%d@%d,%d", piece, chance.IntN(rows*cols), x*chance.IntN(4), y)
	case 17:
		return fmt.Sprintf("%d-7", piece)
	case 0:
		return fmt.Sprintf("%d-%d", piece, chance.IntN(rows*cols))
	case 1:
		return fmt.Sprintf("%d@%d,%d", piece, x+near(), y+near())
	case 2, 3:
		return fmt.Sprintf("%d@%d,%d", piece, chance.IntN(3000)-1000, chance.IntN(3000)-1000)
	}
	// About where it would fit a neighbour.
	var dx, dy int
	neighbour := min(max(piece+[]int{-1, 1, -cols, cols}[chance.IntN(4)], 0), rows*cols-1)
	_, _ = fmt.Sscanf(board.Find(tileNumber(neighbour)).Parent().AttrOr("data-offset", ""), "%d,%d", &dx, &dy)
	return fmt.Sprintf("%d@%d,%d", piece, x+dx+near(), y+dy+near())
}

func anyPush(chance *rand.Rand, board *goquery.Document, rows, cols int) string {
	boxes := board.Find("[data-box]")
	switch chance.IntN(4) {
	case 0:
		return string("lurd"[chance.IntN(4)])
	case 1:
		return strconv.Itoa(chance.IntN(rows * cols))
	}
	return fmt.Sprintf("%s-%d", boxes.Eq(chance.IntN(boxes.Length())).AttrOr("data-cell", ""), chance.IntN(rows*cols))
}

const openYard = "#########\n#   .   #\n# $ # $ #\n#  @    #\n# #  $  #\n#.     .#\n#########"

func TestEachModesPredictionAgreesWithTheRules(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t, "-rate-limit=false")
	anyCell := func(chance *rand.Rand, _ *goquery.Document, rows, cols int) string {
		return strconv.Itoa(chance.IntN(rows * cols))
	}
	for form, move := range map[string]mover{
		"mode=swap&picture=garden&rows=3&cols=4": func(chance *rand.Rand, _ *goquery.Document, rows, cols int) string {
			return fmt.Sprintf("%d-%d", chance.IntN(rows*cols), chance.IntN(rows*cols))
		},
		"mode=slide&picture=garden&rows=3&cols=4": func(chance *rand.Rand, board *goquery.Document, rows, cols int) string {
			return []string{"U", "D", "L", "R", anyCell(chance, board, rows, cols), anyCell(chance, board, rows, cols)}[chance.IntN(6)]
		},
		"mode=spot&picture=garden&rows=6&cols=10&misplaced=30": anyCell,
		"mode=jigsaw&picture=garden&pieces=24":                 anyDrop,
		"mode=jigsaw&picture=reef&pieces=12&rotate=on":         anyDrop,
		"mode=sokoban&start=" + url.QueryEscape(openYard):      anyPush,
	} {
		t.Run(form[5:9], func(t *testing.T) {
			// The line swallows the page's moves, and a script plays the same ones on the server.
			l := newLine(t, s)
			b := browserOn(t, l, desktop)
			b.prefer("prefers-reduced-motion", "reduce")
			b.newGame(form)
			game, player := b.path(), b.asScript(s)
			l.set(lineDown)
			rows, _ := strconv.Atoi(b.board("rows"))
			cols, _ := strconv.Atoi(b.board("cols"))
			chance, board, boards := rand.New(rand.NewPCG(1, 2)), player.Get(game), map[string]bool{}
			var played []string
			for range 200 {
				next := move(chance, board, rows, cols)
				if board.Find("#board[data-status=paused]").Length() > 0 {
					next = "resume"
				} else if roll := chance.IntN(60); roll < 14 {
					next = strings.Fields("undo undo undo undo undo undo undo undo redo redo redo redo restart pause")[roll]
				}
				played = append(played, next)
				eval[bool](b, `(async () => `+scriptAt("table/queue.js")+`.send(%s) ?? true)()`, next)
				board = player.Post(game+"/moves", "move="+url.QueryEscape(next))
				if got, want := eval[string](b, predicted), served(board); got != want {
					t.Fatalf("after %v\nthe page shows %s\nthe rules give %s", played, got, want)
				}
				boards[served(board)] = true
			}
			if len(boards) < 20 {
				t.Errorf("only %d boards were compared", len(boards))
			}
		})
	}
}
