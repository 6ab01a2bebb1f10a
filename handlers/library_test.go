package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

func putFile(t testing.TB, folder, name string, data []byte) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
	must(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
}

func siteWithLibrary(t testing.TB, folder string) *site {
	return newSite(t, func(c *play.Config, _ *handlers.Config) { c.Library = folder })
}

// awaitAlbum gives a page of the library once it has so many matches of a selector.
func (v *visitor) awaitAlbum(address, selector string, count int) reply {
	v.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		page := v.get(address)
		if page.Find(selector).Length() == count {
			return page
		}
		if time.Now().After(deadline) {
			v.t.Fatalf("%s never had %d of %s: %s", address, count, selector, page.Find("main").Text())
		}
	}
}

func (v *visitor) firstPhoto(address string) string {
	v.t.Helper()
	return v.awaitAlbum(address, "[data-picture]", 1).Find("[data-picture]").AttrOr("data-picture", "")
}

func TestALibraryPhotoServesAsAPictureAndOutlivesItsFile(t *testing.T) {
	t.Parallel()
	const album = `<b>旅行 & "more" #1`
	folder := t.TempDir()
	original := galleryFile(t, "reef.thumb.jpg")
	original = slices.Concat(original[:2], []byte("\xff\xfe\x00\x0cwhere I am"), original[2:])
	putFile(t, folder, album+"/sea.JPG", original)
	s := siteWithLibrary(t, folder)
	v := s.visitor()

	link := v.awaitAlbum("/library", "[data-album]", 1).Find("[data-album]")
	if path := link.AttrOr("data-album", ""); path != album {
		t.Fatalf("the album is %q", path)
	}
	id := v.firstPhoto(link.AttrOr("href", ""))
	for _, size := range []string{"/thumb", "", "/large"} {
		sent := v.get("/pictures/" + id + size)
		if sent.location() != "/library/"+id+size || strings.Contains(sent.follow().body, "where I am") {
			t.Errorf("%q does not come by way of the library, or has its metadata", size)
		}
	}
	v.get("/new?picture=" + id).ok()
	v.wantSize(v.post("/pictures/"+id+"/frame", "turns", "1").pictureID(), 360, 480)

	game := v.newGame("swap", "picture", id)
	invitation, guest := v.link(game, "together"), s.visitor()
	seen := guest.get(invitation).ok().body + guest.post(invitation, "name", "Bo").follow().body
	if strings.Contains(seen, strings.TrimPrefix(id, "lib-")) || strings.Contains(seen, "旅行") {
		t.Error("a guest is shown the photo's id or its album")
	}

	putFile(t, folder, "new.png", halves(t, 40, 30, red, blue))
	must(t, os.RemoveAll(filepath.Join(folder, album)))
	v.awaitAlbum("/library", "[data-album]", 0)
	v.get(link.AttrOr("href", "")).refused(http.StatusNotFound, "not in the library")
	_, copied, _ := strings.Cut(guest.get(game).ok().Find("#table").AttrOr("style", ""), "/pictures/")
	guest.wantSize(copied[:26], 480, 360)
	if v.pictureCount() != 1 {
		t.Error("the copy is among the player's own pictures")
	}
	v.post("/pictures/" + copied[:26] + "/delete").want(http.StatusNotFound)

	fresh := v.firstPhoto("/library")
	must(t, os.Rename(folder, folder+"-unplugged"))
	defer func() { must(t, os.Rename(folder+"-unplugged", folder)) }()
	v.awaitAlbum("/library", ".nothing-yet, [data-picture]", 2)
	v.post("/games", "mode", "swap", "picture", fresh).refused(http.StatusServiceUnavailable, "unplugged")
	v.post(game + "/shuffle").follow()
}

func TestTheLibraryPicksForOtherPages(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for n := range 121 {
		putFile(t, folder, fmt.Sprintf("a/b/%d.png", n), halves(t, 4, 3, red, blue))
	}
	v := siteWithLibrary(t, folder).visitor()
	then := "&then=" + url.QueryEscape("/new?mode=slide&picture=old")
	last := v.firstPhoto("/library?album=a/b&page=999")
	page := v.get(v.get("/library?album=a/b"+then).ok().Find("[rel=next]").AttrOr("href", "")).ok()
	if href := page.Find("[data-picture]").AttrOr("href", ""); href != "/new?mode=slide&picture="+last {
		t.Errorf("the last photo leads to %s", href)
	}
	surprises := map[string]bool{}
	for range 10 {
		surprises[v.get("/library/surprise?album=a"+then).pictureID()] = true
	}
	if len(surprises) < 2 || surprises["old"] {
		t.Errorf("the surprises are %v", surprises)
	}

	for _, then := range []string{"//example.org", "https://example.org", `/\example.org`, "/a/..//example.org", "new", "/%zz"} {
		v.get("/library/surprise?then="+url.QueryEscape(then)).refused(http.StatusBadRequest, "on this site")
	}
	for _, address := range []string{"/library?album=..", "/library?album=a/../a", "/library/harbour", "/library/lib-0/thumb", "/library/lib-0", "/new?picture=lib-0"} {
		v.get(address).want(http.StatusNotFound)
	}
	without := newSite(t).visitor()
	without.get("/library").refused(http.StatusNotFound, "no library")
	without.post("/games", "mode", "swap", "picture", last).want(http.StatusNotFound)
}

