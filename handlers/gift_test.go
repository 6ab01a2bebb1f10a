package handlers_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// challengeOn is the path of a page's first link to a set.
func challengeOn(page reply) string {
	address, err := url.Parse(page.Find("a[data-link=challenge]").AttrOr("href", ""))
	must(page.from.t, err)
	return address.Path
}

func (v *visitor) sendGift(fields ...string) (set, link string) {
	v.t.Helper()
	set = v.post("/gifts", fields...).location()
	return set, challengeOn(v.get(set).ok())
}

// easyGift is one that the moves L, L solve.
var easyGift = []string{"mode", "slide", "start", "1 2 3/4 5 6/0 7 8", "name", "Mei", "to", "Nana", "message", "Happy <b>birthday</b>"}

func (r reply) pieces() int {
	rows, _ := strconv.Atoi(r.board("rows"))
	cols, _ := strconv.Atoi(r.board("cols"))
	return rows * cols
}

func TestAGiftGoesOutAndAnAnswerComesBack(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, other *site) {
		mei := s.visitor()
		set, link := mei.sendGift(easyGift...)
		state := func() string { return strings.Join(mei.get("/").ok().textsOf("#sent .pill"), ", ") }
		equal(t, "at first", state(), "not opened")
		mei.get("/games").ok().wantCount(".listing", 0)

		nana, game := other.joinAs(link, "")
		equal(t, "once opened", state(), "under way")
		for _, page := range []reply{nana.get(link).ok(), nana.get(game).ok(), nana.move(game, "L").ok()} {
			if page.wantCount("#clock, [data-tally=moves]", 0); strings.Contains(page.body, "birthday") {
				t.Errorf("%s gives the message away", page.what)
			}
		}
		nana.post(game+"/reply", "message", "Too soon").refused(http.StatusConflict, "once the puzzle is solved")
		nana.move(game, "L").ok().wantText("#greeting .message", "Happy <b>birthday</b>")
		equal(t, "once solved", state(), "solved")

		nana.post(game+"/reply", "message", " ").refused(http.StatusBadRequest, "Write a few words")
		long := nana.post(game+"/reply", "message", strings.Repeat("谢", 1001))
		long.refused(http.StatusBadRequest, "1,000")
		long.wantText("#own-answer textarea", strings.Repeat("谢", 1001))
		mei.post(game+"/reply", "message", "To myself").want(http.StatusForbidden)
		nana.post(game+"/reply", "message", "<i>Thank you</i>").follow().wantText(".sent", "<i>Thank you</i>")

		for range 2 {
			equal(t, "with a reply", state(), "solved, new reply")
		}
		page := mei.get(set).ok()
		page.wantText("[data-reply]", "<i>Thank you</i>")
		mei.get(page.Find("a:contains('Watch the replay')").AttrOr("href", "")).ok()
		equal(t, "once it is read", state(), "solved")

		cousin, cousins := s.solveAs(link, "")
		if strings.Contains(cousin.get(cousins).body+cousin.get(link).body, "&lt;i&gt;Thank you") {
			t.Error("another recipient reads the reply")
		}
		nana.post(game + "/delete").location()
		nana.get(link).ok().wantText("#greeting .message", "Happy <b>birthday</b>")
		nana.post("/everything/delete").location()
		mei.get(set).ok().wantCount("[data-reply]", 0)
	})
}

func TestAGiftsEffortSizesAnyMode(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for form, want := range map[string][2]int{
		"": {12, 12}, "effort=medium": {30, 40}, "effort=hard": {90, 110}, "effort=hard&pieces=6": {6, 6},
		"mode=swap&effort=medium": {30, 40}, "mode=slide&effort=hard": {12, 20}, "mode=spot&pieces=60": {54, 66}, "mode=swap&rows=2&cols=5": {10, 10},
	} {
		_, link := s.visitor().sendGift(strings.FieldsFunc(form, func(r rune) bool { return r == '&' || r == '=' })...)
		v, game := s.joinAs(link, "")
		if pieces := v.get(game).ok().pieces(); pieces < want[0] || pieces > want[1] {
			t.Errorf("%q has %d pieces, want %v", form, pieces, want)
		}
	}
	s.visitor().post("/gifts", "effort", "brutal").refused(http.StatusBadRequest, "brutal")
}

