package levelfile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// decode gives valid UTF-8 whose only control characters are tabs and line feeds.
func decode(data []byte) string {
	if chosen := detect(data); chosen != nil {
		// These decoders replace what they cannot read, so an error leaves only the fallback below.
		if decoded, err := chosen.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	return clean(data)
}

// detect gives nil for UTF-8. The bytes outrank an XML declaration, which
// editors and pasting leave as it was when they change the encoding.
func detect(data []byte) encoding.Encoding {
	if wide := detectWide(data); wide != nil {
		return wide
	}
	sequences, strays := countUTF8(data)
	if bytes.HasPrefix(data, []byte("\ufeff")) || sequences > 2*strays {
		return nil
	}
	if named := declared(data); named != nil {
		return named
	}
	switch {
	case strays == 0:
		return nil
	case looksChinese(data):
		return simplifiedchinese.GB18030 // includes GBK
	}
	return charmap.Windows1252 // includes the printable part of Latin-1
}

// detectWide knows UTF-16 and UTF-32 by their mark, or UTF-16 by the zero half of its ASCII characters.
func detectWide(data []byte) encoding.Encoding {
	head := string(data[:min(len(data), 4096)])
	var zeros [2]int
	for i := range len(head) {
		if head[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(head, "\xff\xfe\x00\x00"), strings.HasPrefix(head, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasPrefix(head, "\xff\xfe"), strings.HasPrefix(head, "\xfe\xff"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case zeros[1] > 4*zeros[0]+len(head)/16:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case zeros[0] > 4*zeros[1]+len(head)/16:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// countUTF8 counts the valid multi-byte sequences, and the bytes that are in none.
// Common GBK characters such as 一 and 图 are also UTF-8 for rare letters and accents.
// Those never come alone in real text, so alone they are strays.
func countUTF8(data []byte) (sequences, strays int) {
	rare, afterLetter := 0, false
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		switch {
		case isRare(r), isAccent(r) && !afterLetter:
			rare++
		case size > 1:
			sequences++
		case r == utf8.RuneError:
			strays++
		}
		data, afterLetter = data[size:], 'a' <= r|0x20 && r|0x20 <= 'z'
	}
	if sequences == 0 {
		strays += rare
	}
	return sequences, strays
}

// isRare covers archaic Greek, the outskirts of Cyrillic, and Hebrew accents.
func isRare(r rune) bool {
	return 0x370 <= r && r <= 0x383 || 0x3cf <= r && r <= 0x3ff || 0x460 <= r && r <= 0x52f || 0x591 <= r && r <= 0x5af
}

func isAccent(r rune) bool { return 0x300 <= r && r <= 0x36f }

var declaration = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// declared gives the legacy encoding that an XML declaration names, if any.
func declared(data []byte) encoding.Encoding {
	match := declaration.FindSubmatch(data[:min(len(data), 1024)])
	if match == nil {
		return nil
	}
	name := strings.ToLower(string(match[1]))
	named, err := htmlindex.Get(name)
	if err != nil || named == encoding.Replacement {
		named, _ = ianaindex.IANA.Encoding(name) // An unknown name gives nil, and the bytes decide.
	}
	if named == nil || strings.HasPrefix(name, "utf") {
		return nil
	}
	// The declaration was just read as ASCII, so an encoding that reads it otherwise is not the file's.
	if same, err := named.NewDecoder().Bytes(match[0]); err != nil || !bytes.Equal(same, match[0]) {
		return nil
	}
	return named
}

// looksChinese tells GBK from Latin-1. Accented letters often pair up as valid
// GBK, but into rare characters that sit inside words of ASCII letters.
func looksChinese(data []byte) bool {
	isLetter := func(at int) bool { return at < len(data) && 'a' <= data[at]|0x20 && data[at]|0x20 <= 'z' }
	score, letterBefore := 0, false
	for i := 0; i < len(data); i++ {
		lead := data[i]
		if lead < utf8.RuneSelf {
			letterBefore = isLetter(i)
			continue
		}
		if lead == 0x80 || lead == 0xff || i+1 == len(data) || data[i+1] < 0x40 || data[i+1] == 0x7f || data[i+1] == 0xff {
			score -= 3 // no GBK character
			continue
		}
		i++
		trail, letterAfter := data[i], isLetter(i+1)
		common := trail >= 0xa1 && (0xb0 <= lead && lead <= 0xd7 || 0xa1 <= lead && lead <= 0xa3)
		switch {
		case common && (!letterAfter || !letterBefore && data[i+1] <= 'Z'):
			score += 2
		case letterBefore || letterAfter || lead == 0xa0: // 0xa0 is the no-break space
			score--
		case !isLetter(i):
			score++
		}
		letterBefore = false
	}
	return score > 0
}

// clean unifies line ends and spaces and drops what is invisible. A byte that
// is not UTF-8 is read as Latin-1, as where files of both kinds were joined.
func clean(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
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
