package sokoban

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pintu/game/sokoban/levelfile"
)

func corpusFile(t testing.TB, name string) []byte {
	t.Helper()
	folder := os.Getenv("PINTU_CORPUS")
	if folder == "" {
		t.Skip("PINTU_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(folder, "sokoban", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// manifest gives each row by the names of its columns.
func manifest(t *testing.T) []map[string]string {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(string(corpusFile(t, "MANIFEST.tsv"))), "\n")
	names := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, value := range strings.Split(line, "\t") {
			row[names[i]] = value
		}
		rows = append(rows, row)
	}
	return rows
}

func TestCorpusMatchesItsManifest(t *testing.T) {
	for _, row := range manifest(t) {
		t.Run(row["file"], func(t *testing.T) {
			collection, err := Mode{}.Import(corpusFile(t, row["file"]))
			if err != nil {
				t.Fatal(err)
			}
			boxes := 0
			for _, l := range collection.Levels {
				boxes += len(Survey(l.Board).Boxes)
				if invalid := row["file"] == "jsoko-parsing.sok" && l.Number == 10; l.Fault.IsZero() == invalid {
					t.Errorf("level %d has the fault %q", l.Number, l.Fault)
				}
			}
			for column, got := range map[string]string{
				"levels":      strconv.Itoa(len(collection.Levels)),
				"first_title": collection.Levels[0].Title,
				"total_boxes": strconv.Itoa(boxes),
			} {
				if got != row[column] {
					t.Errorf("%s = %q, want %q", column, got, row[column])
				}
			}
		})
	}
}

func TestNoWarningAlongCorpusSolutions(t *testing.T) {
	solutions, pushes := 0, 0
	for _, row := range manifest(t) {
		file, err := levelfile.Read(corpusFile(t, row["file"]))
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range file.Levels {
			initial, fault := setUp(l.Board)
			if !fault.IsZero() {
				continue
			}
			for _, saved := range l.Saved {
				if win := initial.winning(saved); win != "" {
					solutions++
					pushes += followSolution(t, initial, win).Pushes()
				}
			}
		}
	}
	t.Logf("%d solutions with %d pushes", solutions, pushes)
	if solutions < 190 {
		t.Errorf("only %d saved solutions win", solutions)
	}
}
