package play

import (
	"errors"
	"image/jpeg"
	"io/fs"
	"strings"

	"pintu/game"
)

const thumbSuffix = ".thumb.jpg"

type gallery struct {
	files    fs.FS
	pictures []game.StoredPicture
}

func readGallery(files fs.FS) (gallery, error) {
	g := gallery{files: files}
	thumbs, err := fs.Glob(files, "*"+thumbSuffix)
	if err != nil || len(thumbs) == 0 {
		return g, errors.Join(err, errors.New("it has no pictures"))
	}
	for _, thumb := range thumbs {
		id := strings.TrimSuffix(thumb, thumbSuffix)
		file, err := files.Open(id + ".jpg")
		if err != nil {
			return g, err
		}
		size, err := jpeg.DecodeConfig(file)
		if err = errors.Join(err, file.Close()); err != nil {
			return g, err
		}
		g.pictures = append(g.pictures, game.StoredPicture{ID: id, Width: size.Width, Height: size.Height})
	}
	return g, nil
}

func (g gallery) find(id string) (game.StoredPicture, bool) {
	for _, p := range g.pictures {
		if p.ID == id {
			return p, true
		}
	}
	return game.StoredPicture{}, false
}

func (g gallery) read(name string) (game.Image, error) {
	data, err := fs.ReadFile(g.files, name)
	return game.Image{Type: "image/jpeg", Data: data}, err
}

// Gallery lists the built-in pictures.
func (s *Service) Gallery() []game.StoredPicture { return s.gallery.pictures }
