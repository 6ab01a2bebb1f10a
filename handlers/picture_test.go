package handlers_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"pintu/static"
)

var red, blue = color.RGBA{220, 30, 30, 255}, color.RGBA{30, 30, 220, 255}

// halves is a PNG with one colour on the left and another on the right.
func halves(t testing.TB, width, height int, left, right color.Color) []byte {
	canvas := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(canvas, canvas.Rect, image.NewUniform(right), image.Point{}, draw.Src)
	draw.Draw(canvas, image.Rect(0, 0, width/2, height), image.NewUniform(left), image.Point{}, draw.Src)
	var file bytes.Buffer
	must(t, png.Encode(&file, canvas))
	return file.Bytes()
}

func galleryFile(t testing.TB, name string) []byte {
	file, err := fs.ReadFile(static.Gallery(), name)
	must(t, err)
	return file
}

// pictureID is the picture of the set-up page to which a post leads.
func (r reply) pictureID() string {
	r.from.t.Helper()
	setup, err := url.Parse(r.location())
	must(r.from.t, err)
	if setup.Path != "/new" {
		r.from.t.Fatalf("%s leads to %s", r.what, setup)
	}
	return setup.Query().Get("picture")
}

func (v *visitor) addPicture(file []byte) string {
	v.t.Helper()
	return v.upload("/pictures", "picture", "holiday.txt", file).pictureID()
}

func (v *visitor) decodePicture(id string) image.Image {
	v.t.Helper()
	picture, _, err := image.Decode(strings.NewReader(v.get("/pictures/" + id).ok().body))
	must(v.t, err)
	return picture
}

func isRed(c color.Color) bool {
	r, _, b, _ := c.RGBA()
	return r > 2*b
}

func TestAnUploadIsPrivateButOpensForAnyoneWithItsID(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, other := s.visitor(), s.visitor()
	id := owner.addPicture(galleryFile(t, "reef.thumb.jpg"))
	r := other.get("/pictures/" + id).ok()
	if !strings.HasPrefix(r.header.Get("Cache-Control"), "private") || !strings.Contains(r.header.Get("X-Robots-Tag"), "noindex") {
		t.Errorf("headers: %v", r.header)
	}
	if !strings.Contains(owner.get("/pictures").ok().body, id) || strings.Contains(other.get("/pictures").ok().body, id) {
		t.Error("only the owner's list should have the picture")
	}
}

func TestBadUploadsSayWhyAndStoreNothing(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	v.upload("/pictures", "picture", "a.jpg", nil).refused(http.StatusBadRequest, "empty")
	v.upload("/pictures", "picture", "a.jpg", []byte("%PDF-1.7 and so on")).refused(http.StatusBadRequest, "PDF")
	v.upload("/pictures", "picture", "a.jpg", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)).refused(http.StatusBadRequest, "SVG")
	v.upload("/pictures", "other", "a.jpg", halves(t, 8, 8, red, blue)).refused(http.StatusBadRequest, "No file")
	v.post("/pictures", "picture", "text").refused(http.StatusBadRequest, "No file")

	// With no length given, the limit is met while reading.
	endless := io.MultiReader(strings.NewReader("--x\r\nContent-Disposition: form-data; name=picture; filename=a\r\n\r\n"),
		bytes.NewReader(halves(t, 8, 8, red, blue)), bytes.NewReader(make([]byte, 100<<20+1000)))
	v.with("Content-Type", "multipart/form-data; boundary=x").send(http.MethodPost, "/pictures", endless).refused(http.StatusRequestEntityTooLarge, "100 MB")

	if home, _ := url.Parse(v.url); len(v.client.Jar.Cookies(home)) > 0 {
		t.Error("a refused upload began a session")
	}
}

func TestWhatIsCroppedOutNeverReachesAGuest(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.visitor(), s.visitor()
	whole := host.addPicture(halves(t, 400, 200, red, blue))
	// A quarter turn takes the red half to the top.
	cropped := host.post("/pictures/"+whole+"/frame", "turns", "1", "bottom", "50", "mode", "slide").pictureID()
	game := host.newGame("slide", "picture", cropped)

	link := host.link(game, "together")
	if seen := guest.get(link).ok().body + guest.post(link).follow().body; strings.Contains(seen, whole) || !strings.Contains(seen, cropped) {
		t.Error("the guest should be sent the crop and never the whole")
	}
	picture := guest.decodePicture(cropped)
	if picture.Bounds().Size() != image.Pt(200, 200) || !isRed(picture.At(0, 0)) || !isRed(picture.At(199, 199)) {
		t.Errorf("want the red half alone: %v, %v", picture.Bounds(), picture.At(199, 199))
	}
}

func TestAChosenGridTurnsWithThePicture(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	frame := "/pictures/" + v.addPicture(halves(t, 64, 48, color.Black, color.White)) + "/frame"
	for turns, want := range map[string][2]string{"1": {"cols=2", "rows=5"}, "2": {"cols=5", "rows=2"}} {
		if next := v.post(frame, "mode", "swap", "choices", "rows=2&cols=5", "turns", turns).location(); !strings.Contains(next, want[0]) || !strings.Contains(next, want[1]) {
			t.Errorf("%s turns lead to %s, want %s", turns, next, want)
		}
	}
}

