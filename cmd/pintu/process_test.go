package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// asProgram makes the test binary run as pintu itself, so that tests have a real process to kill.
const asProgram = "PINTU_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	code := m.Run()
	closeChromium()
	os.Exit(code)
}

func program(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, args...)
	cmd.Env, cmd.Dir = append(os.Environ(), asProgram+"=1"), t.TempDir()
	return cmd
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits, far longer than it should need to, for a condition.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A server is a pintu process on loopback.
type server struct {
	t               testing.TB
	url, addr, data string
	flags           []string
	cmd             *exec.Cmd
	log             lockedText
}

type lockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func startServer(t testing.TB, flags ...string) *server {
	t.Helper()
	s := &server{t: t, addr: "127.0.0.1:0", data: t.TempDir(), flags: flags}
	t.Cleanup(func() {
		s.kill()
		if log := s.log.String(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") {
			t.Errorf("the server logged:\n%s", log)
		} else if t.Failed() {
			t.Logf("the server logged:\n%s", log)
		}
	})
	s.start()
	return s
}

var loopbackAddress = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// start runs the server, on the same address and data if it has run before.
func (s *server) start() {
	s.t.Helper()
	s.cmd = program(s.t, append([]string{"-addr", s.addr, "-data", s.data}, s.flags...)...)
	s.cmd.Stderr = &s.log
	stdout, err := s.cmd.StdoutPipe()
	must(s.t, err)
	must(s.t, s.cmd.Start())
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	found := loopbackAddress.FindAllString(line, -1)
	if found == nil {
		s.kill()
		s.t.Fatalf("the server did not start: %s%s", line, s.log.String())
	}
	s.addr = found[len(found)-1]
	s.url = "http://" + s.addr
}

// kill gives the server no chance to tidy up.
func (s *server) kill() {
	_ = s.cmd.Process.Kill()
	_ = s.cmd.Wait()
}

// A script is a player without a browser.
type script struct {
	t      testing.TB
	url    string
	client *http.Client
}

func newScript(t testing.TB, siteURL string) *script {
	jar, err := cookiejar.New(nil)
	must(t, err)
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	return &script{t: t, url: siteURL, client: &http.Client{Jar: jar, Transport: transport, Timeout: time.Minute}}
}

// page reads the page at which a request ends up, which must be a success.
func (s *script) page(response *http.Response, err error) *goquery.Document {
	s.t.Helper()
	must(s.t, err)
	defer response.Body.Close()
	page, err := goquery.NewDocumentFromReader(response.Body)
	must(s.t, err)
	if response.StatusCode != http.StatusOK {
		s.t.Fatalf("%s: %s: %s", response.Request.URL.Path, response.Status, page.Find("[role=alert]").Text())
	}
	page.Url = response.Request.URL
	return page
}

func (s *script) get(path string) *goquery.Document {
	s.t.Helper()
	return s.page(s.client.Get(s.url + path))
}

// post takes its form as a query string.
func (s *script) post(path, form string) *goquery.Document {
	s.t.Helper()
	return s.page(s.client.Post(s.url+path, "application/x-www-form-urlencoded", strings.NewReader(form)))
}

// move posts as htmx does, and leaves the outcome to the caller.
func (s *script) move(game string, form url.Values) (status int, body string, err error) {
	request, err := http.NewRequest(http.MethodPost, s.url+game+"/moves", strings.NewReader(form.Encode()))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", "true")
	response, err := s.client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}
