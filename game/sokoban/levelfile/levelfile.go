// Package levelfile reads and writes Sokoban level files: XSB, .sok and .txt
// text, and SLC XML. It knows their notation, and leaves the rules to its caller.
package levelfile

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"pintu/game"
)

// Limits of one file.
const (
	maxLevels = 20_000
	// MaxSide limits the rows and the columns of a board.
	MaxSide = 256
	// maxCells limits all boards together, since run-length rows let a small file hold huge ones.
	maxCells = 20_000_000
	// maxNameLength is where titles and authors are cut, in characters.
	maxNameLength = 200
)

// A File is a collection as it was written.
type File struct {
	Title  string
	Author string
	Levels []Level
	// Encoding names how the text was read. It is empty for Unicode.
	Encoding string
}

// A Level has no Solution yet, and a Fault only if its notation or size is wrong.
// Its Title is empty if the file gives none.
type Level struct {
	game.Level
	// Saved are the solutions and unfinished games that follow the board, unchecked.
	Saved []game.Move

	pastLimit bool
}

// Oversize is the fault of a board past [MaxSide].
func Oversize() game.Text {
	return game.Say("The level is larger than %d×%d cells.", MaxSide, MaxSide)
}

// Read finds the levels in a file of any supported format and encoding. Its errors are refusals.
func Read(data []byte) (File, error) { return ReadWith(context.Background(), data, Options{}) }

// Options adjust [ReadWith].
type Options struct {
	// Encoding is a WHATWG label. Without one, it is detected.
	Encoding string
	// MostCells lowers the limit on all boards together.
	MostCells int
}

// ReadWith is [Read] that stops when its context ends.
func ReadWith(ctx context.Context, data []byte, options Options) (File, error) {
	if len(data) > game.MaxLevelFileBytes {
		return File{}, game.Refuse(game.TooLarge, "A level file can be at most %d MB.", game.MaxLevelFileBytes>>20)
	}
	if isArchive(data) {
		return File{}, game.Refuse(game.Invalid, "This is a compressed archive. Unpack it, and import a level file from inside.")
	}
	text, readAs, err := decode(data, options.Encoding)
	if err != nil {
		return File{}, err
	}
	parse := readText
	if isSLC(text) {
		parse = readSLC
	}
	b := builder{File: File{Encoding: readAs}, ctx: ctx, mostCells: cmp.Or(options.MostCells, maxCells)}
	if err := parse(text, &b); err != nil {
		return File{}, err
	}
	return b.finish()
}

func isArchive(data []byte) bool {
	head := string(data[:min(len(data), 8)])
	return slices.ContainsFunc([]string{"PK\x03\x04", "\x1f\x8b", "Rar!\x1a", "7z\xbc\xaf"}, func(magic string) bool {
		return strings.HasPrefix(head, magic)
	})
}

// A builder gathers what a parser finds, and holds it to the limits of a file.
type builder struct {
	File
	ctx       context.Context
	mostCells int
	cells     int // of the boards so far
	expanded  int // symbols so far, whether or not they came to be boards
}

// add makes the next level of a drawing.
func (b *builder) add(d *drawing) (*Level, error) {
	if len(b.Levels) == maxLevels {
		return nil, game.Refuse(game.TooLarge, "A file can hold at most %d levels. Split it into parts.", maxLevels)
	}
	board, cells := d.board()
	if b.cells += cells; b.cells > b.mostCells {
		return nil, b.tooManyCells()
	}
	b.Levels = append(b.Levels, Level{
		Level:     game.Level{Number: len(b.Levels) + 1, Board: board, Line: d.line, Fault: d.fault},
		pastLimit: d.pastLimit,
	})
	return b.last(), nil
}

// last gives the latest level, or nil before the first.
func (b *builder) last() *Level {
	if len(b.Levels) == 0 {
		return nil
	}
	return &b.Levels[len(b.Levels)-1]
}

func (b *builder) tooManyCells() error {
	return game.Refuse(game.TooLarge, "The levels come to more than %d cells. Split the file into parts.", b.mostCells)
}

func (b *builder) finish() (File, error) {
	if len(b.Levels) == 0 {
		return File{}, game.Refuse(game.Invalid, "No Sokoban level was found. A level is drawn with # for walls, @ for the keeper, $ for boxes and . for goals.")
	}
	if !slices.ContainsFunc(b.Levels, func(l Level) bool { return !l.pastLimit }) {
		return File{}, game.Refuse(game.TooLarge, "Line %d: %s", b.Levels[0].Line, b.Levels[0].Fault)
	}
	b.Title, b.Author = tidyName(b.Title), tidyName(b.Author)
	for i := range b.Levels {
		l := &b.Levels[i]
		l.Title, l.Author = tidyName(l.Title), tidyName(l.Author)
		if l.Author == "" {
			l.Author = b.Author
		}
	}
	return b.File, nil
}

// tidyName makes a title or an author one line of bounded length, which shares no memory with the file.
func tidyName(name string) string {
	var tidy []rune
	for word := range strings.FieldsFuncSeq(name, isGap) {
		if len(tidy) > 0 {
			tidy = append(tidy, ' ')
		}
		for _, r := range word {
			if tidy = append(tidy, r); len(tidy) > maxNameLength {
				return string(tidy[:maxNameLength-1]) + "…"
			}
		}
	}
	return strings.TrimSpace(string(tidy))
}

// isGap spares the wide space, which is part of how Chinese titles are set.
func isGap(r rune) bool { return r == ' ' || r == '\u00a0' || unicode.IsControl(r) }
