package browser

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// makeLink opens the share dialog, makes a link of the kind, and returns its address.
func (b *tab) makeLink(kind string) string {
	b.t.Helper()
	b.openShare()
	b.tap("#share button[value=" + kind + "]")
	return b.featuredLink(kind)
}

func (b *tab) openShare() {
	b.t.Helper()
	b.tap("a[href$='/share']")
	b.waitFor("#share .occasions")
	b.waitStill()
}

func (b *tab) featuredLink(kind string) string {
	b.t.Helper()
	b.waitFor(".hand-over a[data-link=" + kind + "]")
	return eval[string](b, `document.querySelector("a[data-link]").href`)
}

// acceptInvitation opens a link, gives a name unless that is empty, and waits for the board.
func (b *tab) acceptInvitation(link, name string) {
	b.t.Helper()
	b.visit(link)
	if name != "" {
		b.fill("[name=name]", name)
	}
	b.loading(func() { b.tap("#join") })
	b.waitFor("#board")
}

func (b *tab) waitWords(selector, words string) {
	b.t.Helper()
	b.waitUntil(`document.querySelector(%s)?.textContent.includes(%s)`, selector, words)
}

// twoSlidesFromHome is solved by a tap on cell 7 and then on cell 8, or on cell 8 alone.
const twoSlidesFromHome = "mode=slide&picture=harbour&start=1+2+3/4+5+6/0+7+8"

func TestStoryOfAClass(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	teacher, ming, ada := openTab(t, s.URL, desktop), openTab(t, s.URL, phone), openTab(t, s.URL, tablet)
	teacher.newGame(twoSlidesFromHome)
	link := teacher.makeLink("challenge")
	teacher.screenshot("race-link-desktop")
	teacher.tap(".qr-button")
	teacher.waitUntil(`document.querySelector("#projector .qr").getBoundingClientRect().height > 0.85 * innerHeight`)
	teacher.screenshot("projector-desktop")
	teacher.press("Escape")
	teacher.loading(func() { teacher.tap("a[href$='/results']") })

	ming.visit(link)
	ming.screenshot("race-invitation-phone")
	ming.acceptInvitation(link, "王小明")
	ada.acceptInvitation(link, "Ada")
	ada.tap(tileIn(7))
	ada.waitBoard("moves", 1)
	ming.tap(tileIn(8))
	ming.waitWords("#leaderboard .mine", "王小明")
	teacher.waitWords("tr[data-solved]", "王小明")
	teacher.waitWords("tbody tr:not([data-solved])", "87%")
	teacher.screenshot("results-desktop")

	teacher.loading(func() { teacher.tap("tbody tr:not([data-solved]) .row-tools a") })
	teacher.waitBoard("moves", 1)
	ada.acceptInvitation(link, "")
	ada.waitBoard("moves", 1)
	ada.tap(tileIn(8))
	teacher.waitBoard("status", "solved")
	ming.waitWords("#leaderboard li:nth-child(2)", "Ada")
	ming.screenshot("leaderboard-phone")
}

func TestStoryOfFriendsPlayingTogether(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	host, guest, spectator := openTab(t, s.URL, desktop), openTab(t, s.URL, phone), openTab(t, s.URL, tablet)
	host.newGame(twoSlidesFromHome)
	link := host.makeLink("together")

	// As on a plain-HTTP LAN.
	eval[bool](host, `delete Navigator.prototype.clipboard; addEventListener("copy", (e) => window.copied = e.clipboardData.getData("text/plain")); true`)
	host.tap(".hand-over [data-copy]")
	host.waitWords("#toast", "Link copied")
	host.waitUntil(`window.copied === %s`, link)

	guest.acceptInvitation(link, "Bo")
	host.waitWords("#members", "Bo")
	host.press("Escape")
	spectator.acceptInvitation(host.makeLink("watch"), "Grandpa")
	host.waitWords("#members", "Grandpa")
	host.screenshot("share-people-desktop")
	host.press("Escape")

	guest.tap(tileIn(7))
	for _, b := range []*tab{host, spectator} {
		b.waitBoard("moves", 1)
		b.waitWords("#people [data-ui-moved]", "Bo")
	}
	host.tap(tileIn(8))
	host.waitFor("#go-on")
	host.loading(func() { host.tap("#go-on") })
	for _, b := range []*tab{guest, spectator} {
		b.waitUntil(`location.pathname === %s && document.querySelector("#people li")`, host.path())
		b.cutOff = true
	}

	host.openShare()
	host.screenshot("share-links-desktop")
	host.tap("#member-1 [href$='/remove']")
	host.tap("#confirm")
	guest.waitWords("[role=alert]", "The host has removed you")
	host.waitUntil(`!document.querySelector("#member-1") && document.activeElement.closest("#share")`)
	host.tap(".link-row:has([data-link=watch]) [href$='/revoke']")
	host.tap("#confirm")
	spectator.waitWords("[role=alert]", "The host has ended the link")
}

