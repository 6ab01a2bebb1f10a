package jigsaw

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pintu/game"
)

var pictures = []picture{photo, {1536, 2048}, {1000, 1000}, {1920, 1080}, {2048, 512}, {2048, 200}, {90, 2048}, {1, 1}}

func TestGridsAreNearSquareAndNearTheCount(t *testing.T) {
	for _, of := range pictures {
		for count := MinPieces; count <= PieceLimit(); count += 1 + count/7 {
			start, p := deal(t, params(count, of), 1)
			if stretch := max(p.CellAspect(), 1/p.CellAspect()); stretch > mostStretch+0.001 {
				t.Errorf("%d of %v: %v stretches pieces by %.2f", count, of, p.grid, stretch)
			}
			// A picture n times longer than wide cannot have fewer than about n near-square pieces.
			fewest := max(of.width/of.height, of.height/of.width)
			if ratio := float64(p.count()) / float64(count); ratio < 0.6 || ratio > 1.4 && p.count() > fewest {
				t.Errorf("%d of %v: got %v", count, of, p.grid)
			}
			again, _ := deal(t, game.Params{Fields: start.Fields, Picture: of}, 2)
			expect(t, "dealt again", []any{again.Rows, again.Cols, again.Fields}, []any{start.Rows, start.Cols, start.Fields})
		}
	}
}

func TestCommonGrids(t *testing.T) {
	for _, test := range []struct {
		asked  string
		of     picture
		want   grid
		normal string
	}{
		{"", photo, grid{4, 6}, "24"},
		{" 12 ", photo, grid{3, 4}, "12"},
		{"13", picture{1536, 2048}, grid{4, 3}, "12"},
		{"6", photo, grid{2, 3}, "6"},
		{"24", picture{500, 500}, grid{5, 5}, "25"},
		{"1000", picture{1600, 1000}, grid{25, 40}, "1000"},
		{"1000", picture{500, 500}, grid{32, 31}, "992"},
		{"6", picture{1200, 200}, grid{1, 6}, "6"},
	} {
		start, p := deal(t, game.Params{Fields: game.Fields{"pieces": test.asked}, Picture: test.of}, 1)
		if p.grid != test.want && (p.grid != grid{test.want.cols, test.want.rows} || test.of.width != test.of.height) {
			t.Errorf("%q of %v: got %v, want %v", test.asked, test.of, p.grid, test.want)
		}
		expect(t, "fields", start.Fields, game.Fields{"pieces": test.normal})
	}
}

func TestDealRefusesBadChoices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, asked := range []string{"5", "3001", "-24", "many", "24.5", "99999999999999999999"} {
		_, err := Mode{}.Deal(game.Params{Fields: game.Fields{"pieces": asked}, Picture: photo}, random)
		if game.KindOf(err) != game.Invalid || !strings.Contains(err.Error(), "from 6 to 3000") {
			t.Errorf("%q: %v", asked, err)
		}
	}
	for _, of := range []game.Picture{nil, picture{0, 10}} {
		_, err := Mode{}.Deal(game.Params{Picture: of}, random)
		expect(t, "refusal without a picture", game.KindOf(err), game.Invalid)
	}
}

func TestPiecesStartApartAroundTheFrame(t *testing.T) {
	for i, of := range append([]picture{{2048, 1}, {1, 2048}}, pictures...) {
		for j, count := range []int{6, 12, 24, 100, 1000} {
			asked := params(count, of)
			asked.Screen.Upright = (i+j)%2 == 0
			_, p := deal(t, asked, 1)
			checkTable(t, p)
			corners := make([]Point, p.count())
			for piece := range corners {
				corners[piece] = p.At(piece)
				if p.frame().distance(boxAt(corners[piece])) == 0 {
					t.Fatalf("%v: piece %d starts on the frame", asked, piece)
				}
				for other := range piece {
					if overlap(corners[piece], corners[other]) {
						t.Fatalf("%v: pieces %d and %d overlap", asked, piece, other)
					}
				}
			}
		}
	}
}

func TestTablesAreCompactAndSuitTheScreen(t *testing.T) {
	for _, count := range []int{12, 24, 100, 500, 1000} {
		for small, shape := range map[bool]float64{false: wideTable, true: uprightTable} {
			asked := params(count, photo)
			asked.Screen.Upright = small
			_, p := deal(t, asked, 1)
			size := p.area.Size()
			if cloth := p.Table().Size(); cloth.X*cloth.Y-size.X*size.Y < 2*p.count()*Unit*Unit {
				t.Errorf("%v: too little free room on %v", asked, cloth)
			}
			if got := float64(size.X) * p.CellAspect() / float64(size.Y); math.Abs(math.Log(got/shape)) > 0.25 {
				t.Errorf("%v: the table's shape is %.2f, want about %.2f", asked, got, shape)
			}
			if frames := float64(size.X*size.Y) / float64(p.count()*Unit*Unit); frames > 5 && count > 12 {
				t.Errorf("%v: the table is %.1f times the frame", asked, frames)
			}
		}
	}
}

