package browser

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// A state is a page, or a moment on one, that a player can come to. reach begins in a browser with no cookies.
type state struct {
	name  string
	reach func(b *tab)
}

// modeGames has each mode at its default size, and so small that hints soon solve it.
var modeGames = []struct{ mode, usual, small string }{
	{"swap", "mode=swap&picture=harbour", "mode=swap&picture=harbour&rows=2&cols=2"},
	{"slide", "mode=slide&picture=lanterns", "mode=slide&picture=lanterns&start=1 2 3/0 4 5/7 8 6"},
	{"spot", "mode=spot&picture=balloons", "mode=spot&picture=balloons&rows=4&cols=5&misplaced=2"},
	{"jigsaw", "mode=jigsaw&picture=reef", "mode=jigsaw&picture=reef&pieces=6"},
	{"sokoban", "mode=sokoban", "mode=sokoban&start=" + corridor},
}

const corridor = "#######\n#     #\n#@ $ .#\n#     #\n#######"

func allStates() []state {
	return slices.Concat(
		pageStates(), modeStates(), tableStates(), sharingStates(), setStates(), endingStates(), levelStates(), jigsawStates(),
		libraryStates(), giftStates(), lessonStates(), playerStates(), entranceStates(),
	)
}

func visiting(path string) func(*tab) { return func(b *tab) { b.visit(path) } }

func refused(path string) func(*tab) {
	return func(b *tab) {
		b.visit(path)
		b.waitFor("[role=alert]")
	}
}

func pageStates() []state {
	return []state{
		{"home", visiting("/")},
		{"home-returning", func(b *tab) {
			for _, game := range modeGames[2:] {
				b.newGame(game.usual)
				b.followHints(1)
			}
			b.visit("/")
			b.waitFor(".listing")
		}},
		{"home-bad-file", func(b *tab) {
			b.visit("/")
			b.choose(tempFile(b.t, "notes.jpg", []byte("This is no picture.")))
			b.waitFor("#upload-problem")
		}},
		{"home-sending", func(b *tab) {
			b.visit("/")
			eval[bool](b, `XMLHttpRequest.prototype.send = () => {}, true`)
			b.choose(photoFile(b.t))
			b.waitFor("#upload-cancel")
		}},
		{"setup-swap", func(b *tab) { b.uploadPhoto() }},
		{"setup-slide", visiting("/new?picture=forest&mode=slide&start=1 2 3/4 5 6/8 7 0")},
		{"setup-spot", visiting("/new?picture=forest&mode=spot")},
		{"setup-jigsaw", visiting("/new?picture=forest&mode=jigsaw")},
		{"framing", func(b *tab) { b.visit("/new?framing&picture=" + b.uploadPhoto()) }},
		{"framing-refused", func(b *tab) {
			b.visit("/new?framing&picture=forest")
			b.fill("[name=left]", "wide")
			b.loading(func() { b.click("#begin") })
			b.waitFor("#trim-fault")
		}},
		{"pictures-none", visiting("/pictures")},
		{"pictures", func(b *tab) {
			b.uploadPhoto()
			b.visit("/pictures")
		}},
		{"pictures-delete", func(b *tab) {
			b.uploadPhoto()
			b.visit("/pictures")
			b.openDialog("[href$='/delete']")
		}},
		{"collections", visiting("/collections")},
		{"collection", visiting("/collections/classic")},
		{"collection-own", func(b *tab) {
			b.visit("/collections")
			b.fill("#import-text textarea", "Title: "+strings.Repeat("Warehouse", 8)+"\n\n"+corridor+"\n\n####\n#$.#\n####")
			b.loading(func() { b.click("#import-text button") })
		}},
		{"keys-page", visiting("/keys?mode=jigsaw")},
		{"no-page", refused("/nowhere")},
		{"no-game", refused("/games/someone-elses")},
	}
}

func modeStates() []state {
	var states []state
	for _, game := range modeGames {
		states = append(states,
			state{game.mode, func(b *tab) { b.newGame(game.usual) }},
			state{game.mode + "-hint", func(b *tab) {
				b.newGame(game.usual)
				b.click("#ask-hint")
				b.waitFor("#remark .note")
			}},
			state{game.mode + "-solved", func(b *tab) { b.solve(game.small) }},
		)
	}
	return states
}

