package views

import (
	"fmt"
	"strings"

	"github.com/yeqown/go-qrcode/v2"
)

// A qr is a QR code as an SVG path on a square of side modules, its quiet zone included.
type qr struct {
	side int
	path string
}

// qrOf gives the zero value for an address too long to encode, which can still be copied.
func qrOf(address string) (code qr) {
	// Medium correction keeps the modules large enough for the back of a classroom.
	encoded, err := qrcode.NewWith(address, qrcode.WithEncodingMode(qrcode.EncModeByte), qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil || encoded.Save(&code) != nil {
		return qr{}
	}
	return code
}

// Write draws each run of dark modules as one rectangle.
func (q *qr) Write(matrix qrcode.Matrix) error {
	const quietZone = 4
	var path strings.Builder
	for y, row := range matrix.Bitmap() {
		for x := 0; x < len(row); x++ {
			from := x
			for x < len(row) && row[x] {
				x++
			}
			if run := x - from; run > 0 {
				fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", quietZone+from, quietZone+y, run, run)
			}
		}
	}
	q.side, q.path = matrix.Width()+2*quietZone, path.String()
	return nil
}

// Close completes [qrcode.Writer].
func (*qr) Close() error { return nil }
