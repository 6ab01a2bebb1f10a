package library

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pintu/game/internal/picture/sample"
)

var photo = sample.JPEG(sample.Quarters(64, 48))

type folder struct {
	*scanner
	t    *testing.T
	logs *strings.Builder
}

func newFolder(t *testing.T) folder {
	logs := &strings.Builder{}
	l := New(filepath.Join(t.TempDir(), "photos"))
	return folder{&scanner{Library: l, log: slog.New(slog.NewTextHandler(logs, nil)), secret: []byte("secret"), files: map[string]*file{}}, t, logs}
}

func (f folder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) at(name string) string { return filepath.Join(f.folder, name) }

func (f folder) put(data []byte, names ...string) {
	f.t.Helper()
	for _, name := range names {
		f.must(os.MkdirAll(filepath.Dir(f.at(name)), 0o755))
		f.must(os.WriteFile(f.at(name), data, 0o644))
	}
}

// want scans, and gives the photos.
func (f folder) want(paths ...string) (photos []*Photo) {
	f.t.Helper()
	f.scan(f.t.Context())
	var have []string
	for all, n := f.Index().Album(""), 0; n < all.Count; n++ {
		photos, have = append(photos, all.Nth(n)), append(have, all.Nth(n).Path)
	}
	if !slices.Equal(have, paths) {
		f.t.Fatalf("the library has %q, want %q", have, paths)
	}
	return photos
}

func (f folder) wantRead(p *Photo, want error) {
	f.t.Helper()
	if err := f.Read(p, func(*io.SectionReader) error { return nil }); !errors.Is(err, want) {
		f.t.Errorf("reading %s: %v, want %v", p.Path, err, want)
	}
}

func TestOnlyWholePhotosAreListedInTheOrderOfTheirNames(t *testing.T) {
	f := newFolder(t)
	f.put(photo, "b10.JPG", "B2.jpeg", "ä.png", "no ending", "旅行/夏/海.jpg")
	f.put(photo, "._b10.JPG", "@eaDir/b10.JPG/SYNOPHOTO_THUMB_M.jpg", "#recycle/old.jpg", ".thumbnails/a.jpg", "film.THM", "new.jpg.part", "raw.NEF", "films/a.mp4")
	f.put(photo[:len(photo)-20], "half.jpg")
	f.put(nil, "empty.jpg")
	f.put([]byte("\x00\x00\x00\x18ftypmp42 and so on"), "film.jpg")
	f.want("ä.png", "B2.jpeg", "b10.JPG", "no ending", "旅行/夏/海.jpg")
	f.want("ä.png", "B2.jpeg", "b10.JPG", "no ending", "旅行/夏/海.jpg")
	if logs := f.logs.String(); strings.Count(logs, "\n") != 1 || !strings.Contains(logs, "photos=5 skipped=11") {
		t.Errorf("the log says %s", logs)
	}
	if f.Index().Album("films") != nil || f.Index().Album("旅行").Count != 1 {
		t.Error("an album is a folder with photos in it or below it")
	}
}

func TestNoLinkLeadsOutOfTheFolder(t *testing.T) {
	f := newFolder(t)
	f.put(photo, "a.jpg", "b.jpg", "../private/secret.jpg")
	for link, target := range map[string]string{"in.jpg": "a.jpg", "out.jpg": "../private/secret.jpg", "whole.jpg": f.at("../private/secret.jpg"), "away": "../private", "loop": "."} {
		if err := os.Symlink(target, f.at(link)); err != nil {
			t.Skip(err)
		}
	}
	b := f.want("a.jpg", "b.jpg", "in.jpg")[1]
	f.must(os.Rename(f.at("b.jpg"), f.at("../private/b.jpg")))
	f.must(os.Symlink("../private/b.jpg", f.at("b.jpg")))
	f.wantRead(b, ErrGone)
}

func TestChangesAreNoticedAndAnUnpluggedDiskIsNone(t *testing.T) {
	f := newFolder(t)
	f.want()
	f.put(photo, "a.jpg", "x/b.jpg", "x/c.jpg")
	f.put(photo[:300], "d.jpg")
	first := f.want("a.jpg", "x/b.jpg", "x/c.jpg")
	f.put(photo, "d.jpg")
	f.put(append(slices.Clone(photo), 0), "x/c.jpg")
	f.must(os.Remove(f.at("x/b.jpg")))
	f.wantRead(first[1], ErrGone)
	f.wantRead(first[2], ErrGone)
	if second := f.want("a.jpg", "d.jpg", "x/c.jpg"); second[0].ID != first[0].ID || second[2].ID == first[2].ID {
		t.Error("an id lasts exactly as long as its file is unchanged")
	}

	f.must(os.Rename(f.at(""), f.at("../disk")))
	for range 2 {
		f.want("a.jpg", "d.jpg", "x/c.jpg")
		f.wantRead(first[0], ErrAway)
		f.must(os.MkdirAll(f.at(""), 0o755))
	}
	f.must(os.Remove(f.at("")))
	f.must(os.Rename(f.at("../disk"), f.at("")))
	f.Reject(f.want("a.jpg", "d.jpg", "x/c.jpg")[1])
	f.wantRead(first[0], nil)
	f.want("a.jpg", "x/c.jpg")
	if f.Index().Away {
		t.Error("the disk is back, and the library is still away")
	}

	f.secret, f.files = []byte("another site's"), map[string]*file{}
	if f.want("a.jpg", "d.jpg", "x/c.jpg")[0].ID == first[0].ID {
		t.Error("an id can be worked out without the secret")
	}
}

func TestOnThisDayGoesByTheCameraAndThenTheName(t *testing.T) {
	f := newFolder(t)
	dated := func(date string) []byte {
		return sample.TIFF(sample.Quarters(8, 8), sample.Tags{0x9003: []byte(date + " 23:30:00\x00")})
	}
	f.put(dated("2019:01:01"), "x/20200505.tif")
	f.put(dated("2027:01:01"), "today.tif")
	f.put(dated("2019:01:02"), "20190101.tif")
	f.put(photo, "IMG-20110101-WA0001.jpg", "undated.jpg", "1201501012.jpg")
	f.scan(t.Context())
	var have []string
	for _, p := range f.Index().OnThisDay(time.Date(2027, 1, 1, 0, 0, 0, 0, time.FixedZone("", 14*3600))) {
		have = append(have, p.Album()+p.Taken.Format(" 2006"))
	}
	if want := []string{" 2011", "x 2019"}; !slices.Equal(have, want) {
		t.Errorf("have %q, want %q", have, want)
	}
}
