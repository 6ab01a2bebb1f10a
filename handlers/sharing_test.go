package handlers_test

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// joinAs accepts an invitation in a new browser, and returns the path of the game that it opens.
func (s *site) joinAs(link, name string) (*visitor, string) {
	s.t.Helper()
	v := s.visitor()
	return v, v.post(link, "name", name).location()
}

// textsOf gives the words of each element that matches, with their spaces tidied.
func (r reply) textsOf(selector string) []string {
	return r.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

func (r reply) openGraph(property string) string {
	return r.Find(`meta[property="og:`+property+`"]`).AttrOr("content", "")
}

// A feed is an open page's event stream.
type feed struct {
	from  *visitor
	lines *bufio.Reader
}

func (v *visitor) openFeed(game string) *feed {
	v.t.Helper()
	ctx, cancel := context.WithTimeout(v.t.Context(), 5*time.Minute)
	v.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, v.url+game+"/events", nil)
	must(v.t, err)
	request.Header = v.header.Clone()
	response, err := v.client.Do(request)
	must(v.t, err)
	v.t.Cleanup(func() { response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		v.t.Fatalf("the stream of %s: status %d", game, response.StatusCode)
	}
	return &feed{v, bufio.NewReader(response.Body)}
}

// read gives the next event. A board has no name.
func (f *feed) read() (name, data string, err error) {
	for {
		line, err := f.lines.ReadString('\n')
		if err != nil || line == "\n" {
			return name, data, err
		}
		if rest, named := strings.CutPrefix(line, "event: "); named {
			name = strings.TrimSpace(rest)
		} else {
			data += strings.TrimPrefix(line, "data: ")
		}
	}
}

// until skips to the first event of this name that holds these words.
func (f *feed) until(name, words string) reply {
	f.from.t.Helper()
	for {
		got, data, err := f.read()
		if err != nil {
			f.from.t.Fatalf("no %q event with %q came: %v", name, words, err)
		}
		if got == name && strings.Contains(data, words) {
			page, err := goquery.NewDocumentFromReader(strings.NewReader(data))
			must(f.from.t, err)
			return reply{Document: page, from: f.from, body: data}
		}
	}
}
