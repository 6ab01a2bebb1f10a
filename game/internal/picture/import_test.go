package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"pintu/game/internal/picture/sample"
)

var (
	red, green, blue, cream, white = sample.Red, sample.Green, sample.Blue, sample.Cream, sample.White

	quarters   = sample.Quarters(128, 64)
	upright    = sample.Corners{red, green, blue, cream}
	seeThrough = sample.Corners{red, green, blue, white}
)

// An opening is a file, and the picture that it must give.
type opening struct {
	name          string
	file          []byte
	width, height int
	corners       sample.Corners
}

func checkOpenings(t *testing.T, openings []opening) {
	for _, o := range openings {
		t.Run(o.name, func(t *testing.T) {
			p := imported(t, o.file)
			if got := sample.CornersOf(storedImage(t, p)); p.Width != o.width || p.Height != o.height || !got.Near(o.corners) {
				t.Errorf("got %d×%d %v, want %d×%d %v", p.Width, p.Height, got, o.width, o.height, o.corners)
			}
		})
	}
}

func plain(name string, file []byte) opening { return opening{name, file, 128, 64, upright} }

// recast copies quarters into another kind of image, with its last quarter set to corner.
func recast[T interface{ Set(x, y int, c color.Color) }](img T, corner color.Color) T {
	for i := range 128 * 64 {
		if x, y := i%128, i/128; x >= 64 && y >= 32 {
			img.Set(x, y, corner)
		} else {
			img.Set(x, y, quarters.At(x, y))
		}
	}
	return img
}

func formatOpenings() []opening {
	clearBlack := color.NRGBA{}
	indexed := recast(image.NewPaletted(quarters.Rect, color.Palette{red, green, blue, clearBlack}), clearBlack)
	animation := func(first *image.Paletted) []byte {
		frames := []*image.Paletted{first, image.NewPaletted(quarters.Rect, palette.Plan9)}
		return sample.Encode(func(w *bytes.Buffer) error {
			return gif.EncodeAll(w, &gif.GIF{Image: frames, Delay: []int{1, 1}, Config: image.Config{Width: 128, Height: 64}})
		})
	}
	tile := sample.File("plain.heic")
	openings := []opening{
		plain("JPEG", sample.JPEG(quarters)),
		plain("PNG", sample.PNG(quarters)),
		plain("BMP", sample.Encode(func(w *bytes.Buffer) error { return bmp.Encode(w, quarters) })),
		plain("TIFF", sample.Encode(func(w *bytes.Buffer) error { return tiff.Encode(w, quarters, &tiff.Options{Compression: tiff.Deflate}) })),
		plain("HEIF with only the general brand", bytes.ReplaceAll(tile, []byte("heic"), []byte("mif1"))),
		plain("HEIC before a video", slices.Concat(tile, sample.Box("mpvd", "", sample.Box("ftyp", "mp42")))),
		{"AVIF that its decoder shrinks", sample.File("wide.avif"), 2048, 102, seeThrough},
		{"narrow HEIC", sample.File("narrow.heic"), 64, 32, upright},
		{"HEIC grid", sample.HEIF{Tiles: [][]byte{tile, tile, tile, tile}, Cols: 2, TileWidth: 128, TileHeight: 64, Width: 201, Height: 71}.Bytes(),
			201, 71, sample.Corners{red, red, blue, blue}},
		{"transparent PNG", sample.PNG(recast(image.NewNRGBA(quarters.Rect), clearBlack)), 128, 64, seeThrough},
		{"half-transparent 16-bit PNG", sample.PNG(recast(image.NewNRGBA64(quarters.Rect), color.NRGBA{A: 128})), 128, 64,
			sample.Corners{red, green, blue, {127, 127, 127, 255}}},
		{"indexed PNG", sample.PNG(indexed), 128, 64, seeThrough},
		{"animated GIF", animation(indexed), 128, 64, seeThrough},
		{"GIF whose first frame is small", animation(indexed.SubImage(image.Rect(64, 0, 128, 32)).(*image.Paletted)), 128, 64,
			sample.Corners{white, green, white, white}},
	}
	for _, name := range []string{
		"plain.webp", "animated.webp", "plain.heic", "deep.heic", "plain.avif", "deep.avif",
		"progressive.jpg", "cmyk.jpg", "mixed.jpg", "restarts.jpg",
	} {
		openings = append(openings, plain(name, sample.File(name)))
	}
	for _, name := range []string{"alpha.webp", "lossless.webp", "alpha.heic", "alpha.avif"} {
		openings = append(openings, opening{name, sample.File(name), 128, 64, seeThrough})
	}
	return openings
}

