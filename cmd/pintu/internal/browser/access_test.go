package browser

import (
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"

	"pintu/cmd/pintu/internal/harness"
)

//go:embed testdata/misfits.js
var misfitsScript string

var (
	smallPhone    = screen{320, 568, true}
	sidewaysPhone = screen{844, 390, true}
	// zoomed is the desktop at 200%.
	zoomed     = screen{720, 450, false}
	allScreens = []screen{smallPhone, phone, sidewaysPhone, tablet, zoomed, desktop}
)

func (s screen) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

func axeSource(t testing.TB) string {
	source, err := os.ReadFile(harness.InProject(".ci/js/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("axe-core is not installed: run npm ci --prefix .ci/js")
	}
	harness.Must(t, err)
	return string(source)
}

// violations runs every rule of WCAG 2.2 A and AA, those that axe-core leaves off by default included.
func (b *tab) violations(axe string) []string {
	b.t.Helper()
	if !eval[bool](b, `"axe" in window`) {
		_, err := tryEval[bool](b, axe+";true")
		harness.Must(b.t, err)
	}
	return eval[[]string](b, `axe.run({
		runOnly: axe.getRules(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).map(rule => rule.ruleId),
		resultTypes: ["violations"],
	}).then(({violations, inapplicable}) => [
		...violations.map(({id, nodes}) => id + " in " + nodes.length + ", as " + nodes[0].html.slice(0, 120) + " " + nodes[0].failureSummary),
		...inapplicable.filter(({id}) => id === "color-contrast").map(() => "axe-core saw no text, so it checked nothing"),
	])`)
}

func (b *tab) misfits() []string {
	b.t.Helper()
	return eval[[]string](b, misfitsScript, b.screen.width, b.screen.height)
}

// dress sets the colours: light, dark or forced. Nothing moves, so that nothing is measured on its way.
func (b *tab) dress(colours string) {
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}, {Name: "prefers-color-scheme", Value: colours}}
	if colours == "forced" {
		features[1].Value = "dark"
		features = append(features, &emulation.MediaFeature{Name: "forced-colors", Value: "active"})
	}
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// refit resizes the window, and lets the page's scripts answer.
func (b *tab) refit(on screen) {
	b.t.Helper()
	b.resize(on)
	eval[bool](b, `new Promise(done => requestAnimationFrame(() => setTimeout(done, 0, true)))`)
}

func (b *tab) report(when string, faults []string) {
	b.t.Helper()
	if len(faults) > 0 {
		b.t.Errorf("%s at %v:\n%s", when, b.screen, strings.Join(faults, "\n"))
	}
}

// inEveryState runs a check on each state, as someone who reads the given language.
func inEveryState(t *testing.T, language string, check func(b *tab, name string)) {
	// With these, a slow machine would pass the ten minutes that go test allows by default.
	if os.Getenv("CI") == "" && os.Getenv("PINTU_SCREENSHOTS") == "" {
		t.Skip("the sweep of every state takes minutes: set CI or PINTU_SCREENSHOTS")
	}
	s := harness.StartServer(t, append(libraryFlags(t), "-rate-limit=false")...)
	// A new tab costs more than a check, so one serves them all. Some states are refusals.
	shared := openTab(t, s.URL, desktop)
	shared.cutOff = true
	for _, state := range allStates() {
		t.Run(state.name, func(t *testing.T) {
			// The browser remembers the last state's tap, and would take one in the same place for its double.
			b := &tab{t: t, ctx: shared.ctx, url: s.URL, lastTap: shared.lastTap}
			defer func() { shared.lastTap = b.lastTap }()
			// A page that keeps itself current would reload once its cookie is gone, in the way of the next.
			b.visit("/robots.txt")
			call(b, network.ClearBrowserCookies, cdp.Empty{})
			b.resize(desktop)
			b.dress("light")
			call(b, network.SetCookie, network.SetCookieParams{Name: "pintu-language", Value: language, URL: s.URL})
			state.reach(b)
			b.waitUntil(`document.documentElement.lang === %s`, language)
			isRefusal := strings.HasPrefix(state.name, "no-") || state.name == "farewell"
			if eval[bool](b, `document.querySelector(".stray-piece") !== null`) != isRefusal {
				t.Fatalf("the state was not reached: the page says %q", b.text("main"))
			}
			check(b, state.name)
		})
	}
}

func TestEveryStateMeetsWCAG(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	inEveryState(t, "en", func(b *tab, _ string) {
		for _, on := range []screen{desktop, phone} {
			b.refit(on)
			for _, colours := range []string{"light", "dark"} {
				b.dress(colours)
				b.report(colours, b.violations(axe))
			}
		}
	})
}

