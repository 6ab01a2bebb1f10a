package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"strings"

	"pintu/game"
)

// keepPuzzle stores a game's puzzle unless it is there already, and returns its id. upload is its picture, unless that is of the gallery.
func (c *change) keepPuzzle(g *game.Game, upload string) (id string) {
	start := g.Start
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d %d %q %t %q %s", g.Mode, g.Picture, start.Rows, start.Cols, start.Title, start.Typed, start.Fields, start.Data))
	id = strings.ToLower(base32.StdEncoding.EncodeToString(sum[:20]))
	// The lock keeps it from going with its last game just now.
	if c.lockPuzzle(id) {
		return id
	}
	row := rowOf(start)
	c.grow(row.size())
	c.exec(`INSERT INTO puzzles (id, mode, picture, upload, collection, size, height, width, title, typed, fields, data, packed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		id, g.Mode, g.Picture, nullIfEmpty(upload), nullIfEmpty(start.Fields["collection"]), row.size(),
		start.Rows, start.Cols, start.Title, start.Typed, row.fields, row.data, row.packed)
	return id
}

func (c *change) lockPuzzle(id string) (found bool) {
	c.store.engine.lock(c, id)
	return c.find(single(new(int)), `SELECT 1 FROM puzzles WHERE id = $1`+c.store.engine.forUpdate(), id)
}

// releasePuzzles deletes those of some puzzles that no game or set has any more.
func (c *change) releasePuzzles(ids []string) {
	for _, id := range ids {
		// Locking first waits for a game that is being made on it, which the next statement then sees.
		c.lockPuzzle(id)
		c.exec(`DELETE FROM puzzles WHERE id = $1
			AND NOT EXISTS (SELECT 1 FROM games WHERE puzzle = $1) AND NOT EXISTS (SELECT 1 FROM set_puzzles WHERE puzzle = $1)`, id)
	}
}

// puzzleSQL describes the puzzle p, without its data.
const puzzleSQL = `p.mode, p.picture, p.height, p.width, p.title, p.typed, p.fields`

func puzzleColumns(g *game.Game) []any {
	return []any{&g.Mode, &g.Picture, &g.Start.Rows, &g.Start.Cols, &g.Start.Title, &g.Start.Typed, asJSON{&g.Start.Fields}}
}

// Puzzle reads a puzzle, as a game with no id.
func (s *Store) Puzzle(ctx context.Context, id string) (game.Game, error) {
	var packed []byte
	g, err := one(ctx, s.reader, func(g *game.Game) []any { return append(puzzleColumns(g), (*[]byte)(&g.Start.Data), &packed) },
		`SELECT `+puzzleSQL+`, p.data, p.packed FROM puzzles p WHERE p.id = $1`, id)
	if err == nil {
		err = unpackStart(&g.Start, packed)
	}
	return g, err
}

// Par reads the par of a game's puzzle as a plan without moves. It is [ErrNotFound] until one is saved.
func (s *Store) Par(ctx context.Context, id string) (game.Plan, error) {
	return one(ctx, s.reader, func(p *game.Plan) []any { return []any{&p.Count, &p.Optimal} },
		`SELECT par, optimal FROM puzzles WHERE id = (SELECT puzzle FROM games WHERE id = $1) AND par IS NOT NULL`, id)
}

// SavePar keeps a search's result, or with no count its failure, for all who play a game's puzzle.
func (s *Store) SavePar(ctx context.Context, id string, par game.Plan) error {
	return s.commit(ctx, func(c *change) {
		c.exec(`UPDATE puzzles SET par = $1, optimal = $2 WHERE id = (SELECT puzzle FROM games WHERE id = $3) AND par IS NULL`, par.Count, par.Optimal, id)
	})
}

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
