package views

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pintu/game"
	"pintu/game/sokoban"
)

// formatArgument says which argument holds the format, for each function that makes a message.
var formatArgument = map[string]int{"tr": 1, "Say": 0, "Refuse": 1, "refuse": 0, "tooLarge": 0}

// formatsInUse reads the program's source for every message that a player can meet.
func formatsInUse(t *testing.T) map[string]bool {
	formats := map[string]bool{}
	for _, collection := range (sokoban.Mode{}).Shipped() {
		formats[collection.Title] = true
		for _, level := range collection.Levels {
			formats[level.Title] = true
		}
	}
	files := token.NewFileSet()
	note := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return
		}
		name, _ := call.Fun.(*ast.Ident)
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
			if from, ok := selector.X.(*ast.Ident); ok && from.Name == "game" {
				name = selector.Sel
			}
		}
		if at, ok := formatArgument[name.String()]; ok {
			literal, ok := call.Args[at].(*ast.BasicLit)
			if !ok {
				t.Errorf("%s: the format is not a literal", files.Position(call.Pos()))
				return
			}
			format, _ := strconv.Unquote(literal.Value)
			formats[format] = true
		}
	}
	for _, folder := range []string{"../game", "../handlers", "../views"} {
		err := filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(files, path, nil, 0)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				note(node)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return formats
}

func entriesOf(t *testing.T, tag string) (entries map[string]any) {
	data, err := locales.ReadFile("locales/" + tag + ".json")
	if err == nil {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		t.Fatal(err)
	}
	delete(entries, aboutKey)
	return entries
}

func TestEveryMessageIsTranslatedAndEveryTranslationUsed(t *testing.T) {
	formats := formatsInUse(t)
	for _, language := range languages {
		entries := entriesOf(t, language.Tag)
		for _, format := range slices.Sorted(maps.Keys(formats)) {
			if entries[format] == nil && language.Tag != "en" {
				t.Errorf("%s lacks %q", language.Tag, format)
			}
		}
		for format := range entries {
			if !formats[format] {
				t.Errorf("%s has no use for %q", language.Tag, format)
			}
		}
	}
}

var verb = regexp.MustCompile(`%[a-z%]`)

func TestTranslationsShowEveryArgument(t *testing.T) {
	for format := range formatsInUse(t) {
		verbs := slices.DeleteFunc(verb.FindAllString(format, -1), func(v string) bool { return v == "%%" })
		// Each argument takes its turn at being 1, to reach the singular forms.
		for single := -1; single < len(verbs); single++ {
			text := game.Text{Format: format}
			var wanted []string
			for i, v := range verbs {
				n := 702 + i
				if i == single {
					n = 1
				}
				wanted = append(wanted, strconv.Itoa(n))
				if v == "%d" {
					text.Args = append(text.Args, n)
				} else {
					text.Args = append(text.Args, wanted[i])
				}
			}
			for _, language := range languages {
				said := language.Say(text)
				if strings.Contains(said, "%!") || slices.ContainsFunc(wanted, func(arg string) bool { return !strings.Contains(said, arg) }) {
					t.Errorf("%s: %q comes out as %q", language.Tag, format, said)
				}
			}
		}
	}
}

func TestEachLanguageCountsInItsOwnWay(t *testing.T) {
	for _, test := range []struct {
		tag  string
		text game.Text
		want string
	}{
		{"en", game.Say("%d pieces", 1), "1 piece"},
		{"en", game.Say("%s, %d steps away", game.Say("a wall"), 1), "a wall, 1 step away"},
		{"es", game.Say("%d moves", 0), "0 jugadas"},
		{"es", game.Say("%d moves", 12000), "12.000 jugadas"},
		{"es", game.Say("%s, %d steps away", game.Say("a wall"), 1), "una pared, a 1 paso"},
		{"fr", game.Say("%d moves", 0), "0 coup"},
		{"fr", game.Say("%d moves", 1200), "1\u00a0200 coups"},
		{"de", game.Say("%d moves", 1200), "1.200 Züge"},
		{"de", game.Say("%d of %d solved it.", 1, 30), "1 von 30 hat es gelöst."},
		{"ja", game.Say("%d of %d solved it.", 1, 30), "30人中1人が完成しました。"},
	} {
		if got := ChooseLanguage(test.tag).Say(test.text); got != test.want {
			t.Errorf("%s: got %q, want %q", test.tag, got, test.want)
		}
	}
}

func TestPluralsAndNestedMessages(t *testing.T) {
	english, chinese := ChooseLanguage("en"), ChooseLanguage("zh")
	for _, test := range []struct {
		language *Language
		moves    int
		want     string
	}{
		{english, 1, "Par: 1 move, which is optimal."},
		{english, 1200, "Par: 1,200 moves, which is optimal."},
		{chinese, 1, "标准步数：1 步，已是最优解。"},
	} {
		if got := test.language.Say(game.Say("Par: %s, which is optimal.", game.Say("%d moves", test.moves))); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestChoosingALanguage(t *testing.T) {
	for _, test := range []struct{ chosen, header, want string }{
		{"", "", "en"},
		{"", "zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"},
		{"", "zh-TW", "zh-Hans"},
		{"", "sw,zh;q=0.5", "zh-Hans"},
		{"", "fr-CA,zh;q=0.5", "fr"},
		{"", "es-419", "es"},
		{"", "de-CH", "de"},
		{"", "ja-JP,en;q=0.5", "ja"},
		{"", "en-GB,zh;q=0.5", "en"},
		{"", "sw", "en"},
		{"", ";;;=", "en"},
		{"en", "zh-CN", "en"},
		{"nonsense!", "zh-CN", "zh-Hans"},
	} {
		if got := ChooseLanguage(test.chosen, test.header).Tag; got != test.want {
			t.Errorf("%+v gave %s", test, got)
		}
	}
}
