package store

import (
	"bytes"
	"encoding/json"
	"errors"

	"pintu/game"
)

// A pack ends at either limit, so that reading one level never unpacks much.
const (
	packLevels = 60
	packBytes  = 1 << 20
)

// A pack is consecutive levels of a collection, compressed.
type pack struct {
	last, playable int
	// cards is JSON. boards is each level's board and solution, with a NUL after each.
	cards, boards []byte
}

// packed cuts levels into packs, and tells the room that they take.
func packed(levels []game.Level) (packs []pack, size int64, err error) {
	var (
		p      pack
		cards  []game.LevelCard
		boards bytes.Buffer
	)
	for i, l := range levels {
		if p.last = l.Number; l.Fault.IsZero() {
			p.playable = l.Number
		}
		l.Title, l.Author = storable(l.Title), storable(l.Author)
		cards = append(cards, l.Card())
		for _, text := range []string{l.Board, string(l.Solution)} {
			boards.WriteString(storable(text))
			boards.WriteByte(0)
		}
		if len(cards) < packLevels && boards.Len() < packBytes && i+1 < len(levels) {
			continue
		}
		listed, err := json.Marshal(cards)
		if err != nil {
			return nil, 0, err
		}
		p.cards, p.boards = compress(listed), compress(boards.Bytes())
		size += p.size()
		packs, p, cards = append(packs, p), pack{}, cards[:0]
		boards.Reset()
	}
	return packs, size, nil
}

func (p pack) size() int64 { return packOverhead + int64(len(p.cards)+len(p.boards)) }

func countFaulty(levels []game.Level) (count int) {
	for _, l := range levels {
		if !l.Fault.IsZero() {
			count++
		}
	}
	return count
}

func (p pack) readCards() (cards []game.LevelCard, err error) {
	listed, err := decompress(p.cards)
	if err == nil {
		err = json.Unmarshal(listed, &cards)
	}
	return cards, err
}

// readLevels unpacks the levels that are wanted.
func (p pack) readLevels(wanted func(game.LevelCard) bool) (levels []game.Level, err error) {
	cards, err := p.readCards()
	if err != nil {
		return nil, err
	}
	boards, err := decompress(p.boards)
	if err != nil {
		return nil, err
	}
	texts := bytes.Split(boards, []byte{0})
	if len(texts) != 2*len(cards)+1 {
		return nil, errors.New("stored levels: the boards do not match their list")
	}
	for i, c := range cards {
		if wanted(c) {
			levels = append(levels, game.Level{
				Number: c.Number, Line: c.Line, Title: c.Title, Author: c.Author, Fault: c.Fault,
				Board: string(texts[2*i]), Solution: game.Move(texts[2*i+1]),
			})
		}
	}
	return levels, nil
}

func (c *change) insertPacks(collection string, packs []pack) {
	rows := make([][]any, len(packs))
	for i, p := range packs {
		rows[i] = []any{collection, p.last, p.playable, p.cards, p.boards}
	}
	c.insertRows("packs", []string{"collection", "last", "playable", "cards", "boards"}, rows)
}

// packLevels moves the levels of format 1 into packs, a collection at a time.
func (c *change) packLevels() {
	columns := func(l *game.Level) []any {
		return []any{&l.Number, &l.Line, asJSON{&l.Fault}, &l.Title, &l.Author, &l.Board, &l.Solution}
	}
	for _, id := range findAll(c, single[string], `SELECT id FROM collections`) {
		levels := findAll(c, columns, `SELECT number, line, fault, title, author, board, solution FROM levels WHERE collection = $1 ORDER BY number`, id)
		packs, size, err := packed(levels)
		c.fail(err)
		c.insertPacks(id, packs)
		// Its last use was not noted, so it counts as used now.
		c.exec(`UPDATE collections SET size = $1, used = $2, faulty = $3 WHERE id = $4`, collectionOverhead+size, c.store.now().UnixMilli(), countFaulty(levels), id)
	}
	c.exec(`DROP TABLE levels`)
}