func TestReplayPlaysPausesAndScrubs(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twoSlidesFromHome)
	b.tap(tileIn(7))
	b.tap(tileIn(8))
	b.loading(func() { b.tap("a[href$='/replay']") })
	b.waitBoard("status", "solved")
	b.waitFor("#play .when-still")

	eval[bool](b, `document.getElementById("scrubber").focus(); true`)
	b.press("ArrowLeft")
	b.waitWords("#status", "Step 1 of 2")
	b.screenshot("replay-desktop")
	b.tap("[data-by='-1']")
	b.waitUntil(`document.querySelector("[data-tile='6']").dataset.cell === "7"`)
	if !eval[bool](b, `{
		const play = document.getElementById("play");
		play.click();
		const ran = play.hasAttribute("data-ui-running");
		play.click();
		new Promise((resolve) => setTimeout(() => resolve(ran && document.getElementById("scrubber").value === "0"), 600))
	}`) {
		t.Error("the replay did not start, or did not pause")
	}
	// At this speed one frame goes past the end.
	eval[bool](b, `document.getElementById("speed").value = "32"; true`)
	before := eval[int](b, `Number(document.getElementById("board").dataset.version)`)
	b.tap("#play")
	b.waitBoard("status", "solved")
	b.waitBoard("version", before+1)

	b.withoutJavaScript().visit(b.path())
	b.loading(func() { b.tap("[data-by='1']") })
	b.waitBoard("moves", 1)
}

func TestDeletingAsksFirst(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newGame(twoSlidesFromHome)
	b.visit("/games")
	for _, answer := range []string{"[formmethod=dialog]", "#confirm"} {
		b.tap(".listing-foot a[href$='/delete']")
		b.waitFor("#confirm")
		b.waitStill()
		b.tap(answer)
		b.waitUntil(`!document.getElementById("dialog").open`)
	}
	b.waitFor(".nothing-yet")
}

func TestAGiftIsLaidOutForTheScreenThatOpensIt(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	sender, b := openTab(t, site, phone), openTab(t, site, screen{1024, 700, false})
	sender.newGame("mode=jigsaw&picture=reef")
	link := sender.sendLink(giftLink)
	wantWideTable := func(whose string) {
		t.Helper()
		b.waitStill()
		b.screenshot("gift-of-" + whose)
		// On the sender's upright table the frame would be about 200 px wide.
		width := eval[float64](b, `document.getElementById("frame").getBoundingClientRect().width`)
		if upright := eval[bool](b, `canvas.offsetHeight > canvas.offsetWidth`); upright || width < 350 {
			t.Errorf("the %s person's frame is %.0f px wide, and their table is upright: %v", whose, width, upright)
		}
	}
	b.acceptInvitation(link, "")
	wantWideTable("first")
	first := b.path()

	b.visit(link)
	b.loading(func() { b.tap("#someone-else") })
	if b.waitFor("#board"); b.path() == first {
		t.Fatal("someone else was given the first person's game")
	}
	wantWideTable("second")

	b.visit(link)
	if entries := eval[int](b, `document.querySelectorAll("button[name=entry]").length`); entries != 2 {
		t.Errorf("the invitation offers %d games to carry on with, want 2", entries)
	}
}
