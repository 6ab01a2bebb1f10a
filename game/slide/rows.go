package slide

import (
	"regexp"
	"slices"
	"strings"

	"pintu/game"
)

const (
	rowEnds = "/\\\n\r])}】"
	// dividers end rows where nothing else does, and else stand between numbers, as in a table.
	dividers = ";|"
)

var (
	// Chinese keyboards type 、 and 【】, and lists copied from programs have brackets and quotes.
	wordPattern = regexp.MustCompile(`[^\s,、"'“”‘’\[({【` + regexp.QuoteMeta(rowEnds+dividers) + `]+`)
	gapPattern  = regexp.MustCompile(`(?i)^(?:[-_.*x×?#—–·。□■空]+|gap|blank|empty|null|none|nil)$`)
)

// A word is a tile's number or a mark for the gap.
type word struct {
	text string
	// offset is in the folded text, and before is what parts it from the last word.
	offset int
	before string
}

// readRows gives the numbers of a rectangle in reading order, with "0" for a marked gap. Blank rows do not count.
func readRows(text string) (numbers []string, rows int, err error) {
	words := wordsOf(game.Fold(text))
	if len(words) > MaxSide*MaxSide {
		return nil, 0, badSize()
	}
	if isRunTogether(words) {
		words = spellOut(words)
	}
	if numbers, err = numbersOf(words, text); err != nil {
		return nil, 0, err
	}
	lengths := rowLengths(words, rowEnds)
	if divided := rowLengths(words, dividers); len(lengths) == 1 && len(divided) < len(words) {
		lengths = divided
	}
	for row, length := range lengths {
		if length != lengths[0] {
			return nil, 0, game.Refuse(game.Invalid, "All rows must be equally long, but row 1 has %d and row %d has %d.", lengths[0], row+1, length)
		}
	}
	return numbers, len(lengths), nil
}

// wordsOf stops once there are too many for any board.
func wordsOf(folded string) (words []word) {
	end := 0
	for _, span := range wordPattern.FindAllStringIndex(folded, MaxSide*MaxSide+1) {
		words = append(words, word{folded[span[0]:span[1]], span[0], folded[end:span[0]]})
		end = span[1]
	}
	return words
}

// isRunTogether recognises "123456078" and "123 456 _78", where each character is a cell.
func isRunTogether(words []word) bool {
	const mostCells = 10
	cells, padded := 0, true
	for _, w := range words {
		length := len([]rune(w.text))
		if length < 2 || !strings.ContainsAny(w.text, "0123456789") {
			return false
		}
		cells += length
		padded = padded && w.text[0] == '0'
	}
	// "01 02/03 00" has one number to a word.
	return cells <= mostCells && (!padded || len(words) == 1)
}

// spellOut makes a row of each word.
func spellOut(words []word) (cells []word) {
	for _, w := range words {
		before := "/"
		for at, character := range w.text {
			cells = append(cells, word{string(character), w.offset + at, before})
			before = ""
		}
	}
	return cells
}

// numbersOf takes one mark for the gap, unless there is a 0. Any other is a slip.
func numbersOf(words []word, text string) (numbers []string, err error) {
	hasGap := slices.ContainsFunc(words, func(w word) bool { return isZero(w.text) })
	for _, w := range words {
		if !hasGap && gapPattern.MatchString(w.text) {
			w.text, hasGap = "0", true
		}
		if rest := strings.TrimLeft(w.text, "0123456789"); rest != "" {
			return nil, game.Refuse(game.Invalid, "“%s” is not a tile's number. %s",
				game.Excerpt(w.text), game.Stray(text, w.offset+len(w.text)-len(rest)))
		}
		numbers = append(numbers, w.text)
	}
	return numbers, nil
}

func isZero(number string) bool { return strings.Trim(number, "0") == "" }

func rowLengths(words []word, ends string) (lengths []int) {
	for i, w := range words {
		if i == 0 || strings.ContainsAny(w.before, ends) {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}
