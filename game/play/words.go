package play

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"pintu/game"
)

// The limits on what players write, in characters.
const (
	maxName    = 40
	maxTitle   = 80
	maxMessage = 1000
)

func cleanName(text string) (string, error) {
	name := cleanLine(text)
	if length := utf8.RuneCountInString(name); length > maxName {
		return "", game.Refuse(game.Invalid, "A name can have %d characters, and this one has %d.", maxName, length)
	}
	return name, nil
}

// cleanLine is empty for a text that shows nothing.
func cleanLine(text string) string {
	line := oneLine(strings.Map(dropReordering, text))
	if !strings.ContainsFunc(line, isVisible) {
		return ""
	}
	return line
}

// dropReordering removes the controls that would reverse the words after a name, in titles and previews.
func dropReordering(r rune) rune {
	if r >= '\u202A' && r <= '\u202E' || r >= '\u2066' && r <= '\u2069' {
		return -1
	}
	return r
}

func isVisible(r rune) bool {
	return !unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func cleanMessage(text string) (string, error) {
	// Browsers count a line break as one character, but send two.
	message := strings.TrimSpace(printable(strings.ReplaceAll(text, "\r\n", "\n")))
	if length := utf8.RuneCountInString(message); length > maxMessage {
		return "", game.Refuse(game.Invalid, "A message can have %d characters, and this one has %d.", maxMessage, length)
	}
	return message, nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

// printable drops what a database refuses or a page cannot show, and keeps line breaks.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\n':
			return '\n'
		case r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, "\uFFFD"))
}

func cleanTitle(text string) (string, error) {
	title := cleanLine(text)
	if length := utf8.RuneCountInString(title); length > maxTitle {
		return "", game.Refuse(game.Invalid, "A title or label can have %d characters, and this one has %d.", maxTitle, length)
	}
	return title, nil
}
