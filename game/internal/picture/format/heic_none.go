//go:build noheic

package format

import (
	"image"
	"io"
)

// decodeHEIC is nil in a build without LGPL code.
var decodeHEIC func(io.Reader) (image.Image, error)
