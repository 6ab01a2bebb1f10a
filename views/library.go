package views

import (
	"cmp"
	"context"
	"net/url"
	"path"
	"strings"

	"pintu/game/play"
)

// A Picker is the address, within the site, to which a chosen photo is taken. It is empty for set-up.
type Picker string

// With is that address for one picture.
func (p Picker) With(picture string) string {
	address, err := url.Parse(cmp.Or(string(p), "/new"))
	if err != nil {
		return "/"
	}
	query := address.Query()
	query.Set("picture", picture)
	address.RawQuery = query.Encode()
	return address.String()
}

// An AlbumPage is one page of an album of the library.
type AlbumPage struct {
	play.Album
	// Number counts from 1. One that is out of range shows the nearest.
	Number int
	Then   Picker
}

const albumsAPage, photosAPage = 600, 120

func (p AlbumPage) pages() int {
	return max((len(p.Albums)-1)/albumsAPage, (len(p.Photos)-1)/photosAPage) + 1
}

func (p AlbumPage) number() int { return min(max(p.Number, 1), p.pages()) }

func onAlbumPage[T any](p AlbumPage, items []T, each int) []T {
	return items[min((p.number()-1)*each, len(items)):min(p.number()*each, len(items))]
}

// above lists the paths of the albums that hold this one, the library's own first.
func (p AlbumPage) above() (paths []string) {
	if p.Path != "" {
		paths = []string{""}
	}
	for i := range len(p.Path) {
		if p.Path[i] == '/' {
			paths = append(paths, p.Path[:i])
		}
	}
	return paths
}

func libraryURL(ctx context.Context, route, album string, page int, then Picker) string {
	query := url.Values{}
	if album != "" {
		query.Set("album", album)
	}
	if page > 1 {
		query.Set("page", itoa(page))
	}
	if then != "" {
		query.Set("then", string(then))
	}
	return strings.TrimSuffix(at(ctx, "/library", route, "?", query.Encode()), "?")
}

// readable mends a name from a disk, which may be in any encoding.
func readable(name string) string { return strings.ToValidUTF8(name, "\uFFFD") }

func albumTitle(ctx context.Context, album string) string {
	if album == "" {
		return tr(ctx, "Library")
	}
	return readable(path.Base(album))
}

func photoTitle(file string) string {
	return readable(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}
