package handlers_test

import (
	"bytes"
	"context"
	"image/color"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"pintu/game/play"
	"pintu/handlers"
	"pintu/static"
)

// onEachDatabase runs a test on one SQLite server, and on two that share PostgreSQL.
func onEachDatabase(t *testing.T, test func(t *testing.T, first, second *site)) {
	t.Run("sqlite", func(t *testing.T) {
		s := newSite(t)
		test(t, s, s)
	})
	t.Run("postgres", func(t *testing.T) {
		address, err := url.Parse(os.Getenv("PINTU_TEST_DATABASE"))
		if must(t, err); address.Host == "" {
			t.Skip("PINTU_TEST_DATABASE is not set")
		}
		conn, err := pgx.Connect(t.Context(), address.String())
		must(t, err)
		schema := "test_" + play.NewID()
		_, err = conn.Exec(t.Context(), "CREATE SCHEMA "+schema)
		must(t, err)
		t.Cleanup(func() {
			_, err := conn.Exec(context.Background(), "DROP SCHEMA "+schema+" CASCADE")
			must(t, err)
			must(t, conn.Close(context.Background()))
		})
		address.RawQuery += "&search_path=" + schema
		shared := func(c *play.Config, _ *handlers.Config) { c.Database = address.String() }
		test(t, newSite(t, shared), newSite(t, shared))
	})
}

// on is the same browser at another server. Cookies take no notice of ports.
func (v *visitor) on(s *site) *visitor {
	moved := *v
	moved.site = s
	return &moved
}

func (v *visitor) uploadOnce(path, once, field string, file []byte) reply {
	v.t.Helper()
	kind, body := uploadBody(v.t, once, field, file)
	return v.with("Content-Type", kind).send(http.MethodPost, path, bytes.NewReader(body))
}

func uploadBody(t testing.TB, once, field string, file []byte) (kind string, data []byte) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	must(t, form.WriteField("once", once))
	part, err := form.CreateFormFile(field, "file")
	must(t, err)
	_, err = part.Write(file)
	must(t, err)
	must(t, form.Close())
	return form.FormDataContentType(), body.Bytes()
}

func builtIn(t testing.TB, name string) []byte {
	file, err := static.Gallery().Open(name)
	must(t, err)
	data, err := io.ReadAll(file)
	must(t, err)
	return data
}

func (v *visitor) newPicture() string {
	v.t.Helper()
	return "/pictures/" + strings.TrimPrefix(v.upload("/pictures", "picture", "a.jpg", builtIn(v.t, "reef.thumb.jpg")).location(), "/new?picture=")
}

func (v *visitor) pictureCount() int { return v.get("/pictures").ok().Find(".cards .card").Length() }

func equal[T comparable](t testing.TB, what string, have, want T) {
	t.Helper()
	if have != want {
		t.Errorf("%s: have %v, want %v", what, have, want)
	}
}

func TestAVisitorsSimultaneousTapsMakeOnePlayer(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, first, second *site) {
		host := first.visitor()
		game := host.easyGame()
		race, photo := host.link(game, "challenge"), builtIn(t, "reef.jpg")
		for name, send := range map[string]func(v *visitor, once string) reply{
			"play":   func(v *visitor, once string) reply { return v.post("/games", "once", once, "mode", "swap") },
			"join":   func(v *visitor, once string) reply { return v.post(race, "once", once, "name", "Mei") },
			"crop":   func(v *visitor, once string) reply { return v.post("/pictures/reef/frame", "once", once, "left", "90") },
			"device": func(v *visitor, once string) reply { return v.post("/devices", "once", once) },
			"photo":  func(v *visitor, once string) reply { return v.uploadOnce("/pictures", once, "picture", photo) },
			"levels": func(v *visitor, once string) reply {
				return v.uploadOnce("/collections", once, "levels", []byte("#####\n#@$.#\n#####"))
			},
		} {
			// Each tap has a jar of its own, as if its reply were the one that arrived.
			once, replies := play.NewID(), make([]reply, 4)
			var taps sync.WaitGroup
			for i := range replies {
				taps.Go(func() { replies[i] = send([]*site{first, second}[i%2].visitor(), once) })
			}
			taps.Wait()
			for _, r := range replies {
				equal(t, name, r.location(), replies[0].location())
				r.follow()
			}
			later := replies[0].from.easyGame()
			for _, r := range replies {
				r.from.get(later).ok()
				equal(t, name+" again, with the cookie", send(r.from, once).location(), r.location())
			}
		}
		equal(t, "entrants", strings.Count(host.get(game+"/results.csv").body, "Mei"), 1)
	})
}