func TestAPhotoThatWillNotOpenLeavesTheLibrary(t *testing.T) {
	t.Parallel()
	folder, file := t.TempDir(), halves(t, 400, 300, red, blue)
	clear(file[60:200])
	putFile(t, folder, "damaged.png", file)
	v := siteWithLibrary(t, folder).visitor()
	v.get("/library/"+v.firstPhoto("/library")+"/thumb").refused(http.StatusBadRequest, "damaged")
	v.awaitAlbum("/library", "[data-picture]", 0)
}

// BenchmarkLibrary times a page of an album of 10,000, in a library of 30,000 photos. They are links to a few real files.
func BenchmarkLibrary(b *testing.B) {
	const photos, linksToOne = 30_000, 500
	folder, photo := b.TempDir(), galleryFile(b, "harbour.jpg")
	name := func(n int) string {
		if n < photos/3 {
			return fmt.Sprintf("Camera uploads/IMG_%05d.JPG", n)
		}
		return fmt.Sprintf("%d/A long weekend, number %d/DSC_%05d.jpg", 2000+n/1000, n/100, n)
	}
	for n := range photos {
		if n%linksToOne == 0 {
			putFile(b, folder, name(n), photo)
			continue
		}
		must(b, os.MkdirAll(filepath.Dir(filepath.Join(folder, name(n))), 0o755))
		must(b, os.Link(filepath.Join(folder, name(n-n%linksToOne)), filepath.Join(folder, name(n))))
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	timed := func(v *visitor, address string) (reply, time.Duration) {
		began := time.Now()
		return v.get(address).ok(), time.Since(began)
	}
	// A site without a library pays for what is loaded once.
	bare := newSite(b).visitor()
	bare.get("/pictures").ok()
	_, baseline := timed(bare, "/pictures")

	before, began := heap(), time.Now()
	v := siteWithLibrary(b, folder).visitor()
	page, slowest := timed(v, "/library")
	firstAnswer := time.Since(began)
	for page.Find(".nothing-yet").Length() > 0 {
		time.Sleep(50 * time.Millisecond)
		var took time.Duration
		page, took = timed(v, "/library")
		slowest = max(slowest, took)
	}
	scan, index := time.Since(began), heap()-before
	if !strings.Contains(page.body, "30,000 photos") {
		b.Fatalf("the library says %s", page.Find(".heading").Text())
	}
	for b.Loop() {
		v.get("/library?album=Camera+uploads&page=40").ok()
	}
	b.ReportMetric(baseline.Seconds()*1000, "ms-plain-page")
	b.ReportMetric(firstAnswer.Seconds()*1000, "ms-to-first-answer")
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest-in-scan")
	b.ReportMetric(scan.Seconds(), "s-first-scan")
	b.ReportMetric(index, "MB-index")
}

func TestAStrangerCannotUseALibraryPhotoEvenWithItsID(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	putFile(t, folder, "a.png", halves(t, 400, 300, red, blue))
	s := newSite(t, func(p *play.Config, h *handlers.Config) { p.Library, h.Password = folder, "open sesame" })
	member, stranger := s.visitor(), s.visitor()
	member.post("/unlock", "password", "open sesame").follow()
	id := member.firstPhoto("/library")
	game := member.newGame("jigsaw", "picture", id, "pieces", "12")
	gift := member.post("/gifts", "picture", id, "effort", "easy").follow().Find("a[data-link=challenge]").AttrOr("href", "")
	for _, link := range []string{member.link(game, "together"), strings.TrimPrefix(gift, s.url)} {
		if seen := stranger.get(link).ok().body + stranger.post(link, "name", "Bo").follow().body; strings.Contains(seen, id) {
			t.Errorf("%s gives the photo's id away", link)
		}
	}
	for _, size := range []string{"", "/thumb", "/large"} {
		stranger.get(stranger.get("/pictures/" + id + size).location()).want(http.StatusForbidden)
		stranger.get(stranger.get("/embed/pictures/" + id + size).location()).want(http.StatusNotFound)
	}
	for _, address := range []string{"/library", "/library/surprise", "/new?picture=" + id, "/gifts/new?picture=" + id} {
		stranger.get(address).want(http.StatusForbidden)
	}
	for _, address := range []string{"/games", "/gifts", "/pictures/" + id + "/frame"} {
		stranger.post(address, "mode", "swap", "picture", id, "turns", "1").want(http.StatusForbidden)
	}
}