func TestFramingChecksItsFields(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, bad := range [][]string{{"left", "NaN", "Left"}, {"top", "-1", "Top"}, {"right", "100", "Right"}, {"bottom", "half", "Bottom"}, {"turns", "4", "Turn"}} {
		v.post("/pictures/reef/frame", bad[:2]...).refused(http.StatusBadRequest, bad[2])
	}
	v.post("/pictures/reef/frame", "left", "60", "right", "40").refused(http.StatusBadRequest, "whole picture")
	v.post("/pictures/nothing/frame", "left", "10").refused(http.StatusNotFound, "not here")
	if id := v.post("/pictures/reef/frame", "left", "0", "top", "").pictureID(); id != "reef" {
		t.Errorf("changing nothing made the picture %s", id)
	}
}

func TestDeletingAPictureAsksAndThenTakesItsGamesAndLinks(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, guest, entrant := s.visitor(), s.visitor(), s.visitor()
	id := owner.addPicture(galleryFile(t, "reef.thumb.jpg"))
	game, untouched := owner.newGame("swap", "picture", id), owner.easyGame()
	guest.post(owner.link(game, "together")).location()
	challenge := owner.link(game, "challenge")
	copied := entrant.post(challenge).location()
	guest.get(challenge + "/preview").ok()

	if question := owner.get("/pictures/" + id + "/delete").ok().Text(); !strings.Contains(question, "2 games, played by 3 people") {
		t.Errorf("the question is %q", question)
	}
	guest.post("/pictures/"+id+"/delete").refused(http.StatusNotFound, "not one of yours")
	owner.post("/pictures/reef/delete").refused(http.StatusNotFound, "")
	owner.post("/pictures/" + id + "/delete").follow()

	for _, path := range []string{"/pictures/" + id, "/pictures/" + id + "/thumb", "/new?picture=" + id, game, challenge, challenge + "/preview"} {
		owner.get(path).refused(http.StatusNotFound, "")
	}
	entrant.get(copied).refused(http.StatusNotFound, "")
	guest.move(game, "0-1").refused(http.StatusNotFound, "")
	owner.get(untouched).ok()
}

func TestSetupFollowsThePictureAndWarns(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, test := range []struct {
		name        string
		file        []byte
		query, want string
	}{
		{"a photo", galleryFile(t, "reef.jpg"), "&mode=slide", "3×3 · 8 tiles"},
		{"a chosen size", galleryFile(t, "reef.thumb.jpg"), "&mode=swap&rows=5&cols=7", "7×5 · 35 tiles"},
		{"a size out of range", galleryFile(t, "reef.thumb.jpg"), "&mode=swap&rows=21", "from 2 to 20"},
		{"a panorama", halves(t, 2000, 500, red, blue), "&mode=slide", "8×2"},
		{"a tall screenshot", halves(t, 400, 1000, red, blue), "&mode=slide", "2×5"},
		{"a small picture", galleryFile(t, "reef.thumb.jpg"), "", "look soft"},
		{"a mostly blank one", halves(t, 800, 600, color.White, blue), "&rows=4&cols=4", "Much of this picture is blank"},
		{"one colour", halves(t, 800, 600, blue, blue), "", "one colour"},
	} {
		if notes := v.get("/new?picture=" + v.addPicture(test.file) + test.query).ok().Find("#setup-notes").Text(); !strings.Contains(notes, test.want) {
			t.Errorf("%s: the notes are %q, want %q in them", test.name, notes, test.want)
		}
	}
}

func TestABoardThatLooksSolvedIsSolved(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	id := v.addPicture(halves(t, 800, 800, red, blue))
	game := v.newGame("swap", "picture", id, "rows", "4", "cols", "4")
	// Sort by colour alone, without caring which red tile goes where.
	var redOnTheRight, blueOnTheLeft []int
	for tile, cell := range v.get(game).cells() {
		if tile%4 < 2 && cell%4 >= 2 {
			redOnTheRight = append(redOnTheRight, cell)
		} else if tile%4 >= 2 && cell%4 < 2 {
			blueOnTheLeft = append(blueOnTheLeft, cell)
		}
	}
	if len(redOnTheRight) == 0 {
		t.Fatal("it was dealt looking solved")
	}
	for i, cell := range redOnTheRight {
		v.move(game, swapMove(cell, blueOnTheLeft[i])).ok()
	}
	if got := v.get(game).board("status"); got != "solved" {
		t.Errorf("the status is %s", got)
	}
	if numbered := v.get(v.newGame("slide", "picture", id, "rows", "4", "cols", "4")).Find(".numbered").Length(); numbered != 15 {
		t.Errorf("Slide numbers %d look-alikes, want 15", numbered)
	}
}