func TestAPagesHTMLIsNoKeyToItsPlayer(t *testing.T) {
	t.Parallel()
	s, once := newSite(t), play.NewID()
	own := s.visitor().post("/devices", "once", once)
	if s.visitor().with("User-Agent", "another").post("/devices", "once", once).location() == own.location() {
		t.Error("another browser got the same link")
	}
	own.follow()
	late := s.visitor().post("/devices", "once", once)
	late.refused(http.StatusConflict, "sent already")
	equal(t, "cookie", late.header.Get("Set-Cookie"), "")

	other := s.visitor()
	other.easyGame()
	theirs := other.post("/devices", "once", once).location()
	if theirs == own.location() {
		t.Error("another player got the same link")
	}
	equal(t, "their own repeat", other.post("/devices", "once", once).location(), theirs)

	token := strings.TrimPrefix(strings.Split(own.header.Get("Set-Cookie"), ";")[0], "pintu=")
	for _, name := range []string{"/pintu.db", "/pintu.db-wal"} {
		data, err := os.ReadFile(s.data + name)
		if must(t, err); bytes.Contains(data, []byte(token)) || bytes.Contains(data, []byte(once)) {
			t.Errorf("%s holds a secret", name)
		}
	}
}

func TestARepeatedEndingEndsWhereTheFirstDid(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, first, second *site) {
		v := first.visitor()
		game := v.easyGame()
		link, race := v.link(game, "together"), v.link(game, "challenge")
		first.visitor().post(link).location()
		entrant := strings.TrimPrefix(first.visitor().post(race).location(), "/games/")
		levels := v.upload("/collections", "levels", "a.sok", []byte("#####\n#@$.#\n#####")).location()
		for _, path := range []string{
			game + "/people/1/remove", game + "/results/" + entrant + "/remove", link + "/revoke", game + "/shuffle", game + "/delete",
			v.newPicture() + "/delete", levels + "/delete", first.visitor().post("/devices").location(), "/everything/delete",
		} {
			once := play.NewID()
			end := v.post(path, "once", once).location()
			again := v.on(second).post(path, "once", once)
			equal(t, path, again.location(), end)
			again.follow()
		}
	})
}

func TestAVisitorWhoMissedATransfersReplyGetsItAgain(t *testing.T) {
	t.Parallel()
	s, once := newSite(t), play.NewID()
	owner := s.visitor()
	game, link := owner.easyGame(), owner.post("/devices").location()
	s.visitor().post(link, "once", once).location()
	owner.get(game).ok()
	s.visitor().post(link, "once", once).follow().from.get(game).ok()
	s.visitor().post(link, "once", once).refused(http.StatusConflict, "sent already")
}

func TestOtherValuesAreANewIntention(t *testing.T) {
	t.Parallel()
	v, once := newSite(t).visitor(), play.NewID()
	v.post("/games", "once", once, "mode", "chess").want(http.StatusBadRequest)
	v.post("/games", "once", once, "mode", "chess").want(http.StatusBadRequest)
	made := map[string]bool{}
	for _, r := range []reply{
		v.post("/games", "once", once, "mode", "swap"), v.post("/games", "once", once, "mode", "slide"),
		v.post("/games", "mode", "swap"), v.post("/games", "mode", "swap"),
		v.post("/games", "once", "1", "mode", "swap"), v.post("/games", "once", "1", "mode", "swap"),
		v.uploadOnce("/pictures", once, "picture", builtIn(t, "reef.thumb.jpg")),
		v.uploadOnce("/pictures", once, "picture", builtIn(t, "forest.thumb.jpg")),
		v.uploadOnce("/collections", once, "levels", []byte("#####\n#@$.#\n#####")),
		v.uploadOnce("/collections", once, "levels", []byte("#####\n#.$@#\n#####")),
	} {
		if made[r.location()] {
			t.Errorf("%s was taken for a repeat, after %d others", r.what, len(made))
		}
		made[r.location()] = true
	}
}

func TestAnotherAttachedPhotoIsANewIntention(t *testing.T) {
	t.Parallel()
	teacher := newSite(t).visitor()
	set := teacher.newLesson(0)
	for _, shade := range []color.Color{color.Black, color.Black, color.Gray{Y: 128}} {
		// A phone's camera gives every photo the same name.
		photo := map[string][]byte{"photo image.png": halves(t, 64, 48, shade, color.White)}
		teacher.postFiles(set+"/puzzles", photo, "once", "one rendering of the form").location()
	}
	teacher.get(set).wantCount("#puzzles > li", 2)
}

