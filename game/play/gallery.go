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

var captions = map[string][2]game.Text{
	"balloons": {game.Say("Dawn balloons"), game.Say("Patterned hot-air balloons drift over fields and a winding river at sunrise.")},
	"books":    {game.Say("Reading nook"), game.Say("A ginger cat sits on a window seat at dusk, between shelves of bright books.")},
	"desert":   {game.Say("Desert train"), game.Say("A steam train crosses a viaduct at sunset, above cacti in flower.")},
	"forest":   {game.Say("Autumn wood"), game.Say("A fox sits on a log among golden birches, beside a stream.")},
	"garden":   {game.Say("Folk garden"), game.Say("A peacock and a red bird face each other among bright flowers.")},
	"harbour":  {game.Say("Harbour town"), game.Say("Colourful houses climb a hill above sailing boats and a lighthouse.")},
	"jungle":   {game.Say("Jungle falls"), game.Say("A toucan, a macaw and a tiger gather by a waterfall, among huge leaves.")},
	"koi":      {game.Say("Koi pond"), game.Say("Red, gold and white koi circle among water lilies and maple leaves.")},
	"lanterns": {game.Say("Lantern night"), game.Say("Lanterns and fireworks glow over a canal bridge, under a full moon.")},
	"planets":  {game.Say("Among the planets"), game.Say("A rocket and an astronaut float past a ringed planet, above a base on a pink moon.")},
	"reef":     {game.Say("Coral reef"), game.Say("A turtle swims through sunbeams, above corals, fish and an octopus.")},
	"winter":   {game.Say("Northern lights"), game.Say("Skaters glide on a frozen pond, in a snowy village under the northern lights.")},
}

// Caption names and describes a picture of the gallery. Both are zero for any other.
func Caption(picture string) (title, description game.Text) {
	return captions[picture][0], captions[picture][1]
}

// Showcase lists the pictures of the gallery that stand for "any photo".
func Showcase() []string { return []string{"harbour", "lanterns", "forest"} }
