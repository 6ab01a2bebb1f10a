package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"pintu/cmd/pintu/internal/harness"
)

var sidewaysTablet = screen{1024, 768, true}

const wish = "生日快乐, Nana! <3"

func (b *tab) speak(language string) *tab {
	call(b, network.SetCookie, network.SetCookieParams{Name: "pintu-language", Value: language, URL: b.url})
	return b
}

func (b *tab) typed(name string) string {
	return eval[string](b, `document.querySelector(%s).value`, "[name="+name+"]")
}

func TestAGiftTakesFourTapsAndItsAnswerComesBack(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "zh-Hans"} {
		t.Run(language, func(t *testing.T) {
			site := harness.StartServer(t).URL
			sender, nana, taps := openTab(t, site, phone).speak(language), openTab(t, site, sidewaysTablet).speak(language), 0
			tap := func(selector string) {
				taps++
				sender.tap(selector)
			}
			sender.visit("/")
			sender.loading(func() { tap("#send-gift") })
			// This one opens the system's chooser, which a test cannot.
			taps++
			sender.limitUplink(2e6)
			sender.choose(photoFile(t))
			sender.fill("[name=message]", wish)
			sender.fill("[name=to]", "Nana")
			sender.screenshot("gift-form-" + language)
			tap("#wrap")
			link := sender.featuredLink("challenge")
			eval[bool](sender, `document.documentElement.toggleAttribute("data-ui-can-send", Boolean(navigator.share = async ({url}) => window.shared = url))`)
			tap("[data-send]")
			if sender.waitUntil(`window.shared === %s`, link); taps > 4 {
				t.Errorf("sending took %d taps", taps)
			}

			nana.visit(link)
			weight := nana.weight()
			nana.loading(func() { nana.tap("#join") })
			nana.waitFor("#hand")
			if weight += nana.weight(); weight >= 100_000 {
				t.Errorf("the invitation and its game weigh %d bytes", weight)
			}
			t.Logf("the invitation and its game weigh %d bytes", weight)
			nana.screenshot("gift-table-" + language)
			if width, reach := nana.pieceWidth(), nana.piecesInReach(); width < 100 || reach != 12 {
				t.Errorf("%d pieces are in reach, %.0f px wide", reach, width)
			}
			words := eval[[]string](nana, `[...document.querySelectorAll("#table :is(a, button, summary)")]
				.filter(control => control.checkVisibility() && !control.closest("#board")).map(control => control.innerText.trim())`)
			if len(words) > 4 || slices.Contains(words, "") {
				t.Errorf("the controls are %q", words)
			}
			for piece := range 12 {
				nana.dragHome(piece)
				nana.waitPlaced(piece + 1)
			}
			nana.waitWords("#greeting .message", wish)
			nana.waitStill()
			nana.screenshot("gift-card-" + language)
			nana.fill("#own-answer textarea", "Lovely")
			// Coming back to the window fetches the board again, and like a reload must leave the words alone.
			eval[bool](nana, `dispatchEvent(new Event("focus"))`)
			nana.visit(nana.path())
			nana.waitStill()
			nana.tap("#own-answer button")
			nana.waitWords(".sent", "Lovely")
			sender.waitWords("[data-reply]", "Lovely")
			nana.visit(link)
			nana.waitWords("#greeting .message", wish)
		})
	}
}

func TestTheGiftFormLosesNothing(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.cutOff = true
	wantTyped := func(after string) {
		t.Helper()
		b.waitFor("#photos [data-chosen]")
		if b.typed("message") != wish || b.typed("to") != "Nana" || !eval[bool](b, `document.querySelector("[value=hard]").checked`) {
			t.Errorf("something was lost after %s", after)
		}
	}
	b.visit("/gifts/new")
	b.fill("[name=message]", wish)
	b.fill("[name=to]", "Nana")
	b.click("[value=hard]")
	b.tap("#wrap")
	b.waitWords("#photos [role=alert]", "Choose a photo")
	b.choose(tempFile(t, "notes.jpg", []byte("This is no picture.")))
	b.waitWords("#photos [role=alert]", "notes.jpg")
	b.choose(photoFile(t))
	wantTyped("two refusals")
	b.visit(b.path())
	wantTyped("a reload")

	whole := b.typed("picture")
	b.loading(func() { b.tap("[data-crop]") })
	b.tap("#turn")
	b.loading(func() { b.tap("#begin") })
	if wantTyped("a crop"); b.typed("picture") == whole {
		t.Error("the crop was lost")
	}
	b.fill("[name=name]", strings.Repeat("m", 41))
	b.loading(func() { b.tap("#wrap") })
	b.waitWords("[role=alert]", "40 characters")
	wantTyped("an error")
	b.fill("[name=name]", "Mei")
	b.loading(func() { b.tap("#wrap") })
	b.featuredLink("challenge")
	if b.visit("/gifts/new"); b.typed("message") != "" {
		t.Error("the next gift begins with the last one's words")
	}
}

