package store

import (
	"bytes"
	"encoding/json"

	"pintu/game"
)

// largestPlain is the most bytes of a start that are not worth compressing.
const largestPlain = 1000

// A startRow is how a start's fields and data are stored. Where there is a packed form it
// holds both, a line apart. fields is then for lists, and lacks a large typed level.
type startRow struct {
	fields, data string
	packed       []byte
}

func rowOf(start game.Start) startRow {
	fields, _ := json.Marshal(start.Fields) // strings cannot fail
	row := startRow{fields: string(fields), data: storable(string(start.Data))}
	if len(row.fields)+len(row.data) <= largestPlain {
		return row
	}
	row.packed, row.data = compress([]byte(row.fields+"\n"+row.data)), ""
	if start.Typed && len(row.fields) > largestPlain {
		row.fields = "{}"
	}
	return row
}

func (r startRow) size() int64 { return int64(len(r.fields) + len(r.data) + len(r.packed)) }

// unpackStart completes a start from its packed form, if it has one.
func unpackStart(start *game.Start, packed []byte) error {
	if len(packed) == 0 {
		return nil
	}
	both, err := decompress(packed)
	if err != nil {
		return err
	}
	fields, data, _ := bytes.Cut(both, []byte("\n"))
	start.Data = data
	return json.Unmarshal(fields, &start.Fields)
}
