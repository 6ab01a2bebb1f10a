package levelfile

import (
	"cmp"
	"slices"
	"strings"

	"pintu/game"
)

// notes reads the lines between boards: titles, authors, comments and saved games.
type notes struct {
	*builder
	heading   string // the last line of text, which titles the next board
	opening   string // the file's first line, if it is a ; comment
	texts     int    // lines of text so far
	titled    bool   // the latest level has had its Title:
	credited  bool   // the latest level, or the collection, has had its Author:
	captioned bool   // moves are to be expected
}

// otherKeys start lines that are neither titles nor of use here.
var otherKeys = []string{
	"author comment", "boxorder", "comment", "comment-end", "comment_end", "date", "date created",
	"date of last change", "description", "difficulty", "e-mail", "email", "goalorder", "homepage", "id",
	"license", "moves", "optimality", "optimizer", "own solution", "pushes", "savegame", "solver", "time",
	"url", "view", "web site", "website",
}

// begin hands the last line of text to the level that follows it.
func (n *notes) begin(l *Level) {
	if l.Number == 1 && n.texts > 1 {
		n.Title = cmp.Or(n.Title, n.opening)
	}
	l.Title = n.heading
	n.heading, n.titled, n.credited, n.captioned = "", false, false, false
}

// read takes one line, or a whole comment block or saved game.
func (n *notes) read(at *cursor) {
	line := strings.TrimSpace(at.take())
	if line == "" {
		return
	}
	key, value := property(line)
	switch {
	case key == "comment":
		skipComment(at)
	case n.last() != nil && isMoves(line):
		moves, lines := takeMoves(line, at)
		n.last().Saved = append(n.last().Saved, moves)
		// A short word such as "Dull" or "L2" is as likely a title.
		if n.captioned || lines > 1 || len(line) > 6 {
			line = ""
		}
		n.heading, n.captioned = line, false
	case n.last() != nil && isCaptionOfMoves(key) && isMoves(value):
		moves, _ := takeMoves(value, at)
		n.last().Saved = append(n.last().Saved, moves)
		n.heading, n.captioned = "", false
	default:
		n.readLine(line)
		n.captioned = n.captioned || isMoves(at.peek())
	}
}

func (n *notes) readLine(line string) {
	line = strings.TrimSpace(line)
	text := strings.TrimSpace(strings.TrimLeft(line, ";"))
	if strings.HasPrefix(text, "::") || isRule(text) {
		return
	}
	l := n.last()
	switch key, value := property(text); {
	case key == "title" && l != nil:
		if !n.titled && value != "" {
			l.Title, n.titled = value, true
		}
	case key == "title":
		n.Title = cmp.Or(value, n.Title)
	case key == "collection", key == "set" && l == nil:
		n.Title = cmp.Or(n.Title, value)
	case key == "author", key == "authors", key == "copyright":
		n.credit(value, key != "copyright")
	case isCaptionOfMoves(key):
		n.captioned = true
	case slices.Contains(otherKeys, key):
	default:
		if n.texts++; n.texts == 1 && line[0] == ';' {
			n.opening = text
		}
		n.heading, n.captioned = text, isCaptionOfMoves(strings.ToLower(text))
	}
}

// credit takes the first Author:, and a Copyright: where there is none.
func (n *notes) credit(name string, isAuthor bool) {
	author := &n.Author
	if l := n.last(); l != nil {
		author = &l.Author
	}
	if name != "" && !n.credited && (isAuthor || *author == "") {
		*author, n.credited = name, isAuthor
	}
}

// property splits "Key: value", with the key in lower case. Chinese files also use a wide colon.
func property(line string) (key, value string) {
	const longestKey = 60
	colon := strings.IndexAny(line[:min(len(line), longestKey)], ":：")
	if colon < 0 {
		return "", ""
	}
	value = strings.TrimPrefix(strings.TrimPrefix(line[colon:], ":"), "：")
	return strings.ToLower(strings.TrimSpace(line[:colon])), strings.TrimSpace(value)
}

// isRule reports whether a line is blank, or only divides the page.
func isRule(text string) bool {
	return text == "" || strings.Trim(text, "-_=~*#+` ") == "" && (len(text) > 2 || strings.Trim(text, "-_#") == "")
}

// skipComment moves past the end of a Comment: block. One with no end of its own is a single line.
func skipComment(at *cursor) {
	for ahead := *at; !ahead.done(); {
		line := strings.TrimSpace(ahead.take())
		switch key, _ := property(line); cmp.Or(key, strings.ToLower(line)) {
		case "comment":
			if key != "" {
				return
			}
		case "comment-end", "comment_end", "comment end":
			*at = ahead
			return
		}
	}
}

func isCaptionOfMoves(lower string) bool {
	return lower == "moves" || lower == "lurd" || slices.ContainsFunc([]string{"solution", "best solution", "savegame", "saved game", "snapshot"},
		func(word string) bool { return strings.HasPrefix(lower, word) })
}

func isMoves(line string) bool {
	return strings.TrimLeft(line, "lurdLURD0123456789()* \t") == "" && strings.ContainsAny(line, "lurdLURD")
}

// takeMoves joins a saved game's wrapped lines, without the * that marks where its player stopped.
func takeMoves(first string, at *cursor) (moves game.Move, lines int) {
	var joined strings.Builder
	joined.WriteString(first)
	for lines = 1; isMoves(at.peek()); lines++ {
		joined.WriteString(at.take())
	}
	return game.Move(strings.ReplaceAll(joined.String(), "*", "")), lines
}