func TestAPreviewCountsNowhereAndWordsCanBeMendedUntilRead(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(_ *testing.T, s, _ *site) {
		mei := s.visitor()
		set, link := mei.sendGift(easyGift...)
		for _, way := range []string{link, set + "/try"} {
			preview := mei.post(way).location()
			mei.move(preview, "L", "L").ok().wantText("#greeting", "Happy")
			mei.post(preview+"/reply", "message", "Testing").location()
		}
		mei.get("/").ok().wantText("#sent .pill", "not opened")
		mei.get("/games").ok().wantCount(".listing", 0)

		nana, game := s.joinAs(link, "")
		mei.post(set+"/puzzles/1", "message", "Happy 80th").location()
		nana.move(game, "L", "L").ok().wantText("#greeting", "Happy 80th")
		late := mei.post(set+"/puzzles/1", "message", "Happy 90th")
		late.refused(http.StatusConflict, "has read")
		late.wantText("textarea", "Happy 90th")
	})
}

func TestNobodyIsLockedOutOfAGift(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		mei := s.visitor()
		set, link := mei.sendGift("effort", "hard", "message", "Hello", "mystery", "on")
		nana, first := s.joinAs(link, "")
		game, before := first, nana.get(first).ok().pieces()
		for nana.get(game).Find("#make-easier").Length() > 0 {
			game = nana.post(game + "/easier").location()
			now := nana.get(game).ok().pieces()
			if now >= before {
				t.Fatalf("%d pieces became %d", before, now)
			}
			before = now
		}
		if before > 6 {
			t.Errorf("the easiest has %d pieces", before)
		}
		equal(t, "an old tab", nana.get(first).location(), game)
		equal(t, "a second tap", nana.post(first+"/easier").location(), game)
		equal(t, "the link", nana.post(link).location(), game)

		nana.get(game+"/reveal").ok().wantCount("#confirm", 1)
		nana.post(game+"/reveal").follow().wantText("#greeting", "Hello")
		nana.post(game+"/reply", "message", "Lovely").location()
		mei.get(set).ok().wantText(".recipients", "asked to be shown")
		nana.get("/").ok().wantCount("a.listing", 0)
		nana.post(link, "another", "on").location()
		nana.get(link).ok().wantText("#greeting", "Hello")
		mei.post(link+"/revoke").follow().wantCount("#make-link", 1)
		s.joinAs(mei.class(set), "")

		racer, race := s.joinAs(mei.link(mei.easyGame(), "challenge"), "")
		racer.post(race + "/reveal").want(http.StatusConflict)
		racer.post(race + "/easier").want(http.StatusConflict)
	})
}

func TestAnAlbumOpensPhotoByPhoto(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		mei := s.visitor()
		doomed := path.Base(mei.newPicture())
		_, link := mei.sendGift("pieces", "6", "picture", "reef", "message", "First", "picture", doomed, "message", "Second", "picture", "forest", "message", "Third")
		nana, first := s.joinAs(link, "")
		nana.post(first + "/next").want(http.StatusConflict)
		card := nana.followHints(first)
		if card.wantText("#go-on", "Next photo"); strings.Contains(card.body, "Second") || strings.Contains(card.body, doomed) {
			t.Error("the first card shows the second")
		}
		mei.post("/pictures/" + doomed + "/delete").location()
		last := nana.post(first + "/next").location()
		equal(t, "asked again", nana.post(first+"/next").location(), last)
		nana.followHints(last).wantCount("#ready-answers", 1)
		equal(t, "the album", strings.Join(nana.get(link).ok().textsOf(".message"), " "), "First Third")

		mei.post("/gifts", strings.Fields(strings.Repeat("picture reef ", 13))...).refused(http.StatusBadRequest, "12 photos")
	})
}

