package levelfile

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A stretch is a run of lines that may be a board. Text has no marks for where
// one starts and ends, and titles such as "B" or "1." are valid rows too.
type stretch struct {
	start, end cursor
	tally
	first, last  string // rows
	doubleSpaced bool
	oversize     bool
}

func (s stretch) isLevel() bool { return s.oversize || s.tally.isLevel() }

// findStretch finds the stretch that begins at or soon after the cursor. It has
// no lines if the next line is not a row. Any lines that it skips are notes.
func findStretch(at cursor) stretch {
	if !mayBeRow(at.peek()) {
		return stretch{}
	}
	if spaced := findDoubleSpaced(at); spaced.lines >= 3 {
		return spaced
	}
	s := findBlock(at)
	for last := s; last.wallRows > 0 && s.end.number-s.start.number <= MaxSide; {
		next := s.end
		if strings.TrimSpace(next.take()) != "" {
			break
		}
		below := findBlock(next)
		if below.wallRows == 0 || below.start.number != next.number || s.keepers > 0 && below.keepers > 0 || !continues(last, below) {
			break
		}
		s.end, s.tally, last = below.end, s.plus(below.tally), below
	}
	return s
}

// mayBeRow quickly rules out most lines of text.
func mayBeRow(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && strings.IndexByte(rowSymbols, line[0]) >= 0
}

// continues reports whether the blank line between two blocks is an empty row
// of one board: one of them is a drawing in walls, or the line cuts a room in two.
func continues(above, below stretch) bool {
	if above.bare() && above.wallRows > 1 || below.bare() && below.wallRows > 1 {
		return true
	}
	return !above.coded && !below.coded && (isInterior(above.last) || isInterior(below.first)) &&
		(above.keepers == 0 || isInterior(above.last)) && (below.keepers == 0 || isInterior(below.first))
}

// isInterior reports whether a row cannot be the first or last of a closed board.
func isInterior(row string) bool {
	row = strings.Trim(row, " \t-_")
	return strings.ContainsAny(row, "@+$.") || strings.Count(row, "#") == 2 && !strings.Contains(row, "##")
}

// findBlock takes adjacent rows. Rows without walls count at its top and bottom
// unless they read better as notes, and part two boards that each have a keeper.
func findBlock(at cursor) stretch {
	var (
		all     = stretch{start: at, end: at}
		sure    = all   // all but what may be notes at the bottom
		divided stretch // what lies above the latest rows without walls
		walled  bool    // the previous row has a wall
	)
	for !at.done() {
		before := at
		line := at.take()
		if next := at.peek(); walled && isComment(line) && hasWall(next) && (isInterior(all.last) || isInterior(next)) {
			walled = false
			continue
		}
		row, ok := asRow(line)
		if !ok || strings.HasSuffix(row, ".") && numberSign.MatchString(row) {
			if !isMistyped(line) || all.wallRows == 0 && !hasWall(at.peek()) {
				break
			}
			row = line
		}
		t := tallyOf(row)
		switch {
		case t.wallRows == 0:
		case all.wallRows == 0:
			if isCaption(all.tally, t) {
				all = stretch{start: before}
			}
		case !walled || t.wallRows >= 3: // or a whole board on one line
			divided = sure
		}
		if t.wallRows > 0 && t.keepers > 0 && divided.keepers > 0 {
			return divided
		}
		isSure := t.wallRows > 0 || all.wallRows == 0 || sure.end.number == before.number && !isCaption(t, all.tally)
		if all.lines == 0 {
			all.first = row
		}
		all.end, all.last, all.tally = at, row, all.plus(t)
		all.oversize = all.oversize || t.wallRows > 0 && t.coded && isPastLimit(row)
		if walled = t.wallRows > 0; isSure {
			sure = all
		}
	}
	return sure
}

// numberSign matches a title such as "#12.", which could be read as a wall and twelve goals.
var numberSign = regexp.MustCompile(`^\s*# ?\d+\.$`)

// isCaption reports whether lines without walls are a title or a rule beside a board.
func isCaption(lines, board tally) bool {
	return lines.coded && (!board.coded || !lines.boxes) || lines.keepers > 1 || lines.keepers > 0 && board.keepers > 0
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, ";") || strings.HasPrefix(line, "::")
}

func hasWall(line string) bool {
	row, ok := asRow(line)
	return ok && strings.Contains(row, "#")
}

// isMistyped spots a row with a slip in it, which must not quietly cut its board in two.
func isMistyped(line string) bool {
	line = strings.TrimSpace(line)
	if len(line) < 3 || line[0] != '#' || line[len(line)-1] != '#' {
		return false
	}
	isHeading := strings.Trim(line, "# 0123456789") == ""
	return !isHeading && utf8.RuneCountInString(strayIn(line)) <= 2
}

// findDoubleSpaced takes rows that each have a blank line after them, as some pasted text does.
func findDoubleSpaced(at cursor) stretch {
	s := stretch{start: at, end: at, doubleSpaced: true}
	for {
		row, ok := asRow(at.take())
		if !ok || !strings.Contains(row, "#") || strings.Contains(row, "|") {
			return s
		}
		end, t := at, tallyOf(row)
		if strings.TrimSpace(at.take()) != "" || s.keepers > 0 && t.keepers > 0 {
			return s
		}
		s.end, s.tally = end, s.plus(t)
	}
}
