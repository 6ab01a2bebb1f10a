package hosting

import (
	"bufio"
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// manualBlock is the first fenced block of a language in docs/hosting.md.
func manualBlock(t *testing.T, language string) string {
	manual, err := os.ReadFile(harness.InProject("docs/hosting.md"))
	harness.Must(t, err)
	_, block, _ := strings.Cut(string(manual), "```"+language+"\n")
	block, _, _ = strings.Cut(block, "```")
	return block
}

// startNginx changes only the addresses, the location and the certificate of the documented configuration.
// Its transport takes example.com to loopback.
func startNginx(t *testing.T, upstream, location string) *http.Transport {
	path, folder, addr := harness.NeedProgram(t, "nginx", "/usr/sbin/nginx"), t.TempDir(), harness.UnusedAddress(t)
	write := func(name string, data []byte) {
		harness.Must(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}

	// httptest has a certificate for example.com, and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	harness.Must(t, err)
	write("privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	write("fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))

	site := strings.NewReplacer("listen 443", "listen "+addr, "listen [::]", "# ", "127.0.0.1:8080", upstream, "location /pintu/", "location "+location,
		"/etc/letsencrypt/live/example.com", folder).Replace(manualBlock(t, "nginx"))
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += kind + "_temp_path " + kind + ";\n"
	}
	write("nginx.conf", []byte("daemon off; master_process off; pid nginx.pid; events {} http { access_log off;\n"+site+"}"))
	var log harness.LockedText
	nginx := exec.Command(path, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = &log
	harness.Must(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Process.Kill()
		_ = nginx.Wait()
		t.Log(log.String())
	})
	harness.Eventually(t, "nginx to listen", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil || strings.Contains(log.String(), "[emerg]")
	})
	return &http.Transport{
		TLSClientConfig: lender.Client().Transport.(*http.Transport).TLSClientConfig, ForceAttemptHTTP2: true,
		DialContext: func(context.Context, string, string) (net.Conn, error) { return net.Dial("tcp", addr) },
	}
}

func TestTheDocumentedNginxAndSystemdFlagsServeASharedGame(t *testing.T) {
	t.Parallel()
	for _, origin := range []string{"https://example.com", "https://example.com:8443"} {
		t.Run(origin, func(t *testing.T) { playThroughNginx(t, origin) })
	}
}

// With no -base-url, Pintu knows its port only from the proxy.
func TestTheDocumentedNginxPassesOnThePort(t *testing.T) {
	t.Parallel()
	const origin = "https://example.com:8443"
	host := harness.NewScript(t, origin)
	host.Client.Transport = olderBrowser{startNginx(t, harness.StartServer(t, "-trusted-proxies", "127.0.0.1").Addr, "/")}
	game := host.Post("/games", harness.SwapOrder).Url.Path
	if link := host.Post(game+"/links", "kind=together").Find("a[data-link=together]").AttrOr("href", ""); !strings.HasPrefix(link, origin+"/s/") {
		t.Errorf("the link is %s", link)
	}
}

// olderBrowser posts as Safari 15 does: with an Origin, which must then match the host and port, and no Sec-Fetch-Site.
type olderBrowser struct{ http.RoundTripper }

func (b olderBrowser) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method == http.MethodPost {
		r = r.Clone(r.Context())
		r.Header.Set("Origin", "https://"+r.URL.Host)
	}
	return b.RoundTripper.RoundTrip(r)
}

func playThroughNginx(t *testing.T, origin string) {
	_, command, _ := strings.Cut(manualBlock(t, "ini"), "-data /var/lib/pintu ")
	flags, _, _ := strings.Cut(command, "\n")
	flags = strings.Replace(flags, "https://example.com", origin, 1)
	transport := olderBrowser{startNginx(t, harness.StartServer(t, strings.Fields(flags)...).Addr, "/pintu/")}
	host, guest := harness.NewScript(t, origin), harness.NewScript(t, origin)
	host.Client.Transport, guest.Client.Transport = transport, transport

	home := host.Get("/pintu")
	if at := home.Url.String(); at != origin+"/pintu/" {
		t.Errorf("the address without its slash led to %s", at)
	}
	host.Get(home.Find("link[rel=stylesheet]").AttrOr("href", ""))
	game := host.Post("/pintu/games", "mode=slide&start=1+2+3/4+5+6/0+7+8").Url.Path
	plain := *home.Url
	if plain.Scheme = "http"; len(host.Client.Jar.Cookies(&plain)) > 0 {
		t.Error("the session's cookie would be sent over plain HTTP")
	}
	link := host.Post(game+"/links", "kind=together").Find("a[data-link=together]").AttrOr("href", "")
	if !strings.HasPrefix(link, origin+"/pintu/s/") {
		t.Fatalf("the link is %s", link)
	}
	guest.Post(strings.TrimPrefix(link, origin), "name=Mei")

	stream, err := guest.Client.Get(origin + game + "/events")
	harness.Must(t, err)
	defer stream.Body.Close()
	events := bufio.NewReader(stream.Body)
	harness.Must(t, harness.AwaitVersion(events, 0))
	host.Post(game+"/moves", "move=L")
	harness.Must(t, harness.AwaitVersion(events, 1))

	// Both are past the 1 MB that nginx allows by default.
	picture, err := os.ReadFile(harness.InProject("static/gallery/garden.jpg"))
	harness.Must(t, err)
	upload := func(size int) (*http.Response, error) {
		body := append([]byte("--b\r\nContent-Disposition: form-data; name=picture; filename=a.jpg\r\n\r\n"), picture...)
		body = append(append(body, make([]byte, size)...), "\r\n--b--\r\n"...)
		return host.Client.Post(origin+"/pintu/pictures", "multipart/form-data; boundary=b", bytes.NewReader(body))
	}
	if at := host.Page(upload(2 << 20)).Url.Path; at != "/pintu/new" { //nolint:bodyclose // Page closes it
		t.Errorf("an upload led to %s", at)
	}
	refusal, err := upload(110 << 20)
	harness.Must(t, err)
	defer refusal.Body.Close()
	var page bytes.Buffer
	if _, err := page.ReadFrom(refusal.Body); err != nil || !strings.Contains(page.String(), "100 MB") {
		t.Errorf("an oversized upload got %s, %v: %s", refusal.Status, err, &page)
	}
}
