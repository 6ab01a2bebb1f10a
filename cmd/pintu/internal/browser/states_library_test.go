package browser

import (
	"path/filepath"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// libraryFlags make the project's own pictures a library, with two albums.
func libraryFlags(t testing.TB) []string {
	folder, err := filepath.Abs(harness.InProject("static"))
	harness.Must(t, err)
	return []string{"-library", folder, "-public-library"}
}

func libraryStates() []state {
	return []state{
		{"library", func(b *tab) {
			b.visit("/library")
			b.waitFor("[data-album]")
		}},
		{"library-picker", func(b *tab) {
			b.visit("/library?album=icons&then=/gifts/new")
			b.waitFor("[data-picture]")
		}},
	}
}
