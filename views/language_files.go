package views

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Each file is one language, and is named for its tag. It maps English formats to their translations.
//
//go:embed locales
var locales embed.FS

// aboutKey is a file's one entry that is no message.
const aboutKey = "@language"

func mustReadLocales() ([]*Language, map[string]bool) {
	languages, formats, err := readLocales(locales)
	if err != nil {
		panic("views: " + err.Error())
	}
	return languages, formats
}

// readLocales puts English first, as the default. It also gives every format of ours: no other text is ever used as one.
func readLocales(files fs.FS) (languages []*Language, formats map[string]bool, err error) {
	names, err := fs.Glob(files, "locales/*.json")
	if err != nil {
		return nil, nil, err
	}
	formats = map[string]bool{}
	for _, name := range names {
		l, err := readLocale(files, name, formats)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", name, err)
		}
		if l.Tag == "en" {
			languages = slices.Insert(languages, 0, l)
		} else {
			languages = append(languages, l)
		}
	}
	return languages, formats, nil
}

func readLocale(files fs.FS, name string, formats map[string]bool) (*Language, error) {
	tag, err := language.Parse(strings.TrimSuffix(path.Base(name), ".json"))
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	var entries map[string]any
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, err
	}
	about, _ := entries[aboutKey].(map[string]any)
	delete(entries, aboutKey)
	field := func(key string) string {
		value, _ := about[key].(string)
		return value
	}
	if field("name") == "" {
		return nil, fmt.Errorf("%q has no name", aboutKey)
	}
	messages := catalog.NewBuilder()
	for format, entry := range entries {
		formats[format] = true
		translation, err := translationOf(entry)
		if err == nil {
			err = messages.Set(tag, format, translation)
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", format, err)
		}
	}
	return &Language{
		Tag: tag.String(), Name: field("name"),
		printer: message.NewPrinter(tag, message.Catalog(messages)),
		dates:   dateStyleOf(field("dates"), field("day"), field("month")),
	}, nil
}

// translationOf reads a string, or plural forms that follow the argument numbered "count". A form may hold forms in turn.
func translationOf(entry any) (catalog.Message, error) {
	if words, ok := entry.(string); ok {
		return catalog.String(words), nil
	}
	forms, _ := entry.(map[string]any)
	if forms["other"] == nil {
		return nil, errors.New(`a translation is a string, or plural forms with "other" among them`)
	}
	count, _ := forms["count"].(float64)
	var cases []any
	// The first case that fits is taken, so "other" comes last.
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(forms)), func(name string) bool { return name == "count" || name == "other" })
	for _, name := range append(names, "other") {
		form, err := translationOf(forms[name])
		if err != nil {
			return nil, err
		}
		cases = append(cases, name, form)
	}
	return plural.Selectf(cmp.Or(int(count), 1), "", cases...), nil
}
