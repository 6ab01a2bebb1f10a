package browser

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

func TestABrowserChoosesAnEncodingBeforeOrAfterAnImport(t *testing.T) {
	t.Parallel()
	file, err := filepath.Abs(harness.InProject("game/sokoban/levelfile/testdata/titles-shift_jis.sok"))
	harness.Must(t, err)
	site := harness.StartServer(t).URL
	choose := func(b *tab, label string) {
		eval[bool](b, `{
			const field = document.querySelector("select[name=encoding]");
			field.closest("details")?.setAttribute("open", "");
			field.value = %s;
			field.dispatchEvent(new Event("change", { bubbles: true }))
		}`, label)
	}
	const readRightly = `[data-title="せまい廊下"]`

	b := openTab(t, site, desktop)
	b.visit("/collections")
	choose(b, "shift_jis")
	b.screenshot("encoding-import")
	b.loading(func() { b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file})) })
	b.waitFor(readRightly)
	b.screenshot("encoding-desktop")

	b = openTab(t, site, phone).withoutJavaScript()
	b.visit("/collections")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}))
	b.loading(func() { b.click("#import-file button") })
	b.screenshot("encoding-phone")
	choose(b, "shift_jis")
	b.loading(func() { b.click("#reread") })
	b.waitFor(readRightly)
}
