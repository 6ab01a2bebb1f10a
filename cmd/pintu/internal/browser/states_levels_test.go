package browser

import (
	"net/url"

	"github.com/chromedp/chromedp"
)

const speedTwoFromHome = "mode=slide&speed=on&start=1 2 3/4 5 6/0 7 8"

// saveLevels keeps two levels in a new collection, and gives its path.
func (b *tab) saveLevels() string {
	b.t.Helper()
	for range 2 {
		b.visit("/editor")
		b.loading(func() { b.click("#save") })
	}
	b.waitFor("[data-level='2']")
	return b.path()
}

// timeSolves solves so many deals of 2×2 behind the page's back, by taking the gap round and round.
func (b *tab) timeSolves(count int) {
	b.t.Helper()
	b.visit("/speed")
	eval[bool](b, `(async () => {
		for (let solve = 1; solve <= %s; solve++) {
			const {url} = await fetch("/games", {method: "POST", body: new URLSearchParams("mode=slide&speed=on&rows=2&cols=2")});
			for (const moves of ["move=L&move=U", "move=R&move=D&" + "move=L&move=U&move=R&move=D&".repeat(4)]) {
				await fetch(url + "/moves", {method: "POST", body: new URLSearchParams(moves)});
			}
		}
		return true;
	})()`, count)
}

func levelStates() []state {
	review := func(form, moves string) func(*tab) {
		return func(b *tab) {
			b.newGame(form)
			b.postFromPage("/moves", "move="+moves)
			b.visit(b.path() + "/review")
			b.waitFor("[data-over] [data-mistake]")
		}
	}
	return []state{
		{"review-slide", review("mode=slide&picture=garden&start=1 2 3/4 5 6/0 7 8", "DDLUULD")},
		{"review-sokoban", review("mode=sokoban&start="+corridor, "rdrUl")},
		{"languages", func(b *tab) {
			b.visit("/records")
			b.openDialog("[href^='/language?']")
		}},
		{"editor", func(b *tab) {
			b.visit("/editor?collection=knots&level=1&dead=on")
			b.waitFor("[data-verdict]")
		}},
		{"editor-slip", func(b *tab) {
			b.visit("/editor?start=" + url.QueryEscape("#####\n#@x.#\n#####"))
			b.waitFor("[data-verdict=invalid]")
		}},
		{"collection-edit", func(b *tab) { b.visit(b.saveLevels() + "/edit") }},
		{"level-delete", func(b *tab) {
			b.visit(b.saveLevels() + "/edit")
			b.openDialog(".arranged [href$='/delete']")
		}},
		{"collection-encoding", func(b *tab) {
			b.visit("/collections")
			file := tempFile(b.t, "old.sok", []byte("Title: Entrep\xf4t\n\n"+corridor))
			b.loading(func() { b.do(chromedp.SetUploadFiles(chromedp.CSS("#import-file [type=file]"), []string{file})) })
			b.waitFor("#reread")
		}},
		{"speed-delete", func(b *tab) {
			b.timeSolves(8)
			b.visit("/speed?rows=2&cols=2")
			b.openDialog("#ask-delete")
		}},
		{"speed-times", func(b *tab) {
			b.timeSolves(8)
			b.visit("/speed?rows=2&cols=2")
			b.waitFor("[data-timing]")
		}},
		{"speed-playing", func(b *tab) { b.newGame("mode=slide&speed=on&rows=5&cols=5") }},
		{"speed-won", func(b *tab) {
			b.newGame(speedTwoFromHome)
			b.followHints(2)
			b.visit(b.path())
			b.waitFor("#go-on")
		}},
	}
}
