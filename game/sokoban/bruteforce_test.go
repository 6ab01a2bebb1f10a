package sokoban

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pintu/game"
)

// randomLevel makes a small level. It has no outer wall, and often decoration or a spare goal.
func randomLevel(random *rand.Rand) (*Position, string) {
	for {
		rows, cols := 3+random.IntN(3), 4+random.IntN(2)
		cells := []byte(strings.Repeat("-", rows*cols))
		places := random.Perm(len(cells))
		walls, boxes := random.IntN(len(cells)/3), 1+random.IntN(3)
		for _, cell := range places[:walls] {
			cells[cell] = '#'
		}
		places = places[walls:]
		cells[places[boxes]] = '@'
		for _, cell := range places[:boxes] {
			cells[cell] = '$'
		}
		for _, i := range random.Perm(len(places))[:boxes] {
			cells[places[i]] = ".*+"[strings.IndexByte("-$@", cells[places[i]])]
		}
		var board strings.Builder
		for row := range slices.Chunk(cells, cols) {
			fmt.Fprintf(&board, "%s\n", row)
		}
		if p, fault := setUp(board.String()); fault.IsZero() {
			return p, board.String()
		}
	}
}

type state struct {
	keeper int
	boxes  uint64
	solved bool
}

func stateOf(p *Position) state {
	s := state{keeper: p.keeper, solved: p.Solved()}
	for _, cell := range p.boxes.all() {
		s.boxes |= 1 << cell
	}
	return s
}

func stepsFrom(p *Position) []*Position {
	var all []*Position
	for _, letter := range []byte(walkLetters) {
		if next, played, _ := p.play([]byte{letter}, func(int, int) {}); played == 1 {
			all = append(all, next)
		}
	}
	return all
}

func TestNoWarningInAnyPositionThatCanBeWon(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	winnable, frozen := 0, 0
	for range 600 {
		start, board := randomLevel(random)
		positions, index := []*Position{start}, map[state]int{stateOf(start): 0}
		sources := map[int][]int{}
		var won []int
		for i := 0; i < len(positions); i++ {
			if positions[i].Solved() {
				won = append(won, i)
			}
			for _, next := range stepsFrom(positions[i]) {
				j, seen := index[stateOf(next)]
				if !seen {
					j, index[stateOf(next)] = len(positions), len(positions)
					positions = append(positions, next)
				}
				sources[j] = append(sources[j], i)
			}
		}
		canWin := make([]bool, len(positions))
		for i := 0; i < len(won); i++ {
			if !canWin[won[i]] {
				canWin[won[i]] = true
				won = append(won, sources[won[i]]...)
			}
		}
		for i, p := range positions {
			stuck := p.Stuck()
			if canWin[i] {
				winnable++
				if len(stuck) > 0 {
					t.Fatalf("%v are marked with boxes %v and keeper %d on\n%s", stuck, p.Boxes(), p.keeper, board)
				}
			} else if slices.ContainsFunc(stuck, func(cell int) bool { return !p.level.dead(cell) }) {
				frozen++
			}
		}
	}
	t.Logf("%d winnable positions, %d frozen", winnable, frozen)
	if winnable < 1000 || frozen < 1000 {
		t.Error("the levels test too little")
	}
}

func TestStuck(t *testing.T) {
	for name, c := range map[string]struct {
		board string
		want  []int
	}{
		"corner":                  {"#####/#$  #/# @.#/#####", []int{6}},
		"corner that is a goal":   {"######/#*   #/# @$.#/######", nil},
		"wall without a goal":     {"#####/# $ #/# @.#/#####", []int{7}},
		"pair on a wall":          {"#######/#.$$ .#/#  @  #/#######", []int{9, 10}},
		"pair, one on its goal":   {"#######/# *$ .#/#  @  #/#######", []int{10}},
		"pair in the open":        {"######/#    #/#.$$.#/#    #/#  @ #/######", nil},
		"pair between dead rows":  {"######/#    #/#.$$.#/#  @ #/######", []int{14, 15}},
		"spare goal":              {"########/#@$ .#$#/#.   ###/######", nil},
		"goal that is decoration": {"#######/#@$ #.#/#.  ###/#####", []int{9}},
		"square":                  {"######/#....#/# $$ #/# $$ #/#@   #/######", []int{14, 15, 20, 21}},
		"decoration in a corner":  {"#########/#@$ .#.$#/#########", nil},
	} {
		if got := typed(t, c.board).Stuck(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// cheapestPushes finds by single steps what it takes to bring one box to each cell: pushes × 1000 + moves.
func cheapestPushes(start *Position, number int) map[int]int {
	type entry struct {
		*Position
		moves int
	}
	origin := start.Boxes()
	cheapest, costs := map[int]int{}, map[state]int{}
	for open := []entry{{start, 0}}; len(open) > 0; open = open[1:] {
		for _, next := range stepsFrom(open[0].Position) {
			boxes, cost := next.Boxes(), next.pushes*1000+open[0].moves+1
			cell := boxes[number]
			boxes[number] = origin[number]
			if known, seen := costs[stateOf(next)]; seen && known <= cost || !slices.Equal(boxes, origin) {
				continue
			}
			costs[stateOf(next)] = cost
			open = append(open, entry{next, open[0].moves + 1})
			if known, seen := cheapest[cell]; !seen || cost < known {
				cheapest[cell] = cost
			}
		}
	}
	delete(cheapest, origin[number])
	return cheapest
}

func TestTappedPushesAreTheCheapest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	compared := 0
	for range 600 {
		p, board := randomLevel(random)
		for number, box := range p.Boxes() {
			cheapest, destinations := cheapestPushes(p, number), p.Destinations(box)
			for target := range p.level.tiles {
				want, possible := cheapest[target]
				step, err := p.Apply(game.Move(fmt.Sprintf("%d-%d", box, target)))
				if possible != (err == nil) || possible != slices.Contains(destinations, target) {
					t.Fatalf("%d-%d: possible %t, error %v, destinations %v on\n%s", box, target, possible, err, destinations, board)
				}
				if !possible {
					continue
				}
				compared++
				if next := step.Next.(*Position); next.Boxes()[number] != target || next.pushes*1000+step.Count != want {
					t.Fatalf("%d-%d: got %s, want the cost %d on\n%s", box, target, step.Logged, want, board)
				}
			}
		}
	}
	t.Logf("%d pushes compared", compared)
	if compared < 1000 {
		t.Error("the levels test too little")
	}
}