func (v *visitor) postFiles(path string, files map[string][]byte, fields ...string) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		must(v.t, form.WriteField(fields[i], fields[i+1]))
	}
	for name, file := range files {
		field, fileName, _ := strings.Cut(name, " ")
		part, err := form.CreateFormFile(field, fileName)
		must(v.t, err)
		_, err = part.Write(file)
		must(v.t, err)
	}
	must(v.t, form.Close())
	return v.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, path, &body)
}

// again sends a form's fields as they stand, with some more.
func (r reply) again(form string, fields ...string) reply {
	for _, field := range r.Find(form).Find("input[name]:not([type=file], [type=radio], [type=checkbox]), input[checked], textarea").EachIter() {
		fields = append(fields, field.AttrOr("name", ""), field.AttrOr("value", field.Text()))
	}
	return r.from.post(r.Find(form).AttrOr("action", ""), fields...)
}

func TestTheGiftFormLosesNothingWithoutScripts(t *testing.T) {
	t.Parallel()
	mei := newSite(t).visitor()
	typed := []string{"picture", "", "message", "Hello\nyou", "to", "Nana", "effort", "medium"}
	wantTyped := func(r reply) {
		t.Helper()
		r.wantText("#photos textarea", "Hello\nyou")
		r.wantCount("[name=to][value=Nana], [name=effort][value=medium][checked]", 2)
	}
	for words, r := range map[string]reply{
		"Choose a photo": mei.post("/gifts", typed...),
		"not a picture":  mei.postFiles("/gifts", map[string][]byte{"photo-0 notes.jpg": []byte("no picture")}, typed...),
	} {
		r.refused(http.StatusBadRequest, words)
		wantTyped(r)
	}

	refused := mei.postFiles("/gifts", map[string][]byte{"photo-0 reef.jpg": galleryFile(t, "reef.thumb.jpg")}, append(typed, "name", strings.Repeat("n", 41))...)
	refused.refused(http.StatusBadRequest, "40")
	equal(t, "pictures kept", mei.pictureCount(), 1)
	crop := refused.again("#gift", "step", "crop-0", "name", "Mei").ok()
	crop.again("#framing", "step", "framed-0", "left", "200").refused(http.StatusBadRequest, "200")
	cropped := crop.again("#framing", "step", "framed-0", "left", "50").ok()
	wantTyped(cropped)
	equal(t, "pictures kept", mei.pictureCount(), 2)
	longer := cropped.again("#gift", "step", "add").ok()
	longer.wantCount("#photos > li", 2)
	longer.again("#gift", "step", "remove-1").ok().again("#gift").follow().wantText("h1", "Gift for Nana")
}

func TestAChatPreviewIsInTheSendersLanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	_, chinese := s.visitor().inChinese().sendGift("name", "小美")
	page := s.visitor().get(chinese).ok()
	equal(t, "the page", page.Find("h1").Text(), "A puzzle for you, from 小美")
	equal(t, "the preview", page.openGraph("title"), s.visitor().inChinese().get(chinese).Find("h1").Text())
	page.wantText("title", page.openGraph("title"))
	_, english := s.visitor().sendGift("name", "Mei")
	equal(t, "the preview", s.visitor().inChinese().get(english).openGraph("title"), "A puzzle for you, from Mei")
}

func TestAGiftSaysUntilWhenItIsKeptAndPrints(t *testing.T) {
	t.Parallel()
	clock := new(stoppedClock)
	clock.ms.Store(time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC).UnixMilli())
	s := newSite(t, func(c *play.Config, _ *handlers.Config) { c.Clock, c.Keep = clock, 10*24*time.Hour })
	mei := s.visitor()
	set, link := mei.sendGift(easyGift...)
	nana, game := s.solveAs(link, "")
	for _, page := range []reply{mei.get(set), mei.get("/sets"), nana.get(game)} {
		page.ok().wantText("main", "Kept until 31 January 2024")
	}
	card := mei.get(set + "/card").ok()
	card.wantCount(".folding .qr, .folding img[src='"+link+"/preview']", 2)
	if text := card.Find(".folding").Text(); !strings.Contains(text, "Nana") || !strings.Contains(text, "Mei") || strings.Contains(text, "birthday") {
		t.Errorf("the card says %q", text)
	}
}
