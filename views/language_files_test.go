package views

import (
	"context"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/language"
)

func datesIn(l *Language) string {
	ctx, day := WithSite(context.Background(), &Site{Language: l}), time.Date(2027, time.March, 5, 23, 0, 0, 0, time.UTC)
	return dayText(ctx, day) + " | " + monthText(ctx, day) + " | " + strings.Join(weekdayNames(ctx), " ")
}

func TestDatesFollowTheLanguage(t *testing.T) {
	for tag, want := range map[string]string{
		"en": "5 March 2027 | March 2027 | Mon Tue Wed Thu Fri Sat Sun",
		"es": "5 de marzo de 2027 | marzo de 2027 | lun mar mié jue vie sáb dom",
		"fr": "5 mars 2027 | mars 2027 | lun mar mer jeu ven sam dim",
		"de": "5. März 2027 | März 2027 | Mo Di Mi Do Fr Sa So",
		"ja": "2027年3月5日 | 2027年3月 | 月 火 水 木 金 土 日",
		"zh": "2027年3月5日 | 2027年3月 | 一 二 三 四 五 六 日",
	} {
		if got := datesIn(ChooseLanguage(tag)); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestALanguageIsOneFile(t *testing.T) {
	found, known, err := readLocales(fstest.MapFS{
		"locales/cs.json": {Data: []byte(`{
			"@language": { "name": "Čeština", "dates": "cs_CZ", "day": "2. 1. 2006", "month": "January 2006" },
			"%s: %d moves": { "count": 2, "one": "%s: %d tah", "few": "%s: %d tahy", "other": "%s: %d tahů" }
		}`)},
		"locales/en.json": {Data: []byte(`{"@language": {"name": "English"}}`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	_, index, _ := matcherOf(found).Match(language.MustParse("cs-CZ"))
	czech := found[index]
	if found[0].Tag != "en" || czech.Tag != "cs" || czech.Name != "Čeština" || len(known) != 1 {
		t.Fatalf("the default is %s, a Czech browser gets %+v, and the formats are %v", found[0].Tag, czech, known)
	}
	for moves, want := range map[int]string{1: "A: 1 tah", 3: "A: 3 tahy", 1200: "A: 1\u00a0200 tahů"} {
		if got := czech.printer.Sprintf("%s: %d moves", "A", moves); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := datesIn(czech); !strings.HasPrefix(got, "5. 3. 2027 | březen 2027 | po ") {
		t.Errorf("the dates are %q", got)
	}
}

func TestAFaultyLanguageFileIsNamed(t *testing.T) {
	for data, want := range map[string]string{
		`{}`: "has no name",
		`{"@language": {"name": "x"}, "%d moves": {"one": "a"}}`:               `"other"`,
		`{"@language": {"name": "x"}, "%d moves": {"few": "a", "other": "b"}}`: `"few"`,
	} {
		_, _, err := readLocales(fstest.MapFS{"locales/it.json": {Data: []byte(data)}})
		if err == nil || !strings.Contains(err.Error(), "it.json") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", data, err)
		}
	}
}