func tableStates() []state {
	onTable := func(game string, act func(b *tab)) func(*tab) {
		return func(b *tab) {
			b.newGame(game)
			act(b)
		}
	}
	const tiles = "mode=slide&picture=garden"
	return []state{
		{"own-photo", func(b *tab) { b.newGame("mode=swap&rows=4&cols=3&picture=" + b.uploadPhoto()) }},
		{"menu", onTable("mode=jigsaw&picture=reef", func(b *tab) { b.click(".menu summary") })},
		{"menu-speed", onTable(speedTwoFromHome, func(b *tab) { b.click(".menu summary") })},
		{"menu-sokoban", onTable("mode=sokoban", func(b *tab) { b.click(".menu summary") })},
		{"keys", onTable(tiles, func(b *tab) { b.openDialog("#show-keys") })},
		{"paused", onTable(tiles, func(b *tab) {
			b.followHints(1)
			b.visit(b.path())
			b.click("#do-pause")
			b.waitFor("#do-resume")
		})},
		{"shuffle", onTable(tiles, func(b *tab) { b.openDialog("#ask-shuffle") })},
		{"swap-large", onTable("mode=swap&picture=forest&rows=12&cols=12", func(*tab) {})},
		{"offline", onTable(tiles, func(b *tab) {
			eval[bool](b, `dispatchEvent(new Event("offline"))`)
			b.waitFor("#offline")
		})},
		{"last-level", func(b *tab) {
			b.solve(twoSlidesFromHome)
			b.visit(b.path() + "/finish")
			b.waitFor(".sheet")
		}},
		{"sokoban-large", onTable("mode=sokoban&collection=classic&level=2", func(*tab) {})},
		{"sokoban-stuck", onTable("mode=sokoban&start="+corridor, func(b *tab) {
			b.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp")
			b.waitFor("#lost")
			b.click("#ask-hint")
			b.waitFor("#remark .note")
		})},
		{"sokoban-moves", onTable("mode=sokoban&start="+corridor, func(b *tab) {
			b.press("ArrowRight")
			b.waitBoard("moves", 1)
			b.openDialog("#show-moves")
		})},
		{"sokoban-around", onTable("mode=sokoban", func(b *tab) { b.openDialog("#show-surroundings") })},
	}
}

// click presses a control wherever it is, as a key's shortcut does.
func (b *tab) click(selector string) {
	b.t.Helper()
	eval[bool](b, `document.querySelector(%s).click(), true`, selector)
}

func (b *tab) openDialog(link string) {
	b.t.Helper()
	b.click(link)
	b.waitFor("dialog[open]")
}

// followHints plays at most this many hints behind the page's back.
func (b *tab) followHints(most int) {
	b.t.Helper()
	eval[bool](b, `(async () => {
		const post = async (path, fields) => {
			const reply = await fetch(location.pathname + path, {method: "POST", headers: {"HX-Request": "true"}, body: new URLSearchParams(fields)});
			return reply.text();
		};
		for (let left = %s; left > 0; left--) {
			const [, move] = (await post("/hint")).match(/data-hint="(.*?)"/);
			if ((await post("/moves", {move})).includes('data-status="solved"')) break;
		}
		return true;
	})()`, most)
}

func (b *tab) solve(game string) {
	b.t.Helper()
	b.newGame(game)
	b.finish()
}

// finish solves the game on the screen, and waits for its result.
func (b *tab) finish() {
	b.t.Helper()
	b.followHints(50)
	b.visit(b.path())
	b.waitFor(".result")
	b.waitUntil(`!document.querySelector(".result [hx-trigger=load]")`)
}

// photoFile is an upright photo: a real one where the corpus is at hand.
func photoFile(t testing.TB) string {
	if corpus := os.Getenv("PINTU_CORPUS"); corpus != "" {
		return filepath.Join(corpus, "pictures", "dog_exif_extended_xmp_icc.jpg")
	}
	photo := image.NewRGBA(image.Rect(0, 0, 600, 800))
	for i := range 600 * 800 {
		x, y := i%600, i/600
		photo.Set(x, y, color.RGBA{R: uint8(x * 255 / 600), G: uint8(y * 255 / 800), B: uint8(x ^ y), A: 255})
	}
	var file bytes.Buffer
	harness.Must(t, png.Encode(&file, photo))
	return tempFile(t, "photo.png", file.Bytes())
}

func (b *tab) uploadPhoto() (id string) {
	b.t.Helper()
	b.visit("/")
	b.choose(photoFile(b.t))
	return b.setupPicture()
}
