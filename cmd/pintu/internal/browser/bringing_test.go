package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/cmd/pintu/internal/harness"
)

func TestNumbersCanBeTypedAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.visit("/new?picture=garden&mode=spot&rows=30&cols=30")
	b.fill("#field-cols", "1o")
	b.waitUntil(`document.getElementById("setup-notes").textContent.includes("“Columns” must be a whole number from 2 to 30, not “1o”. Check the “o” at character 2.")`)
	b.screenshot("setup-slip")
	b.fill("#field-cols", "１２")
	b.waitFor(".count")
	b.loading(func() { b.tap("#begin") })
	b.waitBoard("cols", 12)

	b.visit("/new?picture=garden&mode=jigsaw")
	b.fill("#field-pieces", "1,")
	b.waitFor("#setup-notes .caution")
	call(b, input.InsertText, input.InsertTextParams{Text: "000"})
	b.waitUntil(`/9\d\d|1,0\d\d/.test(document.querySelector(".count")?.textContent)`)

	b.visit("/new?picture=garden&framing")
	b.fill("[name=left]", "１２,5")
	b.waitUntil(`document.getElementById("crop").style.left === "12.5%"`)
	b.screenshot("framing-typed")
}

func TestAPictureThatArrivesAsAnAddressIsExplained(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	b := openTab(t, s.URL, desktop)
	address := s.URL + "/pictures/garden"
	const explained = `document.querySelector("[role=alert]")?.textContent.includes("save it first")`
	b.visit("/")
	for _, phase := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: phase, X: 700, Y: 300, Data: &input.DragData{
			Items: []*input.DragDataItem{{MimeType: "text/uri-list", Data: address}}, DragOperationsMask: 1,
		}})
	}
	b.waitUntil(explained)
	b.screenshot("only-an-address")

	b.visit("/")
	for _, text := range []string{"a few words", address} {
		said := eval[bool](b, `{
			const clipboardData = new DataTransfer();
			clipboardData.setData("text/plain", %s);
			document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
			Boolean(`+explained+`)
		}`, text)
		if said != (text == address) {
			t.Errorf("pasting %q is explained: %v", text, said)
		}
	}
}

func TestAnUploadIsSentAgainUntilPintuItselfAnswers(t *testing.T) {
	t.Parallel()
	site, err := url.Parse(harness.StartServer(t).URL)
	harness.Must(t, err)
	var (
		lock      sync.Mutex
		caught    []string
		firstPart = regexp.MustCompile(`^--\S+\s+Content-Disposition: form-data; name="once"\s+(\w+)`)
	)
	// The hotel catches all four tries of one upload, and the next upload is cut once.
	hotel := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lock.Lock()
		defer lock.Unlock()
		if r.Method != http.MethodPost || len(caught) == 5 {
			httputil.NewSingleHostReverseProxy(site).ServeHTTP(w, r)
			return
		}
		body, _ := io.ReadAll(r.Body)
		once := ""
		if found := firstPart.FindSubmatch(body); found != nil {
			once = string(found[1])
		}
		if caught = append(caught, once); len(caught) == 5 {
			w.Header().Set("Pintu-Reply", "1")
			w.Header().Set("Content-Length", "1000")
		}
		_, _ = io.WriteString(w, `<p role="alert">Welcome to our hotel`)
	}))
	t.Cleanup(hotel.Close)

	b := openTab(t, hotel.URL, phone)
	b.cutOff = true
	b.visit("/")
	photo := tempFile(t, "photo.jpg", sidewaysPhoto())
	b.choose(photo)
	b.waitUntil(`document.querySelector("[role=alert]")?.textContent === document.body.dataset.unreachable && location.pathname === "/"`)
	b.choose(photo)
	b.setupPicture()

	lock.Lock()
	defer lock.Unlock()
	if distinct := slices.Compact(slices.Clone(caught)); len(distinct) != 2 || caught[0] != caught[3] || slices.Contains(caught, "") {
		t.Errorf("the tries began with %q, want one value for each chosen file", caught)
	}
}
