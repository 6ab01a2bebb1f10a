package views

import (
	"regexp"
	"slices"

	"pintu/game"
)

var plainVerb = regexp.MustCompile(`%[ds%]`)

// IsMessage reports whether a text from outside is one of ours, with arguments that fit it.
func IsMessage(text game.Text) bool {
	verbs := slices.DeleteFunc(plainVerb.FindAllString(text.Format, -1), func(verb string) bool { return verb == "%%" })
	return formats[text.Format] && slices.EqualFunc(verbs, text.Args, func(verb string, arg any) bool {
		switch arg := arg.(type) {
		case int:
			return verb == "%d"
		case game.Text:
			return verb == "%s" && IsMessage(arg)
		}
		return verb == "%s"
	})
}

// fillIn is for words that no catalog has, such as a message that an earlier release stored.
// Each argument goes in once, as it is, so the result is no longer than what it is made of.
func (l *Language) fillIn(words string, args []any) string {
	return plainVerb.ReplaceAllStringFunc(words, func(verb string) string {
		if verb == "%%" {
			return "%"
		}
		if len(args) > 0 {
			verb, args = l.printer.Sprint(args[0]), args[1:]
		}
		return verb
	})
}
