package views

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/play"
)

// A Library is the list of collections, and an import that was just refused, if any.
type Library struct {
	Shelves []play.Shelf
	Problem game.Text
	// Pasted is given back, so that it can be mended.
	Pasted string
}

// levelsInRun is how many levels the browser lays out at a time. It fills whole rows of 2 to 6.
const levelsInRun = 60

func collectionTitle(ctx context.Context, shelf play.Shelf) string {
	if shelf.Title == "" {
		return tr(ctx, "Pasted levels")
	}
	return titleIn(ctx, shelf.ID, shelf.Title)
}

// titleIn translates the titles of built-in collections. A player's own stay as they were written.
func titleIn(ctx context.Context, collection, title string) string {
	if play.IsShipped(collection) {
		return say(ctx, game.Text{Format: title})
	}
	return title
}

// levelTitle makes a name of a bare number, and of none.
func levelTitle(ctx context.Context, collection, title string) string {
	switch {
	case title == "":
		return tr(ctx, "Your own level")
	case strings.Trim(title, "0123456789") == "":
		return tr(ctx, "Level %s", title)
	case collection == "":
		// A day's level has its date for a title.
		return isoDayText(ctx, title)
	}
	return titleIn(ctx, collection, title)
}

func levelURL(ctx context.Context, shelf play.Shelf, number int, rest string) string {
	return at(ctx, "/collections/", shelf.ID, "/levels/", itoa(number), rest)
}

// levelListURL leads to a start's place in its collection, if it has one.
func levelListURL(ctx context.Context, start game.Start) string {
	switch collection, level := start.Fields["collection"], "#level-"+start.Fields["level"]; {
	case collection == "":
		return at(ctx, "/collections")
	case play.IsShipped(collection):
		return at(ctx, "/collections/", collection, level)
	default:
		return at(ctx, "/collections?open=", collection, level)
	}
}

func editorURL(ctx context.Context, shelf play.Shelf, number int) string {
	return at(ctx, "/editor?collection=", shelf.ID, "&level=", itoa(number))
}

// collectionOf names the collection of a level, given the title of an imported one. It is empty for any other start.
func collectionOf(ctx context.Context, start game.Start, imported string) string {
	id := start.Fields["collection"]
	return titleIn(ctx, id, cmp.Or(play.ShippedTitle(id), imported))
}

// A thumbView draws the boards that have no picture.
type thumbView interface {
	// sketch is an SVG file.
	sketch(scene) templ.Component
}

// BoardThumbnail renders a game's first position as an SVG file, or reports false if the game has a picture.
func BoardThumbnail(opening play.Deal) (templ.Component, bool) {
	view, ok := modeViews[opening.Game.Mode].(thumbView)
	if !ok || opening.Game.Picture != "" {
		return nil, false
	}
	return view.sketch(sceneOf(opening.Game, opening.Position)), true
}

// runsOf cuts the levels into runs. It reuses the slice.
func runsOf(cards iter.Seq[game.LevelCard]) iter.Seq[[]game.LevelCard] {
	return func(yield func([]game.LevelCard) bool) {
		run := make([]game.LevelCard, 0, levelsInRun)
		for card := range cards {
			if run = append(run, card); len(run) == levelsInRun {
				if !yield(run) {
					return
				}
				run = run[:0]
			}
		}
		if len(run) > 0 {
			yield(run)
		}
	}
}

// An encodingChoice is a WHATWG label, and what is written in it.
type encodingChoice struct{ label, name string }

// encodingChoices lists the legacy encodings that are commonly met, and the present one.
func encodingChoices(ctx context.Context, present string) []encodingChoice {
	choices := []encodingChoice{
		{"windows-1252", tr(ctx, "Western European")},
		{"windows-1250", tr(ctx, "Central European")},
		{"iso-8859-2", tr(ctx, "Central European")},
		{"windows-1257", tr(ctx, "Baltic")},
		{"windows-1251", tr(ctx, "Cyrillic")},
		{"koi8-r", tr(ctx, "Cyrillic")},
		{"ibm866", tr(ctx, "Cyrillic")},
		{"windows-1253", tr(ctx, "Greek")},
		{"windows-1254", tr(ctx, "Turkish")},
		{"windows-1255", tr(ctx, "Hebrew")},
		{"windows-1256", tr(ctx, "Arabic")},
		{"windows-874", tr(ctx, "Thai")},
		{"windows-1258", tr(ctx, "Vietnamese")},
		{"gb18030", tr(ctx, "Simplified Chinese")},
		{"big5", tr(ctx, "Traditional Chinese")},
		{"shift_jis", tr(ctx, "Japanese")},
		{"euc-jp", tr(ctx, "Japanese")},
		{"euc-kr", tr(ctx, "Korean")},
		{"utf-8", "Unicode"},
		{"utf-16le", "Unicode"},
		{"utf-16be", "Unicode"},
	}
	if present != "" && !slices.ContainsFunc(choices, func(c encodingChoice) bool { return c.label == present }) {
		choices = append(choices, encodingChoice{label: present})
	}
	return choices
}

func (c encodingChoice) String() string {
	if c.name == "" {
		return c.label
	}
	return c.name + " (" + c.label + ")"
}

func encodingName(ctx context.Context, label string) string {
	choices := encodingChoices(ctx, label)
	return choices[slices.IndexFunc(choices, func(c encodingChoice) bool { return c.label == label })].String()
}
