package levelfile

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// clean unifies line ends and spaces, and drops what is invisible: its only control characters are tabs and line feeds.
func clean(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		data = data[size:]
		switch r {
		case '\r':
			// CR CR LF is what converting to CRLF twice leaves.
			if !bytes.HasPrefix(data, []byte("\n")) && !bytes.HasPrefix(data, []byte("\r\n")) {
				text.WriteByte('\n')
			}
		case '\n', '\f', '\v', '\u0085', '\u2028', '\u2029':
			text.WriteByte('\n')
		case '\u00a0', '\u2007', '\u202f':
			text.WriteByte(' ')
		case '\ufeff', '\u200b', '\ufffe', '\uffff':
		default:
			if r >= ' ' || r == '\t' {
				text.WriteRune(r)
			}
		}
	}
	return text.String()
}
