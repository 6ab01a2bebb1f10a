package sample

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const fullBox = "\x00\x00\x00\x00"

// Box makes a box of MP4's container, which HEIC and AVIF share.
func Box(name, prefix string, parts ...[]byte) []byte {
	body := append([]byte(prefix), slices.Concat(parts...)...)
	return slices.Concat(be32(8+len(body)), []byte(name), body)
}

// Codes is the property that names a colour space and how its planes are coded.
func Codes(primaries, transfer, matrix int, fullRange bool) []byte {
	flags := byte(0)
	if fullRange {
		flags = 0x80
	}
	return Box("colr", "nclx", be16(primaries, transfer, matrix), []byte{flags})
}

// Crop is the property that keeps a part of the given size, offset from the centre.
func Crop(width, height, right, down int) []byte {
	return Box("clap", "", be32(width, 1, height, 1, right, 1, down, 1))
}

// A HEIF is a HEIC or AVIF file to be put together from the pixels of others.
type HEIF struct {
	// Tiles are files of one picture each, with the same settings. Several make a grid.
	Tiles                 [][]byte
	Cols                  int
	TileWidth, TileHeight int
	Width, Height         int
	// Properties are boxes that describe the whole picture.
	Properties [][]byte
}

// Rewrap gives the pixels of a plain [File] other properties.
func Rewrap(name string, properties ...[]byte) []byte {
	return HEIF{[][]byte{File(name)}, 1, 128, 64, 128, 64, properties}.Bytes()
}

// Bytes is the file.
func (h HEIF) Bytes() []byte {
	brand, kind, config := "heic", "hvc1", findBox(h.Tiles[0], "hvcC")
	if config == nil {
		brand, kind, config = "avif", "av01", findBox(h.Tiles[0], "av1C")
	}
	properties := append([][]byte{config, Box("ispe", fullBox, be32(h.TileWidth, h.TileHeight)), Box("ispe", fullBox, be32(h.Width, h.Height))}, h.Properties...)
	var own []byte
	for i := range h.Properties {
		own = append(own, 0x80|byte(4+i))
	}
	head := Box("ftyp", brand+fullBox+"mif1"+brand)
	var data, kinds, places, links, tiles, references []byte
	id := 0
	add := func(kind string, content, properties []byte) {
		id++
		kinds = append(kinds, Box("infe", "\x02\x00\x00\x00", be16(id, 0), []byte(kind+"\x00"))...)
		places = slices.Concat(places, be16(id, 0, 1), be32(len(head)+8+len(data), len(content)))
		links = slices.Concat(links, be16(id), []byte{byte(len(properties))}, properties)
		data = append(data, content...)
	}
	if len(h.Tiles) == 1 {
		add(kind, findBox(h.Tiles[0], "mdat")[8:], append([]byte{0x81, 2}, own...))
	} else {
		for _, tile := range h.Tiles {
			add(kind, findBox(tile, "mdat")[8:], []byte{0x81, 2})
			tiles = append(tiles, be16(id)...)
		}
		add("grid", append([]byte{0, 0, byte(id/h.Cols - 1), byte(h.Cols - 1)}, be16(h.Width, h.Height)...), append([]byte{3}, own...))
		references = Box("iref", fullBox, Box("dimg", "", be16(id, len(h.Tiles)), tiles))
	}
	return slices.Concat(head, Box("mdat", "", data), Box("meta", fullBox,
		Box("hdlr", fullBox+fullBox+"pict", make([]byte, 13)), Box("pitm", fullBox, be16(id)),
		Box("iinf", fullBox, be16(id), kinds), Box("iloc", fullBox+"\x44\x00", be16(id), places), references,
		Box("iprp", "", Box("ipco", "", properties...), Box("ipma", fullBox, be32(id), links))))
}

func findBox(file []byte, name string) []byte {
	at := bytes.Index(file, []byte(name)) - 4
	if at < 0 {
		return nil
	}
	return file[at:][:binary.BigEndian.Uint32(file[at:])]
}
