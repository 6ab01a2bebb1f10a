package picture

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"
)

func skipWithoutHEIC(t testing.TB, err error) {
	t.Helper()
	if err != nil && strings.Contains(err.Error(), "cannot open HEIC") {
		t.Skip(err)
	}
}

// storedImage decodes a picture, and checks that it is what its fields say.
func storedImage(t testing.TB, p Picture) image.Image {
	t.Helper()
	img, name, err := image.Decode(bytes.NewReader(p.Data))
	if err != nil {
		t.Fatal(err)
	}
	if p.Type != "image/"+name || img.Bounds() != image.Rect(0, 0, p.Width, p.Height) {
		t.Fatalf("a %s of %v is described as %s, %d×%d", name, img.Bounds(), p.Type, p.Width, p.Height)
	}
	return img
}

// cellColours averages img into cells, as RGB in reading order.
func cellColours(img image.Image, rows, cols int) []byte {
	sums, counts := make([]int, 3*rows*cols), make([]int, rows*cols)
	size := img.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			c, cell := img.(image.RGBA64Image).RGBA64At(x, y), y*rows/size.Y*cols+x*cols/size.X
			sums[3*cell] += int(c.R >> 8)
			sums[3*cell+1] += int(c.G >> 8)
			sums[3*cell+2] += int(c.B >> 8)
			counts[cell]++
		}
	}
	colours := make([]byte, len(sums))
	for i, sum := range sums {
		colours[i] = byte((sum + counts[i/3]/2) / counts[i/3])
	}
	return colours
}

func meanDifference(a, b []byte) float64 {
	sum := 0
	for i := range a {
		sum += abs(int(a[i]) - int(b[i]))
	}
	return float64(sum) / float64(len(a))
}

func imported(t testing.TB, file []byte) Picture {
	t.Helper()
	picture, err := NewStudio().Import(t.Context(), bytes.NewReader(file))
	skipWithoutHEIC(t, err)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// refusal checks that err is for the player, and says what is wanted.
func refusal(t testing.TB, err error, want string) (isTooLarge bool) {
	t.Helper()
	skipWithoutHEIC(t, err)
	var refused *Error
	if !errors.As(err, &refused) || !strings.Contains(refused.Error(), want) {
		t.Fatalf("got %v, want a refusal that says %q", err, want)
	}
	return refused.TooLarge
}
