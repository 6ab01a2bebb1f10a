package handlers_test

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// longSolution imports a vast level whose saved solution has thousands of pushes, and returns its collection's path.
func (v *visitor) longSolution() (collection, game string) {
	file, err := os.ReadFile("testdata/long-solution.sok")
	must(v.t, err)
	collection = v.upload("/collections", "levels", "long.sok", file).location()
	return collection, v.newGame("sokoban", "collection", strings.TrimPrefix(collection, "/collections/"))
}

func (v *visitor) playHint(game string) {
	v.t.Helper()
	hint, ok := v.htmx().post(game + "/hint").ok().Find("[data-hint]").Attr("data-hint")
	if !ok {
		v.t.Fatal("there is no hint")
	}
	v.move(game, hint).ok()
}

func TestHintsGoOnAlongALongSolution(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	_, game := v.longSolution()
	for range 3 {
		v.playHint(game)
	}
	if got := v.get(game).Find("[data-pushes]").AttrOr("data-pushes", ""); got != "3" {
		t.Errorf("three hints made %s pushes", got)
	}
}

func BenchmarkLongSolution(b *testing.B) {
	v := newSite(b).visitor()
	collection, game := v.longSolution()
	b.Run("hint", func(b *testing.B) {
		for b.Loop() {
			v.playHint(game)
		}
	})
	b.Run("frame", func(b *testing.B) {
		for step := 5000; b.Loop(); step++ {
			v.htmx().get(collection + "/levels/1/solution?step=" + strconv.Itoa(step) + "&from=" + strconv.Itoa(step-1)).ok()
		}
	})
}
