package game

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Fold gives typed text in plain characters, one for one: full-width forms
// become narrow, any script's digits become 0 to 9, and odd spaces become spaces.
func Fold(text string) string {
	return width.Fold.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r':
			return r
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			return ' '
		case unicode.IsDigit(r):
			return '0' + digitValue(r)
		}
		return r
	}, text))
}

// digitValue relies on Unicode keeping digits in whole runs from zero to nine.
func digitValue(digit rune) rune {
	first := digit
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (digit - first) % 10
}

// Stray points at a character of typed text, given its byte offset in [Fold] of that text.
func Stray(text string, offset int) Text {
	before := Fold(text)[:offset]
	character := []rune(text)[utf8.RuneCountInString(before)]
	shown := string(character)
	if !unicode.IsPrint(character) {
		shown = fmt.Sprintf("%U", character)
	}
	place := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	if !strings.Contains(strings.TrimRight(text, "\r\n"), "\n") {
		return Say("Check the “%s” at character %d.", shown, place)
	}
	return Say("Check the “%s” at line %d, character %d.", shown, strings.Count(before, "\n")+1, place)
}
