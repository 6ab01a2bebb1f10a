package sokoban

import (
	"context"
	"errors"
	"strings"
	"testing"

	"pintu/game"
)

const vastLevel = "256#|#@$.251-#|253(#254-#|)256#\n\n"

// patience is a context that ends once it has been asked so many times.
type patience struct {
	context.Context
	left *int
}

func (p patience) Err() error {
	if *p.left--; *p.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAnImportStopsWhereverItsContextEnds(t *testing.T) {
	for _, file := range []string{
		strings.Repeat("#####\n#@$.#\n#####\nSolution: R\n\n", 3),
		"<SokobanLevels><Level><L>#@$.#</L><Solution>R</Solution></Level></SokobanLevels>",
	} {
		left := 1000
		if _, _, err := (Mode{}).ImportAs(patience{t.Context(), &left}, []byte(file), ""); err != nil || left > 990 {
			t.Fatalf("asked %d times, %v", 1000-left, err)
		}
		for asked := range 1000 - left {
			if _, _, err := (Mode{}).ImportAs(patience{t.Context(), &asked}, []byte(file), ""); !errors.Is(err, context.Canceled) || asked < -2 {
				t.Errorf("went on %d steps past the end, %v", -asked, err)
			}
		}
	}
}

func TestATypedStartIsHeldToTheWorkOfAFewLevels(t *testing.T) {
	for _, text := range []string{strings.Repeat(vastLevel, 300), vastLevel + strings.Repeat("Solution: 99999(du)R\n\n", 140)} {
		if _, err := (Mode{}).Deal(game.Params{Fields: game.Fields{"start": text}}, nil); game.KindOf(err) != game.TooLarge {
			t.Errorf("%.40q gives %v", text, err)
		}
	}
}

func TestATypedStartShedsLongComments(t *testing.T) {
	deal := func(text string) game.Start {
		start, err := Mode{}.Deal(game.Params{Fields: game.Fields{"start": text}}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return start
	}
	start := deal("#####\n#@$.#\n#####\nTitle: Nook\nSolution: R\n" + strings.Repeat(":: words\n", 10_000))
	kept := start.Fields["start"]
	if again := deal(kept); len(kept) > 100 || again.Title != "Nook" || string(again.Data) != string(start.Data) {
		t.Errorf("kept %.200q, which deals %+v", kept, again)
	}
}
