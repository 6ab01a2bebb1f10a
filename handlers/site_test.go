package handlers_test

import (
	"bytes"
	"io"
	"io/fs"
	"log/slog"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"pintu/game/play"
	"pintu/handlers"
	"pintu/static"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A smallGallery has each picture's thumbnail in its place. Every site decodes its own, which would take half of the tests' time.
type smallGallery struct{ fs.FS }

func (g smallGallery) Open(name string) (fs.File, error) {
	if id, ok := strings.CutSuffix(name, ".jpg"); ok && !strings.HasSuffix(id, ".thumb") {
		name = id + ".thumb.jpg"
	}
	return g.FS.Open(name)
}

// A site is the whole handler on a real SQLite file, served on loopback.
type site struct {
	t         testing.TB
	url, data string
}

func newSite(t testing.TB, adjust ...func(*play.Config, *handlers.Config)) *site {
	t.Helper()
	playConfig := play.Config{Data: t.TempDir(), Gallery: smallGallery{static.Gallery()}}
	config := handlers.Config{Log: slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))}
	for _, change := range adjust {
		change(&playConfig, &config)
	}
	var err error
	config.Play, err = play.Open(t.Context(), playConfig)
	must(t, err)
	handler, err := handlers.New(config)
	must(t, err)
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		config.Play.EndWatching()
		server.Close()
		must(t, config.Play.Close())
	})
	return &site{t: t, url: server.URL, data: playConfig.Data}
}

// A visitor has cookies of their own, and follows no redirect unless asked to.
type visitor struct {
	*site
	client *http.Client
	// header goes with every request.
	header http.Header
}

func (s *site) visitor() *visitor {
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &visitor{site: s, client: &http.Client{Jar: jar, CheckRedirect: stay}, header: http.Header{}}
}

// with is the same visitor, sending one more header.
func (v *visitor) with(name, value string) *visitor {
	changed := *v
	changed.header = v.header.Clone()
	changed.header.Set(name, value)
	return &changed
}

func (v *visitor) htmx() *visitor { return v.with("HX-Request", "true") }

type reply struct {
	*goquery.Document
	from   *visitor
	what   string
	status int
	header http.Header
	body   string
}

func (v *visitor) send(method, path string, body io.Reader) reply {
	v.t.Helper()
	request, err := http.NewRequest(method, v.url+path, body)
	must(v.t, err)
	request.Header = v.header.Clone()
	response, err := v.client.Do(request)
	must(v.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(v.t, err)
	r := reply{from: v, what: method + " " + path, status: response.StatusCode, header: response.Header, body: string(data)}
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		data = nil
	}
	r.Document, err = goquery.NewDocumentFromReader(bytes.NewReader(data))
	must(v.t, err)
	return r
}

func (v *visitor) get(path string) reply {
	v.t.Helper()
	return v.send(http.MethodGet, path, nil)
}

// post takes its form as names and values in turn.
func (v *visitor) post(path string, fields ...string) reply {
	v.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return v.with("Content-Type", "application/x-www-form-urlencoded").send(http.MethodPost, path, strings.NewReader(form.Encode()))
}

func (v *visitor) upload(path, field, name string, file []byte) reply {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile(field, name)
	must(v.t, err)
	_, err = part.Write(file)
	must(v.t, err)
	must(v.t, form.Close())
	return v.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, path, &body)
}

func (r reply) want(status int) reply {
	r.from.t.Helper()
	if r.status != status {
		r.from.t.Fatalf("%s: status %d, want %d: %s", r.what, r.status, status, r.alert())
	}
	return r
}

func (r reply) ok() reply {
	r.from.t.Helper()
	return r.want(http.StatusOK)
}

// refused checks the status, and that the alert holds these words.
func (r reply) refused(status int, words string) {
	r.from.t.Helper()
	if alert := r.want(status).alert(); alert == "" || !strings.Contains(alert, words) {
		r.from.t.Errorf("%s: the alert is %q, want %q in it", r.what, alert, words)
	}
}

func (r reply) alert() string { return r.Find("[role=alert]").Text() }

// location is where a successful post leads.
func (r reply) location() string {
	r.from.t.Helper()
	return r.want(http.StatusSeeOther).header.Get("Location")
}

func (r reply) follow() reply {
	r.from.t.Helper()
	return r.from.get(r.location()).ok()
}

// board reads one of #board's data attributes.
func (r reply) board(name string) string { return r.Find("#board").AttrOr("data-"+name, "") }

// cells gives the cell of each tile that the reply holds.
func (r reply) cells() map[int]int {
	cells := map[int]int{}
	for _, tile := range r.Find("#board [data-tile][data-cell]").EachIter() {
		number, _ := strconv.Atoi(tile.AttrOr("data-tile", ""))
		cells[number], _ = strconv.Atoi(tile.AttrOr("data-cell", ""))
	}
	return cells
}

// newGame returns the game's path.
func (v *visitor) newGame(mode string, fields ...string) string {
	v.t.Helper()
	return v.post("/games", append(fields, "mode", mode)...).location()
}

// easyGame is a Slide that the moves L, L solve.
func (v *visitor) easyGame() string {
	v.t.Helper()
	return v.newGame("slide", "start", "1 2 3/4 5 6/0 7 8")
}

func (v *visitor) move(game string, moves ...string) reply {
	v.t.Helper()
	var fields []string
	for _, move := range moves {
		fields = append(fields, "move", move)
	}
	return v.htmx().post(game+"/moves", fields...)
}

// followHints plays to the win in any mode.
func (v *visitor) followHints(game string) reply {
	v.t.Helper()
	for range 2000 {
		hint, ok := v.htmx().post(game + "/hint").ok().Find("[data-hint]").Attr("data-hint")
		if !ok {
			break
		}
		if r := v.move(game, hint).ok(); r.board("status") == "solved" {
			return r
		}
	}
	v.t.Fatal("the hints did not lead to the goal")
	return reply{}
}

// link makes a link and returns its path.
func (v *visitor) link(game, kind string, fields ...string) string {
	v.t.Helper()
	page := v.post(game+"/links", append(fields, "kind", kind)...).follow()
	address, err := url.Parse(page.Find("a[data-link="+kind+"]").AttrOr("href", ""))
	must(v.t, err)
	return address.Path
}
