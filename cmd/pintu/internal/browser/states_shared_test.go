package browser

import (
	"strings"

	"pintu/cmd/pintu/internal/harness"
)

// Names as long as they may be, with nowhere to break a line.
var guestNames = []string{"Bo", strings.Repeat("W", 40), "王小明", "Grandma Josephine"}

// invite has someone else start a game and make a link, from two forms.
func (b *tab) invite(game, link string) (address string) {
	host := harness.NewScript(b.t, b.url)
	page := host.Post(host.Post("/games", game).Url.Path+"/links", link)
	return page.Find("[data-link]").AttrOr("href", "")
}

// admitGuests has guests come by a link. Some of those who race then win.
func (b *tab) admitGuests(address string, race bool) {
	for i, name := range guestNames {
		guest := harness.NewScript(b.t, b.url)
		game := guest.Post(strings.TrimPrefix(address, b.url), "name="+name).Url.Path
		if race && i < 3 {
			guest.Post(game+"/moves", "move=8")
		}
	}
}

func (b *tab) hostGuests(kind string) {
	b.newGame(twoSlidesFromHome)
	b.admitGuests(b.makeLink(kind), kind == "challenge")
}

const giftLink = "kind=challenge&gift=on&mystery=on&name=Mei&message=Happy birthday, Nana! With love from all of us, and from the dog."

func sharingStates() []state {
	return []state{
		{"share", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.openShare()
		}},
		{"share-link", func(b *tab) {
			b.hostGuests("together")
			b.waitFor("#member-4")
		}},
		{"share-page", func(b *tab) {
			b.hostGuests("challenge")
			b.visit(b.path() + "/share")
		}},
		{"projector", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.makeLink("watch")
			b.click(".qr-button")
		}},
		{"invitation", func(b *tab) { b.visit(b.invite("mode=jigsaw&picture=reef", "kind=together")) }},
		{"invitation-level", func(b *tab) { b.visit(b.invite("mode=sokoban", "kind=challenge")) }},
		{"invitation-gift", func(b *tab) { b.visit(b.invite(twoSlidesFromHome, giftLink)) }},
		{"gift-solved", func(b *tab) {
			b.acceptInvitation(b.invite(twoSlidesFromHome, giftLink), "")
			b.openCard()
		}},
		{"together", func(b *tab) {
			link := b.invite("mode=swap&picture=forest&rows=3&cols=4", "kind=together")
			b.admitGuests(link, false)
			openTab(b.t, b.url, smallPhone).acceptInvitation(link, guestNames[1])
			b.acceptInvitation(link, "Ada")
			b.waitFor("#people .person + .person")
		}},
		{"watching", func(b *tab) { b.acceptInvitation(b.invite("mode=jigsaw&picture=reef", "kind=watch"), "Ada") }},
		{"leaderboard", func(b *tab) {
			link := b.invite(twoSlidesFromHome, "kind=challenge")
			b.admitGuests(link, true)
			b.acceptInvitation(link, "Ada")
			b.finish()
			b.waitFor("#leaderboard .mine")
		}},
		{"results", func(b *tab) {
			b.hostGuests("challenge")
			b.visit(b.path() + "/results")
		}},
		{"results-none", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.makeLink("challenge")
			b.visit(b.path() + "/results")
		}},
		{"rename", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.visit(b.path() + "/name")
		}},
		{"replay", func(b *tab) {
			b.solve(twoSlidesFromHome)
			b.visit(b.path() + "/replay")
			b.waitFor("#play .when-still")
		}},
		{"no-link", refused("/s/mistyped")},
	}
}

// setRecord leaves the page of records on the screen.
func (b *tab) setRecord() {
	b.newGame("mode=spot&picture=garden&rows=4&cols=5&misplaced=2")
	_, cell := firstAstray(b.cells())
	b.click(tileIn(cell))
	b.waitFor(".result")
	b.visit("/records")
	b.waitFor(".ledger")
}

func playerStates() []state {
	return []state{
		{"games-none", visiting("/games")},
		{"games", func(b *tab) {
			b.acceptInvitation(b.invite(twoSlidesFromHome, giftLink), "")
			b.solve(twoSlidesFromHome)
			b.newGame("mode=sokoban")
			b.visit("/games")
		}},
		{"game-delete", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.openDialog("[href$='/delete']")
		}},
		{"records-none", visiting("/records")},
		{"records", (*tab).setRecord},
		{"record-delete", func(b *tab) {
			b.setRecord()
			b.openDialog(".ledger [href*='/delete']")
		}},
		{"devices", visiting("/devices")},
		{"devices-code", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.visit("/devices")
			b.click("form[action='/devices'] button")
			b.waitFor(".qr")
		}},
		{"devices-question", func(b *tab) {
			other := harness.NewScript(b.t, b.url)
			other.Post("/games", twoSlidesFromHome)
			b.visit(other.Post("/devices", "").Find("a.address").AttrOr("href", ""))
			b.waitFor("#confirm")
		}},
		{"everything-delete", func(b *tab) {
			b.newGame(twoSlidesFromHome)
			b.visit("/everything/delete")
		}},
	}
}
