package picture

import (
	"context"
	"image"
	"image/color"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/draw"

	"pintu/game/internal/picture/raster"
)

// lookSide is about the size of a board on a screen, and most numbers of rows and columns divide it.
const lookSide = 840

// A Look is a reduced copy of a stored picture, of 1 MB, for judging its tiles.
// It is safe for concurrent use.
type Look struct {
	size image.Point
	// Luma, then blue and red chroma at half the resolution. All are square, whatever the picture's shape.
	planes [3]plane
	// cuts spares most deals their measuring, which takes as long as fifty moves.
	cuts *lru.Cache[image.Point, *Tiles]
}

type plane struct {
	samples []byte
	side    int
}

// Look makes the reduced copy of a stored picture.
func (s *Studio) Look(ctx context.Context, stored []byte) (*Look, error) {
	var look *Look
	err := s.stored.open(ctx, inMemory(stored), func(src source) error {
		size := src.View.Size()
		img := src.render(src.View, image.Pt(min(size.X, lookSide), min(size.Y, lookSide)), src.Orientation)
		look = newLook(img, src.Orientation.Size(size))
		return nil
	})
	return look, err
}

func newLook(img *image.RGBA, size image.Point) *Look {
	img = enlarged(img)
	img = raster.Scale(img, img.Rect, image.Pt(lookSide, lookSide), nil)
	var full [3][]byte
	for i := range full {
		full[i] = make([]byte, lookSide*lookSide)
	}
	for i := range full[0] {
		full[0][i], full[1][i], full[2][i] = color.RGBToYCbCr(img.Pix[4*i], img.Pix[4*i+1], img.Pix[4*i+2])
	}
	cuts, _ := lru.New[image.Point, *Tiles](4) // only a bad size fails
	return &Look{size, [3]plane{{full[0], lookSide}, halved(full[1]), halved(full[2])}, cuts}
}

// enlarged repeats pixels until both sides reach lookSide. Blending them would leak each tile of a small picture into the next.
func enlarged(img *image.RGBA) *image.RGBA {
	size := img.Rect.Size()
	across, down := (lookSide+size.X-1)/size.X, (lookSide+size.Y-1)/size.Y
	large := image.NewRGBA(image.Rect(0, 0, across*size.X, down*size.Y))
	draw.NearestNeighbor.Scale(large, large.Rect, img, img.Rect, draw.Src, nil)
	return large
}

func halved(full []byte) plane {
	const side = lookSide / 2
	half := make([]byte, side*side)
	for i := range half {
		at := i/side*2*lookSide + i%side*2
		half[i] = uint8((int(full[at]) + int(full[at+1]) + int(full[at+lookSide]) + int(full[at+lookSide+1]) + 2) / 4)
	}
	return plane{half, side}
}

// Size is that of the stored picture.
func (l *Look) Size() (width, height int) { return l.size.X, l.size.Y }

// Plain reports whether the picture is of one colour, as a person sees it: no shading, and no mark.
func (l *Look) Plain() bool {
	for _, p := range l.planes {
		shades := raster.Plane(p.samples, image.Pt(p.side, p.side), image.Pt(24, 24))
		darkest, lightest := int(slices.Min(shades)), int(slices.Max(shades))
		if lightest-darkest > sameShade ||
			int(slices.Min(p.samples)) < darkest-markContrast || int(slices.Max(p.samples)) > lightest+markContrast {
			return false
		}
	}
	return true
}
