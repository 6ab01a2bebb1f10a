package library

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// A Photo is one state of one file. It never changes.
type Photo struct {
	// ID cannot be guessed, and says nothing of the file.
	ID string
	// Path is within the library, and need not be UTF-8.
	Path string
	// Taken is by the camera's clock, as if that were in UTC, or zero.
	Taken time.Time
	stamp stamp
}

// Album is the path of the photo's folder, which is empty for the library's own.
func (p *Photo) Album() string { return parentOf(p.Path) }

func parentOf(name string) string { return name[:max(strings.LastIndexByte(name, '/'), 0)] }

// An Album is a folder with photos in it or below it. Its lists are in the order of their names.
type Album struct {
	Path   string
	Photos []*Photo
	Albums []*Album
	// Count includes the photos of the albums below.
	Count int
}

// Nth gives one of the photos in the album or below it, from 0 to its count.
func (a *Album) Nth(n int) *Photo {
	if n < len(a.Photos) {
		return a.Photos[n]
	}
	n -= len(a.Photos)
	for _, below := range a.Albums {
		if n < below.Count {
			return below.Nth(n)
		}
		n -= below.Count
	}
	return nil
}

// An Index is the library at one moment. It never changes.
type Index struct {
	// Ready is set once the first scan has ended, and Away while the folder cannot be read.
	Ready, Away bool

	albums map[string]*Album
	photos map[string]*Photo
}

func newIndex(photos []*Photo) *Index {
	index := &Index{albums: map[string]*Album{"": {}}, photos: make(map[string]*Photo, len(photos))}
	for _, p := range photos {
		index.photos[p.ID] = p
		album := index.count(p.Album())
		album.Photos = append(album.Photos, p)
	}
	order := collate.New(language.Und, collate.Numeric)
	for _, album := range index.albums {
		sortByName(order, album.Photos, func(p *Photo) string { return p.Path })
		sortByName(order, album.Albums, func(a *Album) string { return a.Path })
	}
	return index
}

// count adds a photo to the counts of an album and those above it, which it makes if need be.
func (x *Index) count(name string) *Album {
	album, known := x.albums[name]
	if !known {
		album = &Album{Path: name}
		x.albums[name] = album
	}
	if album.Count++; name != "" {
		if parent := x.count(parentOf(name)); !known {
			parent.Albums = append(parent.Albums, album)
		}
	}
	return album
}

// sortByName works out each key once, which is most of the cost.
func sortByName[T comparable](order *collate.Collator, items []T, pathOf func(T) string) {
	var buffer collate.Buffer
	keys := make(map[T][]byte, len(items))
	for _, item := range items {
		keys[item] = order.KeyFromString(&buffer, strings.ToValidUTF8(path.Base(pathOf(item)), "?"))
	}
	slices.SortFunc(items, func(a, b T) int {
		return cmp.Or(bytes.Compare(keys[a], keys[b]), strings.Compare(pathOf(a), pathOf(b)))
	})
}

// Album is nil where there is none. The library's own has an empty path, and is always there.
func (x *Index) Album(path string) *Album { return x.albums[path] }

// Photo is nil where there is none.
func (x *Index) Photo(id string) *Photo { return x.photos[id] }

// OnThisDay lists the photos of a date's month and day in earlier years, the oldest first.
func (x *Index) OnThisDay(date time.Time) (photos []*Photo) {
	year, month, day := date.Date()
	for _, p := range x.photos {
		if y, m, d := p.Taken.Date(); !p.Taken.IsZero() && y < year && m == month && d == day {
			photos = append(photos, p)
		}
	}
	slices.SortFunc(photos, func(a, b *Photo) int { return cmp.Or(a.Taken.Compare(b.Taken), strings.Compare(a.ID, b.ID)) })
	return photos
}
