package browser

import (
	"strings"

	"pintu/cmd/pintu/internal/harness"
)

// send posts a form from the page, and opens what it leads to.
func (b *tab) send(path, form string) {
	b.t.Helper()
	b.visit(eval[string](b, `fetch(%s, {method: "POST", body: new URLSearchParams(%s)}).then(reply => reply.url)`, path, form))
}

func (b *tab) challenge() string {
	return eval[string](b, `document.querySelector("a[data-link=challenge]").pathname`)
}

// openCard solves the gift on the screen.
func (b *tab) openCard() {
	b.t.Helper()
	b.followHints(50)
	b.visit(b.path())
	b.waitFor("#greeting")
}

const album = "pieces=6&to=Nana&name=Mei&picture=reef&message=Happy birthday, Nana!&picture=forest&message=And many more."

func (b *tab) receive(gift string) {
	b.acceptInvitation(harness.NewScript(b.t, b.url).Post("/gifts", gift).Find("[data-link]").AttrOr("href", ""), "")
}

func giftStates() []state {
	return []state{
		{"gift-form", func(b *tab) {
			b.visit("/gifts/new?picture=reef&picture=forest")
			b.click("#more-choices summary")
		}},
		{"gift-table", func(b *tab) { b.receive(album) }},
		{"gift-crop", func(b *tab) {
			b.visit("/gifts/new?picture=reef")
			b.loading(func() { b.click("[data-crop]") })
			b.waitFor("#framing")
		}},
		{"gift-level", visiting("/gifts/new?mode=sokoban&collection=knots&level=1")},
		{"gift-turning", func(b *tab) { b.receive("pieces=6&rotate=on") }},
		{"gift-reveal", func(b *tab) {
			b.receive(album)
			b.openDialog("#just-show")
		}},
		{"gift-shown", func(b *tab) {
			b.receive(album)
			b.send(b.path()+"/reveal", "")
			b.waitFor("#greeting #go-on")
		}},
		{"gift-help", func(b *tab) {
			b.receive("effort=medium")
			b.click("#help")
		}},
		{"gift-stalled", func(b *tab) {
			b.receive("mode=swap")
			eval[bool](b, `document.getElementById("stalled").hidden = false`)
		}},
		{"gift-answered", func(b *tab) {
			b.visit("/")
			b.send("/gifts", album)
			set, nana := b.path(), harness.NewScript(b.t, b.url)
			game := nana.Post(b.challenge(), "").Url.Path
			nana.Post(game+"/reveal", "")
			nana.Post(game+"/reply", "message=Thank you, my dear. What a lovely surprise!")
			b.visit(set)
			b.waitFor("[data-reply]")
		}},
		{"gift-print", func(b *tab) {
			b.visit("/")
			b.send("/gifts", album)
			b.visit(b.path() + "/card")
		}},
		{"daily-solved", func(b *tab) {
			b.visit("/")
			b.send("/daily", "mode=sokoban")
			b.finish()
		}},
		{"daily", func(b *tab) {
			b.visit("/")
			b.send("/daily", "mode=sokoban")
			b.finish()
			b.loading(func() { b.click("#go-on") })
			b.waitFor(".day-result")
		}},
	}
}

// runLesson leaves the page of a lesson with one class on the screen.
func (b *tab) runLesson(class string) (link string) {
	b.visit("/")
	b.send("/sets", "title=Fractions and their friends")
	set := b.path()
	b.send(set+"/puzzles", twoSlidesFromHome+"&message=A half is two quarters.")
	b.send(set+"/puzzles", "collection=first-steps&last=2")
	b.send(set+"/links", class)
	link = b.challenge()
	b.admitGuests(link, !strings.Contains(class, "lobby"))
	b.visit(set)
	return link
}

func lessonStates() []state {
	return []state{
		{"lesson-new", visiting("/sets/new")},
		{"lesson", func(b *tab) {
			b.runLesson("label=4B")
			eval[bool](b, `document.querySelectorAll(".more").forEach(more => more.open = true), true`)
		}},
		{"lesson-puzzle", func(b *tab) {
			b.runLesson("label=4B")
			b.openDialog("#puzzle-1-change")
		}},
		{"lesson-projector", func(b *tab) { b.send(b.runLesson("label=4B")+"/code", "") }},
		{"lesson-projector-waiting", func(b *tab) { b.send(b.runLesson("lobby=on")+"/code", "") }},
		{"lesson-rename", func(b *tab) {
			b.runLesson("label=4B")
			b.openDialog(".standings [href$='/name']")
		}},
		{"lesson-owner", func(b *tab) {
			b.visit(harness.NewScript(b.t, b.url).Post("/sets", "title=Fractions").Find("[data-link=owner]").AttrOr("href", ""))
			b.waitFor("#confirm")
		}},
		{"lesson-new-secret", func(b *tab) {
			b.visit("/")
			b.send("/sets", "title=Fractions")
			b.openDialog("#replace-secret")
		}},
		{"lesson-framed", func(b *tab) { b.visit(strings.Replace(b.runLesson("label=4B"), "/s/", "/embed/", 1)) }},
		{"lesson-progress", func(b *tab) {
			b.send(b.runLesson("label=4B"), "another=on&name=Ada")
			b.finish()
			b.loading(func() { b.click("#how-far") })
			b.waitFor(".words-earned")
		}},
		{"lesson-shared-computer", func(b *tab) {
			link := b.runLesson("label=4B")
			for _, name := range guestNames[:2] {
				b.send(link, "another=on&name="+name)
			}
			b.visit("/games")
			b.waitFor(".listing")
		}},
		{"lesson-lobby", func(b *tab) { b.send(b.runLesson("lobby=on"), "another=on&name=Ada") }},
		{"lesson-solved", func(b *tab) {
			b.send(b.runLesson("label=4B"), "another=on&name=Ada")
			b.finish()
		}},
		{"another-picture", func(b *tab) {
			b.newGame(twelvePieces)
			b.visit(b.path() + "/picture")
		}},
	}
}
