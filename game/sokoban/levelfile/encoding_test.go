package levelfile

import (
	"os"
	"slices"
	"strings"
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
	latin := []string{"Lösung", "ação", "Él", "été", "© Ann", "It’s «Ça»", "Åsa Öberg", "Ääni", "¿Qué?", "½×½"}
	chinese := []string{"推箱子入门关卡集，第一关：把箱子推到目标上"}
	check := func(e encoding.Encoding, titles []string, after string) {
		for _, title := range titles {
			checkTitleSurvives(t, e, title+"\r\n"+tiny+after, title)
		}
	}
	check(charmap.Windows1252, latin, "")
	check(simplifiedchinese.GBK, chinese, "")
	all := slices.Concat(latin, tooShortToTell[charmap.Windows1252], tooShortToTell[simplifiedchinese.GBK],
		[]string{"Склад", "Їжак", "Αποθήκη", "Łódź", "מחסן", "مخزن", "Պահեստ", "📦", "Cafe\u0301", "Қойма", "Ґанок", "Bakı şəhəri", "a~{b"})
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		check(e, all, "")
	}
	// Without its mark, UTF-16 is known by being nearly all ASCII.
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		check(unicode.UTF16(order, unicode.IgnoreBOM), all, strings.Repeat("\n\n"+tiny, 10))
	}
}

var tooShortToTell = map[encoding.Encoding][]string{
	charmap.Windows1252:   {"Größe", "Süß", "AÇÃO"},
	simplifiedchinese.GBK: {"推箱子", "第1关", "《入门》", "初级A组", "联通", "小学生", "一", "迷宫Maze", "Level一", "倉庫番", "遊戲", "一枝", "图1", "通"},
}

func TestALabelSettlesWhatIsTooShortToTell(t *testing.T) {
	for label, e := range map[string]encoding.Encoding{"latin1": charmap.Windows1252, "GB2312": simplifiedchinese.GBK} {
		for _, title := range tooShortToTell[e] {
			data, _ := e.NewEncoder().Bytes([]byte(title + "\n" + tiny))
			if file, err := ReadWith(t.Context(), data, Options{Encoding: " " + label}); err != nil || file.Levels[0].Title != title {
				t.Errorf("%q as %s: %+v, %v", title, label, file, err)
			}
		}
	}
}

func TestLegacyFilesAreReadAndSayHow(t *testing.T) {
	for _, c := range []struct{ encoding, label, titles string }{
		{"big5", "", "倉庫的第一關|轉彎之後再推|兩個箱子與一條走廊"},
		{"windows-1251", "", "Первый склад|Узкий коридор|Два ящика у стены"},
		{"euc-kr", "", "첫 번째 창고|좁은 복도|벽 옆의 상자 두 개"},
		{"shift_jis", "sjis", "はじめての倉庫|せまい廊下|かべぎわの二つの箱"},
	} {
		data, err := os.ReadFile("testdata/titles-" + c.encoding + ".sok")
		if err != nil {
			t.Fatal(err)
		}
		// Boards before the titles must not hide them from the detector.
		const before = 2000
		file, err := ReadWith(t.Context(), append([]byte(strings.Repeat(tiny+"\n\n", before)), data...), Options{Encoding: c.label})
		if err != nil {
			t.Fatal(err)
		}
		var titles []string
		for _, l := range file.Levels[before:] {
			titles = append(titles, l.Title)
		}
		if got := strings.Join(titles, "|"); got != c.titles || file.Encoding != c.encoding {
			t.Errorf("%s was read as %s: %s", c.encoding, file.Encoding, got)
		}
	}
}

func TestOnlySoundUnicodeNamesNoEncoding(t *testing.T) {
	for _, c := range []struct {
		title, label string
		named        bool
	}{
		{"Plain", "", false},
		{"Lösung 📦", "", false},
		{"\ufeffLösung", "gbk", false},
		{"L\xf6sung", "", true},
		{"L\xf6sung", "utf-8", true},
		{"!\x04:\x04 \x00", "", true},
	} {
		if file, err := ReadWith(t.Context(), []byte(c.title+"\n"+tiny), Options{Encoding: c.label}); err != nil || file.Encoding != "" != c.named {
			t.Errorf("%q with the label %q was read as %q, %v", c.title, c.label, file.Encoding, err)
		}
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
		{"ansi", simplifiedchinese.GBK, "推箱子入门关卡集，第一关：把箱子推到目标上"},
	} {
		checkTitleSurvives(t, c.actual, `<?xml version="1.0" encoding="`+c.name+`"?>
<SokobanLevels><Level Id="`+c.title+`"><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>`, c.title)
	}
}
