package levelfile

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func checkTitleSurvives(t *testing.T, e encoding.Encoding, text, title string) {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	if got := mustRead(t, encoded).Levels[0]; got.Title != title || got.Board != tiny {
		t.Errorf("%v: %q became %q on %q", e, title, got.Title, got.Board)
	}
}

func TestUndeclaredEncodings(t *testing.T) {
	latin := []string{"Größe", "Lösung", "Süß", "ação", "AÇÃO", "Él", "été", "© Ann", "It’s «Ça»", "Åsa Öberg", "Ääni", "¿Qué?", "½×½"}
	chinese := []string{"推箱子", "第1关", "一", "迷宫Maze", "Level一", "倉庫番", "遊戲", "《入门》", "初级A组", "一枝", "联通", "图1", "通", "小学生"}
	check := func(e encoding.Encoding, titles []string) {
		for _, title := range titles {
			checkTitleSurvives(t, e, title+"\r\n"+tiny, title)
		}
	}
	check(charmap.Windows1252, latin)
	check(simplifiedchinese.GBK, chinese)
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		check(e, latin)
		check(e, chinese)
		check(e, []string{"Склад", "Їжак", "Αποθήκη", "Łódź", "מחסן", "مخزن", "Պահեստ", "📦", "Cafe\u0301", "Қойма", "Ґанок", "Bakı şəhəri"})
	}
}

func TestLatinNoBreakSpacesAreFloor(t *testing.T) {
	if got := mustRead(t, "#######\n#\xa0\xa0@$.#\n#######").Levels[0].Board; got != "#######\n#  @$.#\n#######" {
		t.Errorf("got %q", got)
	}
}

func TestDeclaredEncodings(t *testing.T) {
	for _, c := range []struct {
		name   string
		actual encoding.Encoding
		title  string
	}{
		{"ISO-8859-1", charmap.ISO8859_1, "Größe"},
		{"windows-1251", charmap.Windows1251, "Склад"},
		{"ISO-8859-2", charmap.ISO8859_2, "Łódź"},
		{"IBM437", charmap.CodePage437, "Größe"},
		{"Shift_JIS", japanese.ShiftJIS, "倉庫番"},
		{"ISO-2022-JP", japanese.ISO2022JP, "倉庫番"},
		{"gb2312", simplifiedchinese.GBK, "推箱子"},
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "推箱子"},
		// Declarations that are wrong or unknown:
		{"ISO-8859-1", unicode.UTF8, "Größe"},
		{"UTF-16", unicode.UTF8, "Plain"},
		{"UTF-8", charmap.ISO8859_1, "Größe"},
		{"ansi", simplifiedchinese.GBK, "推箱子"},
	} {
		checkTitleSurvives(t, c.actual, `<?xml version="1.0" encoding="`+c.name+`"?>
<SokobanLevels><Level Id="`+c.title+`"><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>`, c.title)
	}
}
