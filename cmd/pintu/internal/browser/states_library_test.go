package browser

import "pintu/cmd/pintu/internal/harness"

// libraryFlags make the project's own pictures a library, with two albums.
func libraryFlags() []string {
	return []string{"-library", harness.InProject("static"), "-public-library"}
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
