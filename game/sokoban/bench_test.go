package sokoban

import (
	"bytes"
	"strings"
	"testing"

	"pintu/game"
	"pintu/game/sokoban/levelfile"
)

// crowdedLevel is 200×200 with 11,048 boxes, and a keeper who can walk right or push down.
func crowdedLevel(t testing.TB) *Position {
	cells := bytes.Repeat([]byte("-"), 200*200)
	cells[1], cells[201], cells[601] = '@', '$', '.'
	for i := range 11_047 {
		cell := 1000 + i*3
		cells[cell], cells[cell+1] = '$', '.'
	}
	var rows []string
	for row := range 200 {
		rows = append(rows, string(cells[row*200:][:200]))
	}
	return typed(t, strings.Join(rows, "/"))
}

// BenchmarkStep includes what a view asks of the new position.
func BenchmarkStep(b *testing.B) {
	measure := func(b *testing.B, p *Position, move game.Move) {
		for b.Loop() {
			next := after(b, p, move)
			next.Boxes()
			next.Stuck()
			next.Surroundings()
		}
	}
	b.Run("crowded", func(b *testing.B) { measure(b, crowdedLevel(b), "D") })
	b.Run("corpus", func(b *testing.B) {
		p := typed(b, strings.ReplaceAll(corpusBoard(b, "aeternus.slc"), "\n", "/"))
		first := stepsFrom(p)[0].Facing()
		measure(b, p, game.Move(walkLetters[first:first+1]))
	})
}

func corpusBoard(b *testing.B, name string) string {
	collection, err := Mode{}.Import(corpusFile(b, name))
	if err != nil {
		b.Fatal(err)
	}
	return collection.Levels[0].Board
}

func BenchmarkTapOnTheLargestBoard(b *testing.B) {
	floor := strings.Repeat("-", 256)
	p := typed(b, "@"+floor[1:]+"/-$"+floor[2:]+strings.Repeat("/"+floor, 253)+"/"+floor[1:]+".")
	b.Run("destinations", func(b *testing.B) {
		for b.Loop() {
			p.Destinations(257)
		}
	})
	b.Run("push", func(b *testing.B) {
		for b.Loop() {
			after(b, p, "257-65535")
		}
	})
}

// BenchmarkImport reads 2,000 copies of the second classic level, and replays the solution of each.
func BenchmarkImport(b *testing.B) {
	var collection game.Collection
	for _, shipped := range (Mode{}).Shipped() {
		for len(collection.Levels) < 2000 && shipped.ID == "classic" {
			collection.Levels = append(collection.Levels, shipped.Levels[1])
		}
	}
	file := levelfile.Write(collection)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if got, err := (Mode{}).Import(file); err != nil || len(got.Levels) != 2000 {
			b.Fatal(len(got.Levels), err)
		}
	}
}
