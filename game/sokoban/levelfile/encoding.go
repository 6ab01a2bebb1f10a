package levelfile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"

	"pintu/game"
)

// decode reads a file in the encoding that a WHATWG label names, or without one in the encoding
// that it seems to have. It also names that encoding, unless the file was sound Unicode.
func decode(data []byte, label string) (text, readAs string, err error) {
	var chosen encoding.Encoding
	if label == "" {
		chosen, readAs = decoderOf(detect(data))
	} else if _, readAs = charset.Lookup(label); readAs == "" || readAs == "replacement" {
		return "", "", game.Refuse(game.Invalid, "“%s” is not an encoding that Pintu knows. Give one such as gbk, shift_jis or windows-1251.", game.Excerpt(label))
	}
	if chosen == nil {
		// As in a browser: a byte-order mark outranks the label, and text that has neither is Western.
		chosen, readAs, _ = charset.DetermineEncoding(data, "text/plain; charset="+readAs)
	}
	decoded, err := chosen.NewDecoder().Bytes(data)
	if strings.HasPrefix(readAs, "utf-") && !bytes.ContainsAny(decoded, "\x00\uFFFD") {
		readAs = ""
	}
	return clean(decoded), readAs, err
}

var declaration = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// detect names an encoding. Unicode outranks an XML declaration, which editors and pasting leave as it was.
func detect(data []byte) string {
	name := strings.ToLower(chardet.Detect(data).Charset)
	switch {
	case strings.HasPrefix(name, "utf-"), name == "iso-2022-jp":
		return name
	case utf8.Valid(data): // the detector takes UTF-8 with one accent, or an emoji, for a legacy encoding
		return "utf-8"
	}
	if match := declaration.FindSubmatch(data[:min(len(data), 1024)]); match != nil {
		if e, declared := decoderOf(strings.ToLower(string(match[1]))); e != nil && !strings.HasPrefix(declared, "utf-") {
			return declared
		}
	}
	return name
}

// decoderOf gives nil for a name that it does not know.
func decoderOf(name string) (encoding.Encoding, string) {
	if e, label := charset.Lookup(name); e != nil && label != "replacement" {
		return e, label
	}
	e, _ := lookup.LookupEncoding(name) // UTF-32 and the DOS code pages
	return e, name
}
