package levelfile

import "strings"

// A cursor is a place in a text, at the start of a line. A copy of one looks ahead.
type cursor struct {
	rest   string
	number int // of the line that comes next
}

func (c *cursor) done() bool { return c.rest == "" }

func (c *cursor) take() string {
	line, rest, _ := strings.Cut(c.rest, "\n")
	c.rest = rest
	c.number++
	return line
}

func (c *cursor) peek() string {
	line, _, _ := strings.Cut(c.rest, "\n")
	return line
}

// readText reads XSB, .sok and .txt files: boards, with notes around them.
func readText(text string, b *builder) error {
	n := notes{builder: b}
	for at := (cursor{rest: text, number: 1}); !at.done(); {
		if err := b.ctx.Err(); err != nil {
			return err
		}
		found := findStretch(at)
		if found.lines == 0 {
			n.read(&at)
			continue
		}
		if found.isLevel() {
			for at.number < found.start.number {
				n.readLine(at.take())
			}
			d, err := b.drawStretch(found)
			if err != nil {
				return err
			}
			l, err := b.add(d)
			if err != nil {
				return err
			}
			n.begin(l)
			at = found.end
			continue
		}
		for at.number < found.end.number {
			n.readLine(at.take())
		}
	}
	return nil
}

func (b *builder) drawStretch(s stretch) (*drawing, error) {
	d := new(drawing)
	for at := s.start; at.number < s.end.number; {
		number := at.number
		line := at.take()
		row, _, _ := strings.Cut(line, ";")
		if row = strings.TrimRight(row, " \t"); isComment(line) || row == "" && s.doubleSpaced {
			continue
		}
		if err := b.draw(d, row, number); err != nil {
			return nil, err
		}
	}
	return d, nil
}
