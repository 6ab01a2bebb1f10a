package upgrade

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/jackc/pgx/v5"

	"pintu/cmd/pintu/internal/harness"
)

func TestMain(m *testing.M) {
	harness.RunTests(m)
}

// setting reads an environment variable that CI must provide.
func setting(t *testing.T, name, what string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" && os.Getenv("CI") != "" {
		t.Fatalf("%s must name %s", name, what)
	} else if value == "" {
		t.Skipf("%s does not name %s", name, what)
	}
	return value
}

// emptySchema returns the address of a PostgreSQL site that lasts as long as the test.
func emptySchema(t *testing.T) string {
	address, err := url.Parse(setting(t, "PINTU_TEST_DATABASE", "a PostgreSQL database"))
	harness.Must(t, err)
	ctx, schema := context.Background(), "test_"+strings.ToLower(rand.Text())
	conn, err := pgx.Connect(ctx, address.String())
	harness.Must(t, err)
	_, err = conn.Exec(ctx, "CREATE SCHEMA "+schema)
	harness.Must(t, err)
	t.Cleanup(func() {
		defer conn.Close(ctx)
		_, err := conn.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE")
		harness.Must(t, err)
	})
	options := address.Query()
	options.Set("search_path", schema)
	address.RawQuery = options.Encode()
	return address.String()
}

// A site is stored data, and the process that serves it on loopback for now.
type site struct {
	t       *testing.T
	storage []string
	url     string
	process *exec.Cmd
}

// serveWith stops the program that was serving, if any, and starts another.
func (s *site) serveWith(program string) {
	if s.process != nil {
		harness.Must(s.t, s.process.Process.Signal(os.Interrupt))
		harness.Must(s.t, s.process.Wait())
	}
	process := exec.CommandContext(s.t.Context(), program, append(s.storage, "-addr=127.0.0.1:0", "-rate-limit=false", "-log-level=warn")...)
	process.Stderr = s.t.Output()
	stdout, err := process.StdoutPipe()
	harness.Must(s.t, err)
	harness.Must(s.t, process.Start())
	s.t.Cleanup(func() { _ = process.Wait() }) // the test's end kills it
	greeting, _ := bufio.NewReader(stdout).ReadString('\n')
	address := harness.LoopbackAddress.FindString(greeting)
	if address == "" {
		s.t.Fatalf("%s did not start: %s", program, greeting)
	}
	s.process, s.url = process, "http://"+address
}

// A visitor keeps their cookies from one program to the next, since cookies know no port.
type visitor struct {
	*site
	client *http.Client
}

func (s *site) visitor() visitor {
	jar, err := cookiejar.New(nil)
	harness.Must(s.t, err)
	return visitor{s, &http.Client{Jar: jar, Timeout: time.Minute}}
}

// A page is where a request ends up.
type page struct {
	*goquery.Document
	status int
	body   []byte
}

func (v visitor) send(method, path string, header http.Header, body io.Reader) (p page) {
	v.t.Helper()
	request, err := http.NewRequest(method, v.url+path, body)
	harness.Must(v.t, err)
	request.Header = header
	response, err := v.client.Do(request)
	harness.Must(v.t, err)
	defer response.Body.Close()
	p.body, err = io.ReadAll(response.Body)
	harness.Must(v.t, err)
	p.Document, err = goquery.NewDocumentFromReader(bytes.NewReader(p.body))
	harness.Must(v.t, err)
	p.status, p.Url = response.StatusCode, response.Request.URL
	return p
}

func (v visitor) get(path string) page {
	v.t.Helper()
	return v.send(http.MethodGet, path, http.Header{}, nil)
}

// try posts a form of names and values in turn.
func (v visitor) try(path string, header http.Header, fields ...string) page {
	v.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	header.Set("Content-Type", "application/x-www-form-urlencoded")
	return v.send(http.MethodPost, path, header, strings.NewReader(form.Encode()))
}

func (v visitor) post(path string, fields ...string) page {
	v.t.Helper()
	return v.succeeded(v.try(path, http.Header{}, fields...))
}

func (v visitor) succeeded(p page) page {
	v.t.Helper()
	if p.status != http.StatusOK {
		v.t.Fatalf("%s: status %d: %s", p.Url.Path, p.status, p.Find("[role=alert]").Text())
	}
	return p
}

func (v visitor) upload(path, field string, file []byte) page {
	v.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile(field, "file")
	harness.Must(v.t, err)
	_, err = part.Write(file)
	harness.Must(v.t, err)
	harness.Must(v.t, form.Close())
	return v.succeeded(v.send(http.MethodPost, path, http.Header{"Content-Type": {form.FormDataContentType()}}, &body))
}

// link makes a link to a game, and returns its path.
func (v visitor) link(game, kind string, fields ...string) string {
	v.t.Helper()
	return "/s/" + v.post(game+"/links", append(fields, "kind", kind)...).Url.Query().Get("link")
}

// A seat is a visitor at a game.
type seat struct {
	visitor
	game string
}

func (v visitor) create(fields ...string) seat {
	v.t.Helper()
	return seat{v, v.post("/games", fields...).Url.Path}
}

func (v visitor) join(link, name string) seat {
	v.t.Helper()
	return seat{v, v.post(link, "name", name).Url.Path}
}

func (s seat) move(move string) (solved bool) {
	s.t.Helper()
	return s.post(s.game+"/moves", "move", move).Find("#board[data-status=solved]").Length() > 0
}

func (s seat) followHint() (solved bool) {
	s.t.Helper()
	hint := s.succeeded(s.try(s.game+"/hint", http.Header{"Hx-Request": {"true"}}))
	return s.move(hint.Find("[data-hint]").AttrOr("data-hint", ""))
}

func (s seat) solve() {
	s.t.Helper()
	for range 200 {
		if s.followHint() {
			return
		}
	}
	s.t.Fatalf("the hints did not solve %s", s.game)
}
