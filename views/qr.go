package views

import (
	"fmt"
	"strings"

	encoder "rsc.io/qr"
)

// A qr is a QR code as an SVG path on a square of side modules, its quiet zone included.
type qr struct {
	side int
	path string
}

// qrOf draws each run of dark modules as one rectangle. It gives the zero
// value for an address too long to encode, which can still be copied.
func qrOf(address string) qr {
	// Medium correction keeps the modules large enough for the back of a classroom.
	code, err := encoder.Encode(address, encoder.M)
	if err != nil {
		return qr{}
	}
	const quietZone = 4
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			from := x
			for code.Black(x, y) {
				x++
			}
			if run := x - from; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", quietZone+from, quietZone+y, run, run)
			}
		}
	}
	return qr{side: code.Size + 2*quietZone, path: path.String()}
}
