package views

import (
	"cmp"
	"context"
	"iter"
	"strings"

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