func TestEveryFormatOpens(t *testing.T) { checkOpenings(t, formatOpenings()) }

func TestFlawedFilesOpen(t *testing.T) {
	good, progressive, png := sample.JPEG(quarters), sample.File("progressive.jpg"), sample.PNG(quarters)
	tables, scan := bytes.Index(good, []byte{0xff, 0xc4}), bytes.Index(good, []byte{0xff, 0xda})
	badSum := sample.Chunk("tEXt", []byte("a\x00b"))
	badSum[len(badSum)-1]++
	restarts, topOnly := sample.File("restarts.jpg"), sample.Corners{red, green, white, white}
	checkOpenings(t, []opening{
		plain("no end marker", good[:len(good)-2]),
		plain("progressive with no end marker", progressive[:len(progressive)-2]),
		plain("progressive cut short", progressive[:bytes.LastIndex(progressive, []byte{0xff, 0xda})+12]),
		plain("no Huffman tables", slices.Concat(good[:tables], good[scan:])),
		plain("stray bytes", slices.Concat(good[:2], []byte("\x00\x01"), good[2:tables], []byte("junk\xff\x00\xff\xff"), good[tables:])),
		plain("a second picture", slices.Concat(good, sample.JPEG(sample.Quarters(8, 8)))),
		plain("a second picture and no end marker", slices.Concat(progressive[:len(progressive)-2], sample.JPEG(sample.Quarters(8, 8)))),
		plain("a video after it", slices.Concat(good, sample.Box("ftyp", "mp42\xff\xda\xff\xc0"))),
		plain("damaged EXIF", sample.JPEG(quarters, sample.Segment(0xe1, "Exif\x00\x00MM\x00*\xff\xff\xff\xf0", nil))),
		plain("thumbnail outside its EXIF", sample.JPEG(quarters, sample.Segment(0xe1, "Exif\x00\x00", nil), sample.EXIF(nil), sample.JPEG(sample.Quarters(8, 8)))),
		plain("impossible orientation", sample.JPEG(quarters, sample.Segment(0xe1, "Exif\x00\x00", sample.EXIF(sample.Tags{274: 9})))),
		plain("damaged profile", sample.JPEG(quarters, sample.Segment(0xe2, "ICC_PROFILE\x00\x01\x01", sample.RGBProfile(sample.DisplayP3)[:200]))),
		plain("profile for other pixels", sample.PNG(quarters, sample.ProfileChunk(sample.GreyInkProfile()))),
		plain("PNG with damaged text", sample.PNG(quarters, badSum)),
		plain("PNG with no end", png[:len(png)-12]),
		{"cut short", good[:scan+(len(good)-scan)*2/3], 128, 64, topOnly},
		{"cut short between restarts", restarts[:bytes.LastIndex(restarts, []byte{0xff, 0xd6})], 128, 64, topOnly},
	})
}

