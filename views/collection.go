package views

import (
	"context"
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
	}
	return titleIn(ctx, collection, title)
}

func levelURL(ctx context.Context, shelf play.Shelf, number int, rest string) string {
	return at(ctx, "/collections/", shelf.ID, "/levels/", itoa(number), rest)
}

// levelListURL leads to a start's place in its collection, if it has one.
func levelListURL(ctx context.Context, start game.Start) string {
	if collection := start.Fields["collection"]; collection != "" {
		return at(ctx, "/collections/", collection, "#level-", start.Fields["level"])
	}
	return at(ctx, "/collections")
}

// firstUnsolved reports false once every level that can be played is solved.
func firstUnsolved(shelf play.Shelf) (game.Level, bool) {
	for _, level := range shelf.Levels {
		if _, solved := shelf.Records[level.Number]; !solved && level.Fault.IsZero() {
			return level, true
		}
	}
	return game.Level{}, false
}

func faultyLevels(shelf play.Shelf) (numbers []int) {
	for _, level := range shelf.Levels {
		if !level.Fault.IsZero() {
			numbers = append(numbers, level.Number)
		}
	}
	return numbers
}
