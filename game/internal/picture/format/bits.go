package format

// A cursor reads big-endian fields. Past the end it gives zeros and sets short,
// so that a parser need check only once.
type cursor struct {
	data  []byte
	bit   int // within data[0]
	short bool
}

func (c *cursor) bits(count int) int64 {
	var v int64
	for range count {
		if len(c.data) == 0 {
			c.short = true
			return 0
		}
		v = v<<1 | int64(c.data[0]>>(7-c.bit)&1)
		if c.bit++; c.bit == 8 {
			c.data, c.bit = c.data[1:], 0
		}
	}
	return v
}

func (c *cursor) flag() bool { return c.bits(1) == 1 }

// number reads whole bytes, up to four.
func (c *cursor) number(bytes int) int { return int(c.bits(8 * bytes)) }

func (c *cursor) take(bytes int64) []byte {
	if bytes < 0 || bytes > int64(len(c.data)) {
		c.data, c.short = nil, true
		return nil
	}
	taken := c.data[:bytes]
	c.data = c.data[bytes:]
	return taken
}

// golomb reads an exponential Golomb code. A signed one has the same length.
func (c *cursor) golomb() int {
	zeros := 0
	for !c.flag() {
		if zeros++; zeros > 30 {
			c.short = true
			return 0
		}
	}
	return 1<<zeros - 1 + int(c.bits(zeros))
}

func (c *cursor) skipGolombs(count int) {
	for ; count > 0 && !c.short; count-- {
		c.golomb()
	}
}