func TestPicturesAreTurnedExactlyOnce(t *testing.T) {
	byEXIF := []sample.Corners{
		upright, {green, red, cream, blue}, {cream, blue, green, red}, {blue, cream, red, green},
		{red, blue, green, cream}, {blue, red, cream, green}, {cream, green, blue, red}, {green, cream, red, blue},
	}
	turn := func(quarters byte) []byte { return sample.Box("irot", "", []byte{quarters}) }
	sideways, topDown := sample.Box("imir", "\x01"), sample.Box("imir", "\x00")
	asBoxes := [][][]byte{{}, {sideways}, {turn(2)}, {topDown}, {turn(1), topDown}, {turn(3)}, {turn(1), sideways}, {turn(1)}}
	var openings []opening
	for i, corners := range byEXIF {
		tags, width, height := sample.Tags{274: i + 1}, 128>>(i/4), 64<<(i/4)
		png := sample.PNG(quarters)
		for name, file := range map[string][]byte{
			"JPEG":             sample.JPEG(quarters, sample.Segment(0xe1, "Exif\x00\x00", sample.EXIF(tags))),
			"PNG":              sample.PNG(quarters, sample.Chunk("eXIf", sample.EXIF(tags))),
			"PNG, EXIF at end": slices.Insert(png, len(png)-12, sample.Chunk("eXIf", sample.EXIF(tags))...),
			"WebP":             sample.WebP("EXIF", append([]byte("Exif\x00\x00"), sample.EXIF(tags)...)),
			"TIFF":             sample.TIFF(quarters, tags),
			"HEIC":             sample.Rewrap("plain.heic", asBoxes[i]...),
			"AVIF":             sample.Rewrap("plain.avif", asBoxes[i]...),
		} {
			openings = append(openings, opening{fmt.Sprint(name, " ", i+1), file, width, height, corners})
		}
	}
	for _, name := range []string{"plain.heic", "plain.avif"} {
		openings = append(openings,
			opening{name + " cropped and turned", sample.Rewrap(name, sample.Crop(64, 48, 32, 0), turn(1)), 48, 64, sample.Corners{green, cream, green, cream}})
	}
	checkOpenings(t, openings)
}

func TestColoursBecomeSRGB(t *testing.T) {
	// Quarters read as Display P3, converted by Little CMS.
	fromP3 := sample.Corners{{217, 42, 40, 255}, {0, 163, 69, 255}, {40, 81, 197, 255}, {232, 220, 198, 255}}
	p3 := sample.RGBProfile(sample.DisplayP3)
	var openings []opening
	for name, file := range map[string][]byte{
		"JPEG, in two parts out of order": sample.JPEG(quarters,
			sample.Segment(0xe2, "ICC_PROFILE\x00\x02\x02", p3[150:]), sample.Segment(0xe2, "ICC_PROFILE\x00\x01\x02", p3[:150])),
		"PNG":           sample.PNG(quarters, sample.ProfileChunk(p3)),
		"PNG by codes":  sample.PNG(quarters, sample.Chunk("cICP", []byte{12, 13, 0, 1})),
		"WebP":          sample.WebP("ICCP", p3),
		"TIFF":          sample.TIFF(quarters, sample.Tags{34675: p3}),
		"HEIC":          sample.Rewrap("plain.heic", sample.Box("colr", "prof", p3)),
		"AVIF":          sample.Rewrap("plain.avif", sample.Box("colr", "prof", p3)),
		"HEIC by codes": sample.Rewrap("plain.heic", sample.Codes(12, 13, 6, true)),
		"AVIF by codes": sample.Rewrap("plain.avif", sample.Codes(12, 13, 6, true)),
	} {
		openings = append(openings, opening{name, file, 128, 64, fromP3})
	}
	half := &image.Gray{Pix: bytes.Repeat([]byte{128}, 16), Stride: 4, Rect: image.Rect(0, 0, 4, 4)}
	checkOpenings(t, append(openings,
		opening{"linear grey", sample.PNG(half, sample.ProfileChunk(sample.LinearGreyProfile())), 4, 4, sample.Corners{grey(188), grey(188), grey(188), grey(188)}},
		opening{"limited-range BT.709 HEIC", sample.Rewrap("plain.heic", sample.Codes(1, 1, 1, false)), 128, 64, sample.Corners{{226, 67, 38, 255}, {44, 150, 73, 255}, {36, 79, 206, 255}, {250, 237, 214, 255}}}))
}

func grey(v int) color.RGBA {
	level := uint8(min(max(v, 0), 255))
	return color.RGBA{level, level, level, 255}
}