func TestAGiftsPiecesAreLarge(t *testing.T) {
	for _, test := range []struct {
		window, room Point
		least        float64
	}{
		{Point{1024, 768}, Point{1024, 696}, 100},
		{Point{768, 1024}, Point{768, 952}, 100},
		{Point{390, 844}, Point{390, 772}, 64},
		{Point{844, 390}, Point{740, 390}, 64},
	} {
		for _, of := range []picture{photo, {1536, 2048}, {1800, 1200}, {1200, 1800}, {1000, 1000}} {
			start, _ := deal(t, params(12, of), 1)
			start.Data, _ = Mode{}.Arrange(start, game.Screen{Width: test.window.X, Height: test.window.Y, Gentle: true})
			p, err := load(start)
			expect(t, "error", err, nil)
			expect(t, "snap range", p.SnapRange(), Unit/2)
			size, aspect := p.area.Size(), p.CellAspect()
			height := Unit * min(float64(test.room.X)/float64(size.X)/aspect, float64(test.room.Y)/float64(size.Y))
			if side := height * math.Sqrt(aspect); side < test.least {
				t.Errorf("%v in a window of %v: pieces of %.0f px", of, test.window, side)
			}
		}
	}
}

func TestTheSeedDecidesTheDeal(t *testing.T) {
	first, p := deal(t, params(24, photo), 1)
	same, _ := deal(t, params(24, photo), 1)
	_, other := deal(t, params(24, photo), 2)
	expect(t, "start", same, first)
	if p.CutKey() == other.CutKey() || p.Outline(7) == other.Outline(7) || len(p.Since(other).Changed) < 18 {
		t.Error("another seed gave much the same puzzle")
	}
}

func TestLoadRefusesDamagedStarts(t *testing.T) {
	for name, damage := range map[string]func(*game.Start, *stored){
		"no rows":         func(s *game.Start, _ *stored) { s.Rows = 0 },
		"huge grid":       func(s *game.Start, _ *stored) { s.Rows, s.Cols = math.MaxInt, math.MaxInt },
		"missing piece":   func(_ *game.Start, d *stored) { d.At = d.At[2:] },
		"no picture":      func(_ *game.Start, d *stored) { d.Picture[1] = 0 },
		"frame off table": func(_ *game.Start, d *stored) { d.Table[0] = 0 },
		"endless table":   func(_ *game.Start, d *stored) { d.Table[2] = math.MaxInt },
		"vast table":      func(_ *game.Start, d *stored) { d.Table[2], d.Table[3] = farAway, farAway },
		"cramped table":   func(_ *game.Start, d *stored) { d.Table = [4]int{-25, -25, 425, 325} },
		"piece off table": func(_ *game.Start, d *stored) { d.At[0] = 5000 },
		"piece overflows": func(_ *game.Start, d *stored) { d.At[0] = math.MaxInt },
		"bad turn":        func(_ *game.Start, d *stored) { d.Turns = "012301230124" },
		"few colours":     func(_ *game.Start, d *stored) { d.Shades = "AB" },
		"piece at home":   func(_ *game.Start, d *stored) { d.At[0], d.At[1] = 0, 0 },
	} {
		start, _ := deal(t, params(12, photo), 1)
		var data stored
		expect(t, "decoding", json.Unmarshal(start.Data, &data), nil)
		damage(&start, &data)
		start.Data, _ = json.Marshal(data)
		if p, err := (Mode{}).Load(start); err == nil || p != nil {
			t.Errorf("%s: loaded", name)
		}
	}
	if _, err := (Mode{}).Load(game.Start{Rows: 2, Cols: 3, Data: []byte("{")}); err == nil {
		t.Error("loaded broken JSON")
	}
}

// A saved game must play and look the same after any change to dealing, snapping or tidying.
func TestASavedGameStillLoads(t *testing.T) {
	loaded, err := Mode{}.Load(game.Start{Rows: 2, Cols: 3, Data: []byte(`{"picture":[300,200],"cut":7,
		"table":[-166,-216,466,416],"at":[-27,-181,127,-181,281,-181,-27,281,127,281,281,281]}`)})
	expect(t, "error", err, nil)
	p := play(t, loaded.(*Position), "0=-120,40", "1=-20,40:0", "5=200,100", "tidy=-130,-190:154,4:0,1,2,1,9,1")
	var got []Point
	for piece := range 6 {
		got = append(got, p.At(piece))
	}
	expect(t, "places", got, []Point{{-120, 40}, {-20, 40}, {-130, -190}, {332, -190}, {24, 272}, {200, 100}})
	expect(t, "outline", p.Outline(0), "M25 25h100c-4 20-9 57 7 43c8-7 17-2 17 13c0 15-9 20-17 13c-16-14-7 11-7 31c-20-4-45-9-31 7c7 8 0 17-15 17c-15 0-15-12-8-19c14-14-26-9-46-5z")
}
