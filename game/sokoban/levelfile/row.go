package levelfile

import (
	"bytes"
	"errors"
	"strings"

	"pintu/game"
	"pintu/game/sokoban/internal/runlength"
)

const (
	rowSymbols = "#@+$*. -_\tpPbB0123456789()|"
	tabWidth   = 8
	// maxRowLength leaves room for indentation, which does not count toward MaxSide.
	maxRowLength = 2 * MaxSide
	// maxLineLength is that of a whole board on one line.
	maxLineLength = MaxSide * (maxRowLength + 1)
)

// plainSymbol maps the other spellings to XSB. Floor that is written out stays distinct from space.
var plainSymbol = [256]byte{
	'#': '#', '@': '@', '+': '+', '$': '$', '*': '*', '.': '.', ' ': ' ', '-': '-',
	'p': '@', 'P': '+', 'b': '$', 'B': '*', '_': '-',
}

// A tally says roughly what some lines of a board hold. It is taken before they are expanded.
type tally struct {
	lines, wallRows, keepers int
	boxes, goals             bool
	solid                    bool // two walls side by side, which comments starting with # lack
	coded                    bool // written with letters or counts, as ordinary text is too
}

func tallyOf(line string) tally {
	t := tally{lines: 1, solid: strings.Contains(line, "##")}
	walled := false
	for i := range len(line) {
		switch plainSymbol[line[i]] {
		case '#':
			walled = true
		case '@', '+':
			t.keepers++
		case '$', '*':
			t.boxes = true
		case '.':
			t.goals = true
		}
		t.coded = t.coded || strings.IndexByte("pPbB0123456789(|", line[i]) >= 0
	}
	if walled {
		t.wallRows = 1 + strings.Count(strings.TrimRight(line, "| "), "|")
		t.solid = t.solid || t.coded && t.wallRows > 1 || strings.ContainsAny(line, "0123456789")
	}
	return t
}

func (t tally) plus(u tally) tally {
	return tally{
		lines: t.lines + u.lines, wallRows: t.wallRows + u.wallRows, keepers: t.keepers + u.keepers,
		boxes: t.boxes || u.boxes, goals: t.goals || u.goals, solid: t.solid || u.solid, coded: t.coded || u.coded,
	}
}

// bare reports whether there is nothing but walls and floor.
func (t tally) bare() bool { return t.keepers == 0 && !t.boxes && !t.goals }

// isLevel tells a board, even an invalid one, from a rule or a banner.
func (t tally) isLevel() bool {
	switch t.wallRows {
	case 0:
		return t.keepers == 1 && t.boxes && (!t.coded || t.goals)
	case 1:
		return t.keepers > 0 && (t.boxes || t.goals) || t.boxes && t.goals
	case 2:
		return t.keepers > 0 || t.boxes
	}
	return t.solid || !t.bare()
}

// asRow gives the part of a line that could be one or more rows of a board, without any comment after it.
func asRow(line string) (row string, ok bool) {
	row, _, _ = strings.Cut(line, ";")
	row = strings.TrimRight(row, " \t")
	if row == "" || strings.TrimLeft(row, rowSymbols) != "" {
		return "", false
	}
	_, err := runlength.Length(row, maxRowLength)
	// Past a limit, only walls show that this was meant as a board.
	return row, err == nil || !errors.Is(err, runlength.ErrSyntax) && strings.Contains(row, "#")
}

// strayIn finds the symbols in a line that no board has.
func strayIn(line string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(rowSymbols, r) {
			return -1
		}
		return r
	}, line)
}

// draw adds one line's rows to a drawing. The error is for the limit of the whole file.
func (b *builder) draw(d *drawing, line string, number int) error {
	if d.line == 0 {
		d.line = number
	}
	if d.pastLimit {
		return nil
	}
	if stray := strayIn(line); stray != "" {
		d.blame(game.Say("Line %d has “%s”, which is not a Sokoban symbol.", number, game.Excerpt(stray)))
	}
	limit := maxRowLength
	if strings.Contains(line, "|") {
		limit = maxLineLength
	}
	expanded, err := runlength.Expand(line, limit)
	switch {
	case errors.Is(err, runlength.ErrTooLong):
		d.abandon(Oversize())
		return nil
	case errors.Is(err, runlength.ErrTooDeep):
		d.abandon(game.Say("Run-length groups can be at most %d deep.", runlength.MaxDepth))
		return nil
	case err != nil:
		d.blame(game.Say("Line %d has a count or a bracket out of place.", number))
		expanded = []byte(line)
	}
	// Twice the cells, since indentation and separators are counted here as well.
	if b.expanded += len(expanded); b.expanded > 2*b.mostCells {
		return b.tooManyCells()
	}
	for row := range bytes.SplitSeq(bytes.TrimSuffix(expanded, []byte("|")), []byte("|")) {
		if d.addRow(plainRow(row)); d.pastLimit {
			break
		}
	}
	return nil
}

// plainRow spells a row in XSB, with tabs expanded and unknown symbols as floor.
func plainRow(row []byte) []byte {
	plain := make([]byte, 0, min(len(row), maxRowLength+1))
	for _, r := range string(row) {
		switch {
		case len(plain) > maxRowLength:
			return plain
		case r == '\t':
			plain = append(plain, "        "[len(plain)%tabWidth:]...)
		case int(r) < len(plainSymbol) && plainSymbol[r] != 0:
			plain = append(plain, plainSymbol[r])
		default:
			plain = append(plain, ' ')
		}
	}
	return plain
}

// isPastLimit reports whether a row is too long or too deep to be expanded.
func isPastLimit(row string) bool {
	_, err := runlength.Length(row, maxRowLength)
	return errors.Is(err, runlength.ErrTooLong) || errors.Is(err, runlength.ErrTooDeep)
}
