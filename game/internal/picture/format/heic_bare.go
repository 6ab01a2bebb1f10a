package format

import (
	"encoding/binary"
	"image"
	"slices"
)

// narrowestHEIC is the width below which the WebAssembly decoder misreads its own rows.
const narrowestHEIC = 128

// bareHEIC wraps one coded picture in a file with nothing else, so that the decoder returns its planes
// as they are. A narrow picture is repeated side by side, in a grid that is wide enough.
func bareHEIC(config, data []byte, size image.Point) []byte {
	const full = "\x00\x00\x00\x00" // a box's version and flags
	const tileProperties, gridProperties = "\x03\x81\x02\x03", "\x02\x03\x04"
	copies := (narrowestHEIC + size.X - 1) / size.X
	grid := slices.Concat([]byte{0, 0, 0, byte(copies - 1)}, be16(copies*size.X, size.Y))
	head := pack("ftyp", "heic"+full+"mif1heic")
	dataAt := len(head) + 8

	var kinds, places, associations, tiles []byte
	count := 0
	add := func(kind, properties string, offset, length int) {
		count++
		kinds = append(kinds, pack("infe", "\x02\x00\x00\x00", be16(count, 0), []byte(kind+"\x00"))...)
		places = slices.Concat(places, be16(count, 0, 1), be32(offset, length))
		associations = slices.Concat(associations, be16(count), []byte(properties))
	}
	for range copies {
		add("hvc1", tileProperties, dataAt, len(data))
		tiles = append(tiles, be16(count)...)
	}
	var references []byte
	if copies > 1 {
		add("grid", gridProperties, dataAt+len(data), len(grid))
		references = pack("iref", full, pack("dimg", "", be16(count, copies), tiles))
	}
	properties := pack("ipco", "",
		pack("hvcC", "", inColour(config)),
		pack("ispe", full, be32(size.X, size.Y)),
		pack("colr", "nclx", be16(1, 13, 6), []byte{0x80}), // full range: a grid's trip through RGB then changes nothing
		pack("ispe", full, be32(copies*size.X, size.Y)))
	return slices.Concat(head, pack("mdat", "", data, grid), pack("meta", full,
		pack("hdlr", full+full+"pict"+full+full+full+"\x00"),
		pack("pitm", full, be16(count)),
		pack("iinf", full, be16(count), kinds),
		pack("iloc", full+"\x44\x00", be16(count), places),
		references,
		pack("iprp", "", properties, pack("ipma", full, be32(count), associations))))
}

// inColour declares a grey picture as 4:2:0, since the decoder can convert grey but not return it.
func inColour(config []byte) []byte {
	const chromaFormat = 16
	if len(config) > chromaFormat && config[chromaFormat]&3 == 0 {
		config = slices.Clone(config)
		config[chromaFormat] |= 1
	}
	return config
}

func pack(name, prefix string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(be32(8+len(prefix)+len(body)), []byte(name+prefix), body)
}

func be16(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

func be32(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint32(out, uint32(v))
	}
	return out
}