func TestAStalledRecipientIsOfferedHelp(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	link := harness.NewScript(t, site).Post("/gifts", "effort=medium&message=Hello").Find("[data-link]").AttrOr("href", "")
	b := openTab(t, site, phone)
	b.acceptInvitation(link, "")
	// The wait begins again whenever the page comes back into view, and now passes a thousand times as fast.
	eval[bool](b, `(wait => window.setTimeout = (act, ms) => wait(act, ms > 60000 ? ms / 1000 : ms))(setTimeout), document.dispatchEvent(new Event("visibilitychange"))`)
	b.waitFor("#stalled:not([hidden])")
	b.waitStill()
	b.loading(func() { b.tap("#stalled form button") })
	if b.waitFor("#hand"); b.piecesInReach() > 15 || b.piecesInReach() < 6 {
		t.Errorf("the easier puzzle has %d pieces in reach", b.piecesInReach())
	}
	b.tap("#help")
	b.tap("#just-show")
	b.waitFor("dialog[open] #confirm")
	b.waitStill()
	b.loading(func() { b.tap("#confirm") })
	b.waitWords("#greeting .message", "Hello")
}

func TestAGiftWithoutJavaScript(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	sender, nana := openTab(t, site, phone).withoutJavaScript(), openTab(t, site, sidewaysTablet).withoutJavaScript()
	sender.visit("/")
	sender.loading(func() { sender.tap("#send-gift") })
	sender.choose(photoFile(t))
	sender.fill("[name=message]", wish)
	sender.loading(func() { sender.tap("#wrap") })
	nana.acceptInvitation(sender.featuredLink("challenge"), "")
	nana.screenshot("gift-without-script")
	for piece := range 12 {
		nana.loading(func() { nana.tapAt(nana.pieceCentre(piece)) })
		nana.loading(func() { nana.tapAt(nana.cellCentre(piece)) })
	}
	nana.waitWords("#greeting .message", wish)
	nana.waitStill()
	nana.loading(func() { nana.tap("#ready-answers button") })
	sender.visit("/")
	sender.waitWords("[data-unread]", "Thank you!")
}

func TestAGiftInTheOldestBrowser(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	open := func(width, height int) visitor {
		browser := openOldFirefoxWith(t, nil)
		browser.do("/window/rect", object{"width": width, "height": height}, nil)
		return visitor{browser, t, site}
	}
	sender := open(450, 900)
	sender.visit(site)
	sender.follow("#send-gift")
	sender.choose(photoFile(t))
	read[string](sender, `document.querySelector("textarea").value = %s`, wish)
	sender.follow("#wrap")

	nana := open(1024, 850)
	nana.visit(read[string](sender, `document.querySelector("[data-link]").href`))
	nana.follow("#join")
	nana.screenshot("firefox91_gift")
	for piece := range 12 {
		nana.drag(nana.middle(tileNumber(piece)), nana.homeOf(piece))
		nana.awaitMoves(piece + 1)
	}
	nana.await(fmt.Sprintf(`document.querySelector("#greeting .message")?.textContent === %q`, wish))
	nana.tap("#ready-answers button")
	sender.await(seen("[data-reply]"))
	nana.screenshot("firefox91_card")
}

func TestAGiftOfAnyModeStartsItsScripts(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	b := openTab(t, site, phone)
	for _, game := range modeGames {
		b.receive(strings.ReplaceAll(game.usual, "picture=", "effort=easy&picture="))
		if state := eval[string](b, `document.documentElement.dataset.scripts`); state != "on" {
			t.Errorf("%s: the scripts are %s", game.mode, state)
		}
		if game.mode == "jigsaw" && (b.pieceWidth() < 64 || b.piecesInReach() != 12) {
			t.Errorf("on a phone, %d pieces are in reach, %.0f px wide", b.piecesInReach(), b.pieceWidth())
		}
	}
}
