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
		text := game.Text{Format: format}
		var wanted []string
		for i, v := range slices.DeleteFunc(verb.FindAllString(format, -1), func(v string) bool { return v == "%%" }) {
			wanted = append(wanted, strconv.Itoa(701+i))
			if v == "%d" {
				text.Args = append(text.Args, 701+i)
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
		{"", "fr,zh;q=0.5", "zh-Hans"},
		{"", "en-GB,zh;q=0.5", "en"},
		{"", "fr", "en"},
		{"", ";;;=", "en"},
		{"en", "zh-CN", "en"},
		{"nonsense!", "zh-CN", "zh-Hans"},
	} {
		if got := ChooseLanguage(test.chosen, test.header).Tag; got != test.want {
			t.Errorf("%+v gave %s", test, got)
		}
	}
}
