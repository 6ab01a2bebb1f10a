package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game/internal/picture/sample"
)

// lookAt gives the picture JPEG's noise, as storing it would.
func lookAt(t testing.TB, width, height int, at func(x, y int) color.RGBA) *Look {
	return sample.Must(NewStudio().Look(t.Context(), sample.JPEG(sample.Paint(width, height, at))))
}

func grainy(seed uint64) func(level int) color.RGBA {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(level int) color.RGBA { return grey(level + int(3*random.NormFloat64())) }
}

func checkClasses(t *testing.T, tiles *Tiles, want ...int) {
	t.Helper()
	if got := tiles.Classes(); !slices.Equal(got, want) {
		t.Errorf("classes %v, want %v", got, want)
	}
}

func TestANoisyMarginIsOneClass(t *testing.T) {
	grain := grainy(1)
	tiles := lookAt(t, 900, 900, func(x, y int) color.RGBA {
		if x/300 == 1 && y/300 == 1 {
			return quarters.RGBAAt(x%128, y%64)
		}
		return grain(245)
	}).Cut(3, 3)
	checkClasses(t, tiles, 0, 0, 0, 0, 4, 0, 0, 0, 0)
	if tiles.Blank() != 8.0/9 || tiles.Distinct(0, 8) || !tiles.Distinct(0, 4) {
		t.Errorf("blank %v, distinct %v and %v", tiles.Blank(), tiles.Distinct(0, 8), tiles.Distinct(0, 4))
	}
}

func TestAGradientDoesNotChain(t *testing.T) {
	grain := grainy(2)
	tiles := lookAt(t, 800, 800, func(_, y int) color.RGBA { return grain(100 + y/8) }).Cut(40, 40)
	for tile, class := range tiles.Classes() {
		if tile/40-class/40 > 2 || class%40 != 0 {
			t.Fatalf("tile %d, in row %d, is classed with %d, in row %d", tile, tile/40, class, class/40)
		}
	}
	if tiles.Distinct(0, 4*40) || !tiles.Distinct(0, 20*40) {
		t.Error("10 levels must not count as clearly different, and 50 must")
	}
}

func TestASmallMarkCounts(t *testing.T) {
	for name, ink := range map[string]color.RGBA{"black": grey(0), "grey": grey(170), "yellow": {255, 255, 0, 255}} {
		t.Run(name, func(t *testing.T) {
			look := lookAt(t, 1200, 600, func(x, y int) color.RGBA {
				if p := image.Pt(x, y); p.In(image.Rect(700, 100, 706, 106)) || p.In(image.Rect(200, 500, 206, 506)) {
					return ink
				}
				return white
			})
			checkClasses(t, look.Cut(2, 2), 0, 1, 2, 0)
			if look.Plain() || look.Cut(2, 2).Distinct(0, 1) {
				t.Error("a speck is not nothing, and not a clear difference either")
			}
		})
	}
}

func TestPatternsOfEqualMeanDiffer(t *testing.T) {
	for _, period := range []int{2, 5, 50} {
		tiles := lookAt(t, 600, 400, func(x, y int) color.RGBA {
			phase := [...]int{x / period, y / period, x/period + y/period, 0, x / period, 0}[y/200*3+x/200]
			if y >= 200 && x/200 != 1 {
				return grey(128)
			}
			return grey(28 + phase%2*200)
		}).Cut(2, 3)
		checkClasses(t, tiles, 0, 1, 2, 3, 0, 3)
		if !tiles.Distinct(0, 3) {
			t.Errorf("stripes of %d pixels pass for flat grey", period)
		}
	}
}

// The tiles' edges fall on every phase of the reduced copy's samples, and of JPEG's blocks.
func TestRepeatedTilesAreOneClass(t *testing.T) {
	for _, c := range []struct{ count, side int }{{3, 301}, {11, 50}, {13, 97}, {19, 67}} {
		tiles := lookAt(t, c.count*c.side, c.count*c.side, func(x, y int) color.RGBA {
			x, y = x%c.side, y%c.side
			switch dx, dy := x-c.side/3, y-c.side/2; {
			case x < 2 || y == c.side/5:
				return grey(0)
			case dx*dx+dy*dy < c.side*c.side/16:
				return red
			}
			return cream
		}).Cut(c.count, c.count)
		if classes := slices.Compact(slices.Sorted(slices.Values(tiles.Classes()))); len(classes) != 1 {
			t.Errorf("%d×%[1]d copies of %d pixels fall into %d classes", c.count, c.side, len(classes))
		}
	}
}

func TestPlain(t *testing.T) {
	grain := grainy(3)
	for name, c := range map[string]struct {
		at   func(x, y int) color.RGBA
		want bool
	}{
		"one colour":        {func(int, int) color.RGBA { return blue }, true},
		"grain":             {func(int, int) color.RGBA { return grain(20) }, true},
		"a gentle gradient": {func(x, _ int) color.RGBA { return grey(100 + x/20) }, false},
		"two hues":          {func(x, _ int) color.RGBA { return color.RGBA{120, 120, uint8(100 + x/200*40), 255} }, false},
	} {
		if got := lookAt(t, 400, 300, c.at).Plain(); got != c.want {
			t.Errorf("%s: plain is %v", name, got)
		}
	}
}

func TestAnyPictureCanBeCutAnyWay(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {9, 9}, {2048, 1}, {2, 2048}} {
		look := sample.Must(NewStudio().Look(t.Context(), sample.PNG(sample.Quarters(size.X, size.Y))))
		if image.Pt(look.Size()) != size || look.Plain() != (size == image.Pt(1, 1)) {
			t.Errorf("%v: size %v, plain %v", size, image.Pt(look.Size()), look.Plain())
		}
		for _, cut := range []image.Point{{1, 1}, {2, 2}, {40, 2}, {3, 37}, {40, 40}} {
			tiles := look.Cut(cut.Y, cut.X)
			classes := tiles.Classes()
			for tile, class := range classes {
				if class > tile || classes[class] != class || tiles.Distinct(tile, class) {
					t.Fatalf("%v cut %v: tile %d has class %d", size, cut, tile, class)
				}
			}
			if last := cut.X*cut.Y - 1; tiles.Distinct(0, last) != (last > 0 && !look.Plain()) {
				t.Errorf("%v cut %v: opposite corners are misjudged", size, cut)
			}
		}
	}
}

func BenchmarkCut(b *testing.B) {
	photo := imported(b, corpusFile(b, "dog_exif_extended_xmp_icc.jpg"))
	look := sample.Must(NewStudio().Look(b.Context(), photo.Data))
	for b.Loop() {
		look.Cut(40, 40)
	}
}
