package sokoban

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pintu/game"
)

func TestEveryShippedLevelIsWonByItsSolution(t *testing.T) {
	sizes := map[string]int{}
	for _, collection := range (Mode{}).Shipped() {
		sizes[collection.ID+": "+collection.Title] = len(collection.Levels)
		for _, l := range collection.Levels {
			t.Run(collection.ID+"/"+l.Title, func(t *testing.T) {
				start, err := Mode{}.Deal(game.Params{Level: &l}, nil)
				if err != nil || start.Title != l.Title || start.Typed || len(start.Fields) > 0 {
					t.Fatalf("dealt %+v, %v", start, err)
				}
				loaded, err := Mode{}.Load(start)
				if err != nil {
					t.Fatal(err)
				}
				p := loaded.(*Position)
				if followSolution(t, p, p.Solution()).Initial() != p {
					t.Error("the initial position was lost")
				}
			})
		}
	}
	if sizes["classic: Classic"] != 2 || sizes["first-steps: First steps"] != 10 ||
		sizes["small-rooms: Small rooms"] != 12 || sizes["tight-corners: Tight corners"] != 12 || sizes["knots: Knots"] != 12 {
		t.Errorf("shipped %v", sizes)
	}
}

func TestDealTyped(t *testing.T) {
	const text = "    ###\r\n  ###.#\r\n  #@ $#\r\n  #   #\r\n  #####\r\nTitle: Nook\r\n\r\nSolution: drru\r\n"
	start, err := Mode{}.Deal(game.Params{Fields: game.Fields{"start": text}}, nil)
	const data = `{"board":"  ###\n###.#\n#@ $#\n#   #\n#####","solution":"drrU"}`
	if err != nil || string(start.Data) != data || start.Rows != 5 || start.Cols != 5 ||
		start.Title != "Nook" || !start.Typed || start.Fields["start"] != text {
		t.Errorf("dealt %+v with %s, %v", start, start.Data, err)
	}
	for text, want := range map[string]string{
		" \n":                  "Choose a level",
		"hello":                "No Sokoban level",
		"#@$.#\n\nB\n#.$@#":    "holds 2 levels",
		"#####\n# $.#\n#####":  "no keeper",
		"300#\n#@$.#\n#####\n": "256×256",
	} {
		_, err := Mode{}.Deal(game.Params{Fields: game.Fields{"start": text}}, nil)
		if game.KindOf(err) == game.Fault || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestLoadRefusesDamagedData(t *testing.T) {
	for _, data := range []string{``, `{}`, `{"board":"@$x."}`, `{"board":"@$ ."}`, `{"board":"@$.","solution":"l"}`} {
		if _, err := (Mode{}).Load(game.Start{Rows: 1, Cols: 3, Data: json.RawMessage(data)}); err == nil {
			t.Errorf("%s loaded", data)
		}
	}
}

func TestImportListsInvalidLevelsAndKeepsTheRest(t *testing.T) {
	for row, want := range map[string]string{
		"# $. ##":  "no keeper",
		"#@$.@##":  "2 keepers",
		"#@$$.##":  "boxes (2) and goals (1) differ",
		"#@$..##":  "boxes (1) and goals (2) differ",
		"#@$$.#.":  "more boxes (2) than goals (1)",
		"#@   ##":  "no boxes",
		"#@ #$.#":  "nothing to push",
		"#@ **##":  "none can be pushed",
		"#@x$.##":  "Line 9 has “x”",
		"#@$.300#": "256×256",
	} {
		const valid = "#####\n#@$.#\n#####\n"
		got, err := Mode{}.Import([]byte("One\n" + valid + "\nTwo\n\n#######\n" + row + "\n#######\n\n" + valid))
		if err != nil || len(got.Levels) != 3 {
			t.Fatalf("%s: %+v, %v", row, got, err)
		}
		if bad := got.Levels[1]; !strings.Contains(bad.Fault.String(), want) || bad.Line != 8 || bad.Title != "Two" {
			t.Errorf("%s: got %+v, want %q", row, bad, want)
		}
		if last := got.Levels[2]; !last.Fault.IsZero() || last.Number != 3 || last.Title != "3" {
			t.Errorf("%s: the next level is %+v", row, last)
		}
	}
}

func TestImportKeepsTheShortestWin(t *testing.T) {
	const board = "######\n#@ $.#\n######\n\n"
	for saved, want := range map[string]game.Move{
		"Solution\nrlrR\n\nSolution\n2rll\n\nSolution\nRR": "rR",
		"Savegame\nr\n\nSolution\nuRR":                     "",
		"Solution\n999999999(rl)rR":                        "",
	} {
		if got, err := (Mode{}).Import([]byte(board + saved)); err != nil || got.Levels[0].Solution != want {
			t.Errorf("%q gave %+v, %v", saved, got, err)
		}
	}
	if _, err := (Mode{}).Import([]byte(board + strings.Repeat("99999(rl)\n\n", 200))); game.KindOf(err) != game.TooLarge {
		t.Errorf("endless solutions gave %v", err)
	}
}

func TestSurveyDrawsAnInvalidBoard(t *testing.T) {
	s := Survey(" ####\n##$*#\n#####\n$")
	if s.Rows != 4 || s.Cols != 5 || !slices.Equal(s.Boxes, []int{7, 8, 15}) || len(s.Keepers) != 0 ||
		s.Wall(0) || !s.Wall(1) || s.Floor(0) || !s.Floor(7) || !s.Goal(8) {
		t.Errorf("got %+v", s)
	}
	if s := Survey(""); s.Rows != 0 || s.Cols != 0 {
		t.Errorf("no board gave %+v", s)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte("One\n5#|#pb.#|5#\n\nSolution\nR\n\n@$ .\n#* #"))
	f.Fuzz(func(t *testing.T, file []byte) {
		collection, err := Mode{}.Import(file)
		if err != nil && game.KindOf(err) == game.Fault {
			t.Fatal(err)
		}
		for _, l := range collection.Levels {
			Survey(l.Board)
			start, err := Mode{}.Deal(game.Params{Level: &l}, nil)
			if l.Title == "" || !utf8.ValidString(l.Title) || l.Fault.IsZero() != (err == nil) {
				t.Fatalf("%+v deals with %v", l, err)
			}
			if _, loadErr := (Mode{}).Load(start); err == nil && loadErr != nil {
				t.Fatal(loadErr)
			}
		}
	})
}
