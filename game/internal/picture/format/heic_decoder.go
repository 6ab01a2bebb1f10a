//go:build !noheic

package format

import "github.com/gen2brain/heic"

// decodeHEIC is the only use of libheif and libde265, which are under the LGPL; the noheic tag leaves them out.
var decodeHEIC = heic.Decode
