//go:build !noheic

package format

import "github.com/gen2brain/heic"

// decodeHEIC is the only use of LGPL code; the noheic tag leaves it out.
var decodeHEIC = heic.Decode
