package levelfile

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pintu/game"
)

func randomText(random *rand.Rand, alphabet string, length int) string {
	symbols, text := []rune(alphabet), make([]rune, length)
	for i := range text {
		text[i] = symbols[random.IntN(len(symbols))]
	}
	return string(text)
}

func randomName(random *rand.Rand) string {
	return randomText(random, "aLr#@$.;:<&é箱1|(", 1+random.IntN(12))
}

// randomBoard has walls at the top and bottom, and anything between them.
func randomBoard(random *rand.Rand) string {
	rows := []string{"#####", "#" + randomText(random, "@+", 1) + "$.#"}
	for range random.IntN(8) {
		row := strings.TrimRight(randomText(random, "   ##$.*", random.IntN(15)), " ")
		if row == "" {
			row = "-"
		}
		rows = append(rows, row)
	}
	return strings.Join(append(rows, "####"), "\n")
}

func TestWrittenCollectionsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		want := game.Collection{Title: randomName(random), Author: randomName(random)}
		for i := range 1 + random.IntN(5) {
			want.Levels = append(want.Levels, game.Level{
				Number: i + 1, Title: randomName(random), Author: randomName(random), Board: randomBoard(random),
				Solution: game.Move(randomText(random, "lurdLURD", random.IntN(200))),
			})
		}
		written := Write(want)
		file := mustRead(t, string(written))
		got := game.Collection{Title: file.Title, Author: file.Author}
		for _, l := range file.Levels {
			if l.Line = 0; len(l.Saved) == 1 {
				l.Solution = l.Saved[0]
			}
			got.Levels = append(got.Levels, l.Level)
		}
		if fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", want) {
			t.Fatalf("%s\nreads as %+v", written, got)
		}
	}
}

var runs = regexp.MustCompile(`##+|--+|\.\.+|\$\$+`)

func TestEverySpellingGivesTheSameBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		board := randomBoard(random)
		packed := runs.ReplaceAllStringFunc(strings.ReplaceAll(board, " ", "-"), func(run string) string {
			return fmt.Sprint(len(run), run[:1])
		})
		for _, text := range []string{
			packed,
			strings.ReplaceAll(packed, "\n", "|"),
			strings.NewReplacer("@", "p", "+", "P", "$", "b", "*", "B", " ", "_").Replace(board),
			"\t" + strings.ReplaceAll(board, "\n", " \r\n\t"),
			"<SokobanLevels><Level><L>" + strings.ReplaceAll(board, "\n", "</L>\n<L>") + "</L></Level></SokobanLevels>",
		} {
			if got := each(mustRead(t, text), func(l Level) string { return l.Board }); !slices.Equal(got, []string{board}) {
				t.Fatalf("%q reads as %q, want %q", text, got, board)
			}
		}
	}
}

func checkPromises(t *testing.T, data []byte) {
	file, err := Read(data)
	if err != nil && game.KindOf(err) == game.Fault {
		t.Fatal(err)
	}
	names := []string{file.Title, file.Author}
	for i, l := range file.Levels {
		names = append(names, l.Title, l.Author)
		rows := strings.Split(l.Board, "\n")
		if l.Number != i+1 || l.Line < 1 || strings.Trim(l.Board, "#@+$*. -\n") != "" ||
			len(rows) > MaxSide || slices.ContainsFunc(rows, func(row string) bool { return len(row) > MaxSide }) {
			t.Errorf("level %d is %+v", i+1, l)
		}
	}
	for _, name := range names {
		if !utf8.ValidString(name) || strings.ContainsAny(name, "\x00\n") || utf8.RuneCountInString(name) > maxNameLength {
			t.Errorf("bad name %q", name)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("Title: Set\n; 1\n" + nook + "\nComment:\nx\nComment-End:\n\nSolution\n2(lr)\n\n5#|#pb.#|2(2#)#"))
	f.Add([]byte("\xcd\xc6\xcf\xe4\r" + tiny))
	f.Add([]byte("\xff\xfe@\x00$\x00.\x00"))
	f.Fuzz(checkPromises)
}

func FuzzSLC(f *testing.F) {
	f.Add([]byte(sampleSLC[len("<?xml "):]))
	f.Add([]byte(`encoding="gbk"?><Level Id="1"><L>2(#|)@$.</L></Level>`))
	f.Fuzz(func(t *testing.T, data []byte) { checkPromises(t, append([]byte("<?xml "), data...)) })
}
