package format

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// wholeRows counts the pixel rows that a sequential scan holds before its data runs out.
// The decoding library cannot say how far it came, so this walks the codes without making pixels.
func wholeRows(file jpegFile, frame jpegFrame) (int, error) {
	tables, interval := map[byte]huffman{}, 0
	for _, s := range file {
		if s.marker == markHuffman {
			readHuffman(s.body, tables)
		} else if s.marker == markInterval && len(s.body) == 2 {
			interval = int(binary.BigEndian.Uint16(s.body))
		}
	}
	scan := file[len(file)-1]
	if len(scan.body) != 4+2*len(frame.sampling) {
		return 0, errDamaged
	}
	var unit [][2]huffman // each block's DC and AC table
	for component := range slices.Chunk(scan.body[1:len(scan.body)-3], 2) {
		blocks := frame.sampling[component[0]]
		for range blocks.X * blocks.Y {
			unit = append(unit, [2]huffman{tables[component[1]>>4], tables[0x10|component[1]&15]})
		}
	}

	across, unitHeight := (frame.size.X+8*frame.most.X-1)/(8*frame.most.X), 8*frame.most.Y
	r := bitReader{data: scan.coded}
	for done := 0; done/across*unitHeight < frame.size.Y; done++ {
		if interval > 0 && done > 0 && done%interval == 0 {
			r.restart(done/interval - 1)
		}
		for _, block := range unit {
			r.skipBlock(block[0], block[1])
		}
		if r.ended {
			return done / across * unitHeight, nil
		}
		if r.broken {
			break
		}
	}
	return 0, errDamaged
}

// A huffman is a table as it is stored: the number of codes of each length, and their symbols.
type huffman struct{ counts, symbols []byte }

func readHuffman(body []byte, tables map[byte]huffman) {
	for len(body) > 17 {
		end := 17
		for _, n := range body[1:17] {
			end += int(n)
		}
		if end > len(body) {
			return
		}
		tables[body[0]] = huffman{body[1:17], body[17:end]}
		body = body[end:]
	}
}

type bitReader struct {
	data          []byte
	current       byte
	left          int
	ended, broken bool
}

func (r *bitReader) bit() int {
	if r.left == 0 {
		if len(r.data) == 0 || r.data[0] == 0xff && len(r.data) == 1 {
			r.ended = true
			return 0
		}
		r.current, r.data, r.left = r.data[0], r.data[1:], 8
		if r.current == 0xff {
			r.broken = r.broken || r.data[0] != 0
			r.data = r.data[1:]
		}
	}
	r.left--
	return int(r.current >> r.left & 1)
}

func (r *bitReader) restart(number int) {
	_, r.data, _ = bytes.Cut(r.data, []byte{0xff, markRestart + byte(number%8)})
	r.left = 0
}

// symbol reads one code, and skips the value bits that it announces.
func (r *bitReader) symbol(h huffman) byte {
	code, passed := 0, 0
	for _, count := range h.counts {
		if code = code<<1 | r.bit(); code < int(count) {
			symbol := h.symbols[passed+code]
			for range symbol & 15 {
				r.bit()
			}
			return symbol
		}
		code, passed = code-int(count), passed+int(count)
	}
	r.broken = true
	return 0
}

func (r *bitReader) skipBlock(dc, ac huffman) {
	r.symbol(dc)
	for at := 1; at < 64; at++ {
		symbol := r.symbol(ac)
		if symbol&15 == 0 && symbol != 0xf0 {
			return
		}
		at += int(symbol >> 4)
	}
}
