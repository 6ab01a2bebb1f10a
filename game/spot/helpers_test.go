package spot_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"pintu/game"
	"pintu/game/spot"
)

var _ game.Strict = (*spot.Position)(nil)

// A picture is 16:9, and says which tiles are distinct.
type picture func(a, b int) bool

func (picture) Size() (int, int)          { return 1920, 1080 }
func (p picture) Cut(int, int) game.Tiles { return p }
func (picture) Classes() []int            { return nil }
func (p picture) Distinct(a, b int) bool  { return a != b && p(a, b) }

var detailed picture = func(int, int) bool { return true }

// shades has so many different tiles, over and over.
func shades(count int) picture { return func(a, b int) bool { return a%count != b%count } }

// hazy makes each pair of tiles distinct by chance, so that likeness is not transitive.
func hazy(seed uint64, percent uint64) picture {
	return func(a, b int) bool {
		return rand.NewPCG(seed, uint64(max(a, b)*1000+min(a, b))).Uint64()%100 < percent
	}
}

func deal(t *testing.T, pic picture, fields game.Fields, seed uint64) (game.Start, *spot.Position) {
	t.Helper()
	start, err := spot.Mode{}.Deal(game.Params{Picture: pic, Fields: fields}, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return start, load(t, start)
}

func load(t *testing.T, start game.Start) *spot.Position {
	t.Helper()
	p, err := spot.Mode{}.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return p.(*spot.Position)
}

func click(t *testing.T, p *spot.Position, cell int) (*spot.Position, game.Step) {
	t.Helper()
	step, err := p.Apply(game.Move(strconv.Itoa(cell)))
	if err != nil {
		t.Fatal(err)
	}
	return step.Next.(*spot.Position), step
}

func board(data string) game.Start { return game.Start{Rows: 2, Cols: 3, Data: []byte(data)} }
