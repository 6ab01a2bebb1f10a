package browser

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// weight is what the page took from the network, headers and all, besides the puzzle's picture.
func (b *tab) weight() int {
	b.t.Helper()
	return eval[int](b, `[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
		.filter(({name}) => !/\/pictures\/|\/preview/.test(name))
		.reduce((sum, {transferSize}) => sum + transferSize, 0)`)
}

// shifts names all that has moved since the page began to load.
func (b *tab) shifts() []string {
	b.t.Helper()
	b.waitStill()
	return eval[[]string](b, `{
		const observer = new PerformanceObserver(() => {});
		observer.observe({type: "layout-shift", buffered: true});
		observer.takeRecords().map(({value, sources}) => value + ": " + sources.map(({node}) => node?.cloneNode().outerHTML ?? node?.data).join(" "))
	}`)
}

func TestASharedLinkIsLightAndStill(t *testing.T) {
	t.Parallel()
	const limit = 100_000
	s := harness.StartServer(t, "-rate-limit=false")
	for _, game := range modeGames {
		for _, on := range []screen{phone, desktop} {
			t.Run(game.mode+"/"+on.String(), func(t *testing.T) {
				first := openTab(t, s.URL, on)
				link := first.invite(game.usual, "kind=together")
				first.visit(link)
				first.report("the invitation", first.shifts())
				total := first.weight()

				first.loading(func() { first.click("#join") })
				first.waitUntil(`document.querySelector("#people .person")`)
				total += first.weight()
				// A second person fills the list of who is here.
				second := openTab(t, s.URL, on)
				second.acceptInvitation(link, "Bo")
				second.waitUntil(`document.querySelector("#people .person + .person")`)
				first.report("the game", first.shifts())
				second.report("the game with company", second.shifts())

				t.Logf("the invitation and the game weigh %d bytes", total)
				if total >= limit || total < limit/5 {
					t.Errorf("the invitation and the game weigh %d bytes, want under %d, and enough to be all of it", total, limit)
				}
			})
		}
	}
}
