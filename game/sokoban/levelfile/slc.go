package levelfile

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"pintu/game"
)

// These are far more than SLC needs, and keep the decoder's memory small.
const (
	maxNesting    = 32
	maxTokenBytes = 1 << 20
)

// A meteredReader fails once its allowance is used up. The decoder reads it by the byte.
type meteredReader struct {
	*strings.Reader
	allowance int
}

func (r *meteredReader) ReadByte() (byte, error) {
	if r.allowance--; r.allowance < 0 {
		return 0, io.ErrShortBuffer
	}
	return r.Reader.ReadByte()
}

var (
	slcElement = regexp.MustCompile(`(?i)<(\w+:)?(SokobanLevels|LevelCollection|L)[\s>]`)
	prolog     = regexp.MustCompile(`^\s*<\?xml[^>]*>`)
)

func isSLC(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "<") && (strings.HasPrefix(text, "<?xml") || slcElement.MatchString(text[:min(len(text), 1<<16)]))
}

// An slcReader follows the elements of an SLC file.
type slcReader struct {
	*builder
	depth   int
	text    strings.Builder // since the last tag
	drawing *drawing        // nil outside a Level
	level   Level
}

// readSLC never loads a DTD or expands its entities: encoding/xml can do neither.
func readSLC(text string, b *builder) error {
	// The text is decoded already, so its declaration no longer applies.
	head := prolog.FindString(text)
	skipped := strings.Count(head, "\n")
	source := &meteredReader{Reader: strings.NewReader(text[len(head):])}
	decoder := xml.NewDecoder(source)
	decoder.Strict = false // Real files have a bare & in titles.
	decoder.Entity = xml.HTMLEntity
	r := slcReader{builder: b}
	for {
		if err := b.ctx.Err(); err != nil {
			return err
		}
		source.allowance = maxTokenBytes
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		line += skipped
		if errors.Is(err, io.EOF) {
			return nil
		}
		if source.allowance < 0 {
			return game.Refuse(game.TooLarge, "A tag or text at line %d of the XML is over %d MB.", line, maxTokenBytes>>20)
		}
		if err != nil || r.depth > maxNesting {
			return game.Refuse(game.Invalid, "The XML is damaged or cut short at line %d.", line)
		}
		switch token := token.(type) {
		case xml.StartElement:
			r.open(token, line)
		case xml.CharData:
			r.text.Write(token)
		case xml.EndElement:
			if err := r.close(token, line); err != nil {
				return err
			}
		}
	}
}

func (r *slcReader) open(element xml.StartElement, line int) {
	r.depth++
	r.text.Reset()
	switch strings.ToLower(element.Name.Local) {
	case "levelcollection":
		r.Author = cmp.Or(r.Author, authorOf(element))
	case "level":
		r.drawing = new(drawing)
		r.level = Level{Level: game.Level{Title: attribute(element, "Id"), Author: authorOf(element), Line: line}}
	}
}

func (r *slcReader) close(element xml.EndElement, line int) error {
	r.depth--
	text := r.text.String()
	r.text.Reset()
	name := strings.ToLower(element.Name.Local)
	if r.drawing == nil {
		if name == "title" {
			r.Title = cmp.Or(r.Title, text)
		}
		return nil
	}
	switch name {
	case "l":
		return r.draw(r.drawing, rowOfElement(text), line)
	case "solution":
		r.level.Saved = append(r.level.Saved, game.Move(text))
	case "level":
		r.drawing.line = cmp.Or(r.drawing.line, r.level.Line)
		l, err := r.add(r.drawing)
		if err != nil {
			return err
		}
		l.Title, l.Author, l.Saved = r.level.Title, r.level.Author, r.level.Saved
		r.drawing = nil
	}
	return nil
}

// rowOfElement drops the line breaks with which a formatter may surround a row.
func rowOfElement(text string) string {
	text = strings.TrimRight(strings.ReplaceAll(text, "\u00a0", " "), " \t\r\n")
	return strings.TrimLeft(text, "\r\n")
}

func authorOf(element xml.StartElement) string {
	return cmp.Or(attribute(element, "Author"), attribute(element, "Copyright"))
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return a.Value
		}
	}
	return ""
}