func TestEveryStateFitsEveryScreen(t *testing.T) {
	t.Parallel()
	files, err := os.ReadDir(harness.InProject("views/locales"))
	harness.Must(t, err)
	// No language is the longest on every screen, so each translation meets the two screens with the least room.
	// French, the longest in all, and Chinese, which breaks its lines in other places, meet the rest too.
	for _, file := range files {
		language, screens := strings.TrimSuffix(file.Name(), ".json"), []screen{smallPhone, sidewaysPhone}
		switch language {
		case "en":
			continue
		case "fr", "zh-Hans":
			screens = allScreens
		}
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			inEveryState(t, language, func(b *tab, name string) {
				for _, on := range screens {
					b.refit(on)
					b.report(language, b.misfits())
					b.screenshot(fmt.Sprint(name, "_", language, "_", on))
				}
				if os.Getenv("PINTU_SCREENSHOTS") != "" {
					for _, colours := range []string{"dark", "forced"} {
						b.dress(colours)
						b.refit(phone)
						b.screenshot(fmt.Sprint(name, "_", language, "_", colours))
					}
				}
			})
		})
	}
}

func TestTheChecksNoticeFaults(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	b := openTab(t, harness.StartServer(t).URL, smallPhone)
	b.newGame("mode=swap")
	eval[bool](b, `{
		document.getElementById("clock").style.color = "#ccc";
		document.querySelector(".bar").insertAdjacentHTML("beforeend", '<button style="position: fixed; left: 200px; width: 200px">Stray</button>');
		document.querySelector(".dock").insertAdjacentHTML("beforeend", '<p style="width: 40px; word-break: break-word">Unhyphenated</p>');
		true
	}`)
	found := slices.Concat(b.violations(axe), b.misfits())
	for _, fault := range []string{"color-contrast", "leaves the window", "collides", "is split"} {
		if !strings.Contains(strings.Join(found, "\n"), fault) {
			t.Errorf("%q is not among %q", fault, found)
		}
	}
}

func TestEachMissInSpotIsAnnounced(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=spot&picture=garden&rows=4&cols=5&misplaced=2")
	cells := b.cells()
	home := slices.IndexFunc(cells, func(cell int) bool { return cells[cell] == cell })
	for miss := 1; miss <= 2; miss++ {
		// Any sooner, the second would be half of a double tap.
		time.Sleep(500 * time.Millisecond)
		b.tapAt(b.cellCentre(cells[home]))
		b.waitBoard("moves", miss)
		if got, want := b.text("#said"), fmt.Sprintf("Miss number %d. 2 left", miss); got != want {
			t.Errorf("the live region says %q, want %q", got, want)
		}
	}
	b.waitUntil(`document.querySelector("body > .voice").textContent === "That tile is already in its place."`)
}

func TestSingleKeyShortcutsCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	b.click("#show-shortcuts")
	b.press("ArrowDown", "z", "r", "s", "ArrowLeft")
	b.waitUntil(`!sessionStorage.getItem(location.pathname) && document.getElementById("board").dataset.version >= 2`)
	if moves, version := b.board("moves"), b.board("version"); moves != "2" || version != "2" {
		t.Errorf("there are %s moves at version %s, want only the two of the arrow keys", moves, version)
	}
}

func TestTheBoardIsOneTabStop(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.dress("light")
	for _, game := range modeGames {
		b.newGame(game.usual)
		b.click("#ask-hint")
		b.waitFor("#remark .note")
		eval[bool](b, `document.querySelector(".bar a").focus(), true`)
		stops := 0
		for range 16 {
			b.press("Tab")
			if eval[bool](b, `document.activeElement.closest(".dock") !== null`) {
				break
			}
			if eval[bool](b, `document.activeElement.closest(".viewport") !== null`) {
				stops++
			}
		}
		if stops != 1 {
			t.Errorf("the board of %s is %d tab stops", game.mode, stops)
		}
	}
}

func TestTheLanguageChangesMidGameAndCountsFollowIt(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	game := b.path()
	b.click(".menu summary")
	b.openDialog("[href^='/language?']")
	b.screenshot("languages-mid-game")
	b.loading(func() { b.click("button[lang=fr]") })
	if b.path() != game {
		t.Errorf("the switch led to %s", b.path())
	}
	// French counts 0 as it does 1, and scripts must agree with the server.
	for _, step := range [][2]string{{"ArrowDown", "1 coup"}, {"ArrowDown", "2 coups"}, {"z", "1 coup"}, {"z", "0 coup"}} {
		b.press(step[0])
		b.waitUntil(`document.querySelector("[data-tally=moves]").textContent === %s`, step[1])
	}
}
