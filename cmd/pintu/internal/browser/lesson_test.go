package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

func TestALessonFromPicturesToResults(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	teacher, pupil, plain := openTab(t, site, desktop), openTab(t, site, phone), openTab(t, site, phone).withoutJavaScript()
	teacher.cutOff = true
	teacher.visit("/sets/new")
	teacher.fill("[name=title]", "Animals")
	teacher.loading(func() { teacher.tap("#save") })
	teacher.fill("[name=pieces]", "6")
	teacher.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{photoFile(t), tempFile(t, "notes.jpg", []byte("No picture.")), photoFile(t)}))
	teacher.waitFor("#puzzle-2")
	teacher.waitWords("#arrivals li", "notes.jpg")
	teacher.tap("#puzzle-2-up")
	teacher.waitFor("#puzzle-2 + #puzzle-1")
	teacher.click("[name=lobby]")
	teacher.loading(func() { teacher.tap("#make-link") })
	teacher.loading(func() { teacher.tap("#show-code") })
	code := eval[string](teacher, `document.querySelector("[data-code]").dataset.code`)

	for b, name := range map[*tab]string{pupil: "Ada", plain: "Bo"} {
		b.visit("/")
		b.fill("[name=code]", strings.ToLower(code))
		b.loading(func() { b.tap("#code-form button") })
		b.fill("[name=name]", name)
		b.loading(func() { b.tap("#join") })
		teacher.waitWords(".roll", name)
	}
	teacher.screenshot("lesson-projector")
	teacher.loading(func() { teacher.tap("#start") })
	plain.waitFor("#board")
	pupil.waitFor("#board")
	teacher.loading(func() { teacher.tap("a[href*='?link=']") })
	pupil.followHints(10)
	teacher.waitFor(".matrix .place")
	teacher.waitWords(".matrix", "Bo")
	pupil.waitFor("#go-on")
	pupil.waitStill()
	pupil.loading(func() { pupil.tap("#go-on") })
	pupil.waitWords("#how-far", "2/2")
}

func TestTheDayIsThePlayersOwn(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	const localDate = `new Date().toLocaleDateString("sv")`
	// At any hour, the dates of these two differ.
	for _, zone := range []string{"Etc/GMT+12", "Pacific/Kiritimati"} {
		call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
		if zone == "Etc/GMT+12" {
			b.visit("/daily")
		} else {
			// To the page, this is a night that has passed.
			eval[bool](b, `document.dispatchEvent(new Event("visibilitychange"))`)
		}
		b.waitUntil(`document.getElementById("daily")?.dataset.date === ` + localDate)
	}
	b.visit("/")
	b.loading(func() { b.tap("#today [value=sokoban]") })
	b.waitUntil(`document.title.includes(new Date().toLocaleDateString("en-GB", {dateStyle: "long"}))`)
}
