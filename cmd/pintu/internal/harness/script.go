package harness

import (
	"bytes"
	"image"
	_ "image/jpeg" // as pictures are stored
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// A Script is a player without a browser.
type Script struct {
	T      testing.TB
	URL    string
	Client *http.Client
}

// NewScript has no cookies yet.
func NewScript(t testing.TB, siteURL string) *Script {
	jar, err := cookiejar.New(nil)
	Must(t, err)
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	return &Script{T: t, URL: siteURL, Client: &http.Client{Jar: jar, Transport: transport, Timeout: time.Minute}}
}

// Page reads the page at which a request ends up, which must be a success.
func (s *Script) Page(response *http.Response, err error) *goquery.Document {
	s.T.Helper()
	Must(s.T, err)
	defer response.Body.Close()
	page, err := goquery.NewDocumentFromReader(response.Body)
	Must(s.T, err)
	if response.StatusCode != http.StatusOK {
		s.T.Fatalf("%s: %s: %s", response.Request.URL.Path, response.Status, page.Find("[role=alert]").Text())
	}
	page.Url = response.Request.URL
	return page
}

// Get reads a page, which must be there.
func (s *Script) Get(path string) *goquery.Document {
	s.T.Helper()
	return s.Page(s.Client.Get(s.URL + path))
}

// Post takes its form as a query string.
func (s *Script) Post(path, form string) *goquery.Document {
	s.T.Helper()
	return s.Page(s.Client.Post(s.URL+path, "application/x-www-form-urlencoded", strings.NewReader(form)))
}

// Move posts as htmx does, and leaves the outcome to the caller.
func (s *Script) Move(game string, form url.Values) (status int, body string, err error) {
	request, err := http.NewRequest(http.MethodPost, s.URL+game+"/moves", strings.NewReader(form.Encode()))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", "true")
	response, err := s.Client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

// Via is the same player at another server: cookies take no notice of ports.
func (s *Script) Via(siteURL string) *Script { return &Script{T: s.T, URL: siteURL, Client: s.Client} }

// InviteToPlay returns the path of a link to play together.
func (s *Script) InviteToPlay(game string) string {
	address, err := url.Parse(s.Post(game+"/links", "kind=together").Find("a[data-link=together]").AttrOr("href", ""))
	Must(s.T, err)
	return address.Path
}

// MovesMade is the count on a game's page.
func (s *Script) MovesMade(game string) int {
	moves, err := strconv.Atoi(s.Get(game).Find("#board").AttrOr("data-moves", ""))
	Must(s.T, err)
	return moves
}

// StatusAt is the status at which a request ends up.
func (s *Script) StatusAt(path string) int {
	response, err := s.Client.Get(s.URL + path)
	Must(s.T, err)
	defer response.Body.Close()
	return response.StatusCode
}

// UploadPicture returns the picture's id.
func (s *Script) UploadPicture(file []byte) string {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("picture", "photo")
	Must(s.T, err)
	_, err = part.Write(file)
	Must(s.T, err)
	Must(s.T, form.Close())
	return s.Page(s.Client.Post(s.URL+"/pictures", form.FormDataContentType(), &body)).Url.Query().Get("picture")
}

// StoredPicture is a picture as the site serves it.
func (s *Script) StoredPicture(id string) image.Image {
	response, err := s.Client.Get(s.URL + "/pictures/" + id)
	Must(s.T, err)
	defer response.Body.Close()
	picture, _, err := image.Decode(response.Body)
	Must(s.T, err)
	return picture
}