func TestAFormThatStaysActsOnceForEachVersion(t *testing.T) {
	t.Parallel()
	v, once := newSite(t).visitor().htmx(), play.NewID()
	game := v.newGame("sokoban", "start", "#########\n#@    $.#\n#########")
	paste := func(version string) reply {
		return v.post(game+"/paste", "once", once, "move", "r", "version", version)
	}
	version := paste("0").ok().board("version")
	equal(t, "moves after a repeat", paste("0").follow().board("moves"), "1")
	equal(t, "moves after another use", paste(version).ok().board("moves"), "2")

	version = v.get(game).board("version")
	hinted := v.post(game+"/hint", "once", once, "version", version).ok()
	again := v.post(game+"/hint", "once", once, "version", version).follow()
	equal(t, "version after a repeated hint", again.board("version"), hinted.board("version"))
	equal(t, "hints shown", again.Find("[data-hint]").Length(), 1)
	for range 2 {
		equal(t, "hints shown with no version", v.post(game+"/hint", "once", once).ok().Find("[data-hint]").Length(), 1)
	}
}

func TestAFirstTapThatHangsUpIsStillCarriedOutOnce(t *testing.T) {
	t.Parallel()
	var config *handlers.Config
	v := newSite(t, func(_ *play.Config, c *handlers.Config) { config = c }).visitor()
	handler, err := handlers.New(*config)
	must(t, err)
	gone, hangUp := context.WithCancel(t.Context())
	hangUp()
	once, unheard := play.NewID(), httptest.NewRecorder()
	request := httptest.NewRequestWithContext(gone, http.MethodPost, "/games", strings.NewReader("mode=swap&once="+once))
	request.RemoteAddr = "127.0.0.1:1"
	request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "User-Agent": {"phone"}}
	handler.ServeHTTP(unheard, request)
	second := v.with("User-Agent", "phone").post("/games", "mode", "swap", "once", once)
	equal(t, "game", second.location(), unheard.Header().Get("Location"))
	second.follow()
}

func TestAnUploadUnderWayFollowsItsPlayer(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, first, second *site) {
		during := func(v *visitor, meanwhile func()) reply {
			kind, data := uploadBody(t, play.NewID(), "picture", builtIn(t, "reef.thumb.jpg"))
			body, sending := io.Pipe()
			// The client sends nothing until the handler, which knows its player by then, asks for it.
			slow := v.with("Content-Type", kind).with("Expect", "100-continue")
			slow.client = &http.Client{Jar: v.client.Jar, CheckRedirect: v.client.CheckRedirect, Transport: http.DefaultTransport.(*http.Transport).Clone()}
			slow.client.Transport.(*http.Transport).ExpectContinueTimeout = 1 << 40
			done := make(chan reply)
			go func() { done <- slow.send(http.MethodPost, "/pictures", body) }()
			_, _ = sending.Write(data[:1000])
			meanwhile()
			_, _ = sending.Write(data[1000:])
			sending.Close()
			return <-done
		}
		phone, laptop := first.visitor(), second.visitor()
		phone.easyGame()
		during(phone, func() { phone.on(second).post(laptop.post("/devices").location()).location() }).location()
		equal(t, "the merged player's pictures", laptop.pictureCount(), 1)
		during(phone, func() { laptop.post("/everything/delete").location() }).refused(http.StatusConflict, "not kept")
	})
}

func TestEveryPostFormHasTheField(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), false)
	host := p.people["host"]
	solved := host.easyGame()
	host.move(solved, "L", "L").ok()
	host.newPicture()
	queue := []string{
		"/", solved, p.game, p.link, p.race, host.newGame("sokoban"), host.newGame("jigsaw"), host.post("/devices").location(),
		p.people["guest"].post("/devices").location(), host.upload("/collections", "levels", "a.sok", []byte("#####\n#@$.#\n#####")).location(),
	}
	seen, forms := map[string]bool{}, 0
	for ; len(queue) > 0; queue = queue[1:] {
		address, err := url.Parse(queue[0])
		must(t, err)
		kind := address.Path + map[bool]string{true: "?framing"}[address.Query().Has("framing")]
		if seen[kind] {
			continue
		}
		seen[kind] = true
		page := host.get(queue[0])
		for _, link := range page.Find(`a[href^="/"]`).EachIter() {
			queue = append(queue, link.AttrOr("href", ""))
		}
		// Moves have numbers of their own, and choosing a language or typing a code twice is doing it once.
		for _, form := range page.Find(`form[method=post], form[hx-post]`).Not(`[action$="/moves"], [action="/language"], [action="/join"]`).EachIter() {
			forms++
			if first := form.Find("[name]").First(); first.AttrOr("name", "") != "once" || len(first.AttrOr("value", "")) < 26 {
				t.Errorf("%s: the form for %s does not begin with the field", queue[0], form.AttrOr("action", ""))
			}
		}
	}
	for _, page := range []string{"/new?framing", "/everything/delete", p.link + "/revoke", p.game + "/people/1/remove", "/collections"} {
		if !seen[page] {
			t.Errorf("the walk over %d forms missed %s", forms, page)
		}
	}
}
