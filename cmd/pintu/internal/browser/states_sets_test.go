package browser

import (
	"pintu/cmd/pintu/internal/harness"
)

// sendLink makes a link, from its form, to the game on the screen.
func (b *tab) sendLink(form string) (address string) {
	b.t.Helper()
	return eval[string](b, `fetch(location.pathname + "/links", {method: "POST", body: new URLSearchParams(%s)}).then(reply => reply.text())
		.then(page => new DOMParser().parseFromString(page, "text/html").querySelector("a[data-link]").href)`, form)
}

// sendGiftAndRace leaves a game on the screen, with a gift that nobody has opened and a race that is under way.
func (b *tab) sendGiftAndRace() {
	b.t.Helper()
	b.newGame(twoSlidesFromHome)
	b.sendLink(giftLink)
	b.admitGuests(b.sendLink("kind=challenge"), true)
}

// openSet opens the gift or the race of sendGiftAndRace.
func (b *tab) openSet(gift bool) {
	b.t.Helper()
	b.sendGiftAndRace()
	b.visit("/sets")
	b.visit(eval[string](b, `[...document.querySelectorAll("a.listing")].find(set => set.textContent.includes("Nana") === %s).href`, gift))
	b.waitFor("#standings")
}

func setStates() []state {
	return []state{
		{"sets-none", visiting("/sets")},
		{"sets", func(b *tab) {
			b.sendGiftAndRace()
			b.visit("/sets")
			b.waitFor(".listings > :nth-child(2)")
		}},
		{"set-race", func(b *tab) {
			b.openSet(false)
			b.waitFor(".standings [data-solved]")
		}},
		{"set-gift", func(b *tab) { b.openSet(true) }},
		{"results-two-races", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			for range 2 {
				b.admitGuests(b.sendLink("kind=challenge"), true)
			}
			b.visit(b.path() + "/results")
			b.waitFor("#standings section + section .standings")
		}},
		{"invitation-again", func(b *tab) {
			link := b.invite(twoSlidesFromHome, "kind=challenge")
			b.acceptInvitation(link, guestNames[1])
			b.visit(link)
			b.click("#someone-else")
			b.waitFor("#join-anew")
		}},
	}
}

// endingStates are the questions before something goes, and what is said afterwards.
func endingStates() []state {
	return []state{
		{"game-delete-sent", func(b *tab) {
			b.sendGiftAndRace()
			b.openDialog("[href$='/delete']")
			b.waitFor("dialog [name=keep]")
		}},
		{"set-delete", func(b *tab) {
			b.openSet(true)
			b.openDialog("#ask-delete")
		}},
		{"link-revoke", func(b *tab) {
			b.openSet(false)
			b.openDialog("#ask-revoke")
		}},
		{"entrant-remove", func(b *tab) {
			b.openSet(false)
			b.openDialog(".standings [href$='/remove']")
		}},
		{"person-remove", func(b *tab) {
			b.hostGuests("together")
			b.waitFor("#member-4")
			b.click("#member-2 [href$='/remove']")
			b.waitFor("dialog #confirm")
		}},
		{"farewell", func(b *tab) {
			host := harness.NewScript(b.t, b.url)
			game := host.Post("/games", twoSlidesFromHome).Url.Path
			b.acceptInvitation(host.InviteToPlay(game), "Ada")
			b.visit("/keys")
			host.Post(host.Get(game+"/share").Find("[href$='/remove']").AttrOr("href", ""), "")
			b.visit(game)
			b.waitFor("main .actions [href='/games']")
		}},
		{"restart", func(b *tab) {
			b.newGame("mode=slide&picture=garden")
			b.followHints(1)
			b.visit(b.path() + "/restart")
			b.waitFor("#confirm")
		}},
	}
}
