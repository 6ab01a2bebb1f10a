package slide_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pintu/game/slide"
)

type knownCase struct {
	position *slide.Position
	optimal  int
}

func readCorpus(t testing.TB, name string) (cases []knownCase) {
	t.Helper()
	corpus := os.Getenv("PINTU_CORPUS")
	if corpus == "" {
		t.Skip("PINTU_CORPUS is not set")
	}
	file, err := os.ReadFile(filepath.Join(corpus, "slide", name+".tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		columns := strings.Split(line, "\t")
		optimal, err := strconv.Atoi(strings.TrimSpace(columns[2]))
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, knownCase{parse(t, columns[1]), optimal})
	}
	return cases
}