func TestNoMetadataSurvives(t *testing.T) {
	secret := []byte("51.5007N 0.1246W, at home")
	exif := sample.EXIF(sample.Tags{270: secret, 274: 6})
	profile := append(sample.RGBProfile(sample.DisplayP3), secret...)
	for name, file := range map[string][]byte{
		"JPEG": append(sample.JPEG(quarters, sample.Segment(0xe1, "Exif\x00\x00", exif), sample.Segment(0xfe, "", secret),
			sample.Segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00", secret), sample.Segment(0xe2, "ICC_PROFILE\x00\x01\x01", profile)), secret...),
		"PNG":  sample.PNG(quarters, sample.Chunk("eXIf", exif), sample.Chunk("tEXt", secret), sample.ProfileChunk(profile)),
		"WebP": sample.WebP("EXIF", exif),
		"TIFF": sample.TIFF(quarters, sample.Tags{270: secret}),
		"HEIC": sample.Rewrap("plain.heic", sample.Box("udes", "", secret)),
		"AVIF": sample.Rewrap("plain.avif", sample.Box("colr", "prof", profile)),
	} {
		t.Run(name, func(t *testing.T) {
			p := imported(t, file)
			for _, data := range [][]byte{p.Data, p.Thumb} {
				got := structure(data)
				if bytes.Contains(data, secret) || got != "db c0 c4 da d9" && got != "IHDR IDAT IEND" {
					t.Errorf("stored more than pixels: %s", got)
				}
			}
		})
	}
}

// structure names the segments of a JPEG or the chunks of a PNG, to the last byte.
func structure(data []byte) (names string) {
	if data[0] == 0xff {
		for data = data[2:]; data[1] != 0xda; data = data[2+int(data[2])<<8+int(data[3]):] {
			names += fmt.Sprintf("%x ", data[1])
		}
		return fmt.Sprintf("%sda %x", names, data[bytes.Index(data, []byte{0xff, 0xd9})+1:])
	}
	for data = data[8:]; len(data) > 0; data = data[12+int(data[2])<<8+int(data[3]):] {
		names += " " + string(data[4:8])
	}
	return names[1:]
}

func TestSizes(t *testing.T) {
	for _, c := range []struct{ from, stored, thumb image.Point }{
		{image.Pt(1, 1), image.Pt(1, 1), image.Pt(1, 1)},
		{image.Pt(2048, 64), image.Pt(2048, 64), image.Pt(480, 15)},
		{image.Pt(100, 4096), image.Pt(50, 2048), image.Pt(12, 480)},
		{image.Pt(60000, 1), image.Pt(2048, 1), image.Pt(480, 1)},
		{image.Pt(3, 9001), image.Pt(1, 2048), image.Pt(1, 480)},
	} {
		img := sample.Quarters(c.from.X, c.from.Y)
		for _, file := range [][]byte{sample.PNG(img), sample.JPEG(img)} {
			p := imported(t, file)
			thumb, name, err := image.DecodeConfig(bytes.NewReader(p.Thumb))
			if got := storedImage(t, p).Bounds().Size(); got != c.stored || err != nil || name != "jpeg" || image.Pt(thumb.Width, thumb.Height) != c.thumb {
				t.Errorf("%v: stored at %v with a %s thumbnail of %d×%d (%v)", c.from, got, name, thumb.Width, thumb.Height, err)
			}
		}
	}
}

func TestDrawingsStayLosslessAndPhotosDoNot(t *testing.T) {
	drawing := sample.Quarters(600, 400)
	if p := imported(t, sample.PNG(drawing)); p.Type != "image/png" || !bytes.Equal(storedImage(t, p).(*image.RGBA).Pix, drawing.Pix) {
		t.Errorf("a drawing was changed, and stored as %s", p.Type)
	}
	random := rand.New(rand.NewPCG(1, 1))
	photo := sample.Paint(600, 400, func(x, _ int) color.RGBA { return grey(x/3 + random.IntN(9)) })
	if p := imported(t, sample.PNG(photo)); p.Type != "image/jpeg" {
		t.Errorf("a photo was stored as %s", p.Type)
	}
}
