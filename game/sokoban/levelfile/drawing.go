package levelfile

import (
	"bytes"
	"image"

	"pintu/game"
)

// A drawing is a board being read: expanded rows that still have their margins.
type drawing struct {
	rows      [][]byte
	line      int
	fault     game.Text
	pastLimit bool
}

// blame keeps the first fault.
func (d *drawing) blame(fault game.Text) {
	if d.fault.IsZero() {
		d.fault = fault
	}
}

// abandon gives up a board that is past a limit.
func (d *drawing) abandon(fault game.Text) { d.rows, d.fault, d.pastLimit = nil, fault, true }

func (d *drawing) addRow(row []byte) {
	if d.pastLimit {
		return
	}
	if d.rows = append(d.rows, row); len(d.rows) > 2*MaxSide || len(row) > maxRowLength {
		d.abandon(Oversize())
	}
}

// board gives the rows without their margins, and the number of cells. A margin
// of written-out floor stays if the keeper can walk there, since it is in play.
func (d *drawing) board() (board string, cells int) {
	area, floor := d.bounds(" -"), byte(' ')
	if area.Dx() <= MaxSide && area.Dy() <= MaxSide {
		if written := d.bounds(" "); written != area && d.escapes(area, written) {
			area, floor = written, '-'
		}
	}
	if area.Dx() > MaxSide || area.Dy() > MaxSide {
		d.abandon(Oversize())
		return "", 0
	}
	var text []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := len(text)
		for x := area.Min.X; x < area.Max.X; x++ {
			symbol := d.at(image.Pt(x, y))
			if symbol == '-' || symbol == ' ' {
				symbol = floor
			}
			text = append(text, symbol)
		}
		if text = bytes.TrimRight(text, " "); len(text) == start {
			text = append(text, '-') // A blank line would end the board.
		}
		text = append(text, '\n')
	}
	return string(bytes.TrimSuffix(text, []byte("\n"))), area.Dx() * area.Dy()
}

func (d *drawing) at(p image.Point) byte {
	if row := d.rows[p.Y]; p.X < len(row) {
		return row[p.X]
	}
	return ' '
}

// bounds encloses all symbols but the blank ones.
func (d *drawing) bounds(blank string) image.Rectangle {
	var area image.Rectangle
	for y, row := range d.rows {
		if left := len(row) - len(bytes.TrimLeft(row, blank)); left < len(row) {
			area = area.Union(image.Rect(left, y, len(bytes.TrimRight(row, blank)), y+1))
		}
	}
	return area
}

// escapes reports whether a keeper can walk out of the inner area, within the outer.
func (d *drawing) escapes(inner, outer image.Rectangle) bool {
	var open []image.Point
	for y, row := range d.rows {
		if x := bytes.IndexAny(row, "@+"); x >= 0 {
			open = append(open, image.Pt(x, y))
		}
	}
	seen := make([]bool, inner.Dx()*inner.Dy())
	for len(open) > 0 {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		if !p.In(outer) || d.at(p) == '#' {
			continue
		}
		if !p.In(inner) {
			return true
		}
		if i := (p.Y-inner.Min.Y)*inner.Dx() + p.X - inner.Min.X; !seen[i] {
			seen[i] = true
			open = append(open, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
		}
	}
	return false
}
