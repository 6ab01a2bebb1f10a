package views

import (
	"context"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"pintu/game"
)

// A Language is one that Pintu speaks.
type Language struct {
	// Tag is as in the lang attribute, and Name is in the language itself.
	Tag, Name string
	printer   *message.Printer
	dates     dateStyle
}

var (
	languages, formats = mustReadLocales()
	matcher            = matcherOf(languages)
)

func matcherOf(languages []*Language) language.Matcher {
	tags := make([]language.Tag, len(languages))
	for i, l := range languages {
		tags[i] = language.Make(l.Tag)
	}
	return language.NewMatcher(tags)
}

// ChooseLanguage takes the first preference that it can meet. Each is a tag or an Accept-Language header.
func ChooseLanguage(preferences ...string) *Language {
	for _, preference := range preferences {
		if chosen := match(preference); chosen != nil {
			return chosen
		}
	}
	return languages[0]
}

// matches spares each move the parsing of a header that few browsers vary.
var matches, _ = lru.New[string, *Language](1000) // it fails only for a size below 1

// match gives nil for a preference that no language meets.
func match(preference string) *Language {
	const longestKept = 200
	chosen, known := matches.Get(preference)
	if known {
		return chosen
	}
	if tags, _, err := language.ParseAcceptLanguage(preference); err == nil && len(tags) > 0 {
		if _, index, confidence := matcher.Match(tags...); confidence > language.No {
			chosen = languages[index]
		}
	}
	if len(preference) <= longestKept {
		// A cookie's value is part of a longer header, which the key must not keep alive.
		matches.Add(strings.Clone(preference), chosen)
	}
	return chosen
}

// Say puts a message in this language.
func (l *Language) Say(text game.Text) string {
	if text.IsZero() {
		return ""
	}
	args := make([]any, len(text.Args))
	for i, arg := range text.Args {
		if nested, ok := arg.(game.Text); ok {
			arg = l.Say(nested)
		}
		args[i] = arg
	}
	if !formats[text.Format] {
		return l.fillIn(text.Format, args)
	}
	return l.printer.Sprintf(text.Format, args...)
}

// tr translates. The format must be a literal, so that a test can find it and demand its translations.
func tr(ctx context.Context, format string, args ...any) string {
	return say(ctx, game.Text{Format: format, Args: args})
}

func say(ctx context.Context, text game.Text) string { return SiteOf(ctx).Language.Say(text) }
