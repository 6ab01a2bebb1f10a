package browser

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestSetUpKeepsItsChoices(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.cutOff = true // a refused trim is a 400
	b.visit("/new?picture=harbour")
	b.waitWords(".count", "24 pieces")
	b.click("#tab-spot")
	b.waitFor("#field-misplaced")
	b.fill("#field-misplaced", "7")
	b.click(".chips .chip:nth-child(3)")
	const kept = `document.querySelector("#field-misplaced")?.value === "7" && document.querySelector(".chips .chip:nth-child(3)[aria-current]")`
	b.waitUntil(kept)
	b.loading(func() { eval[bool](b, `location.reload(), true`) })
	b.waitUntil(kept)

	b.loading(func() { b.click("#reframe") })
	b.fill("[name=top]", "1")
	b.fill("[name=left]", "200")
	b.loading(func() { b.click("#begin") })
	b.waitUntil(`document.querySelector("[name=left][aria-invalid]") && document.querySelector("[name=top]").value === "1"`)
	b.fill("[name=left]", "1")
	b.loading(func() { b.click("#begin") })
	b.waitUntil(kept)

	b.loading(func() { eval[bool](b, `document.getElementById("tab-slide").click(), begin.click(), true`) })
	b.waitBoard("mode", "slide")
	b.visit("/new?picture=reef")
	b.waitFor("#tab-slide[aria-current]")
}

func TestReloadingSetUpKeepsANarrowWindowsCoarserSize(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.visit("/new?picture=reef&mode=jigsaw")
	b.tap("#tab-spot")
	b.waitWords(".count", "9×7")
	b.loading(func() { eval[bool](b, `location.reload(), true`) })
	b.waitWords(".count", "9×7")
}
