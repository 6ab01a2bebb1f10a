package game

import (
	"regexp"
	"strconv"
	"strings"
)

// Fields are a player's choices, by their names in the form. Blank means the default.
type Fields map[string]string

// labels are what the forms call their number fields.
var labels = map[string]Text{
	"rows": Say("Rows"), "cols": Say("Columns"), "misplaced": Say("Out of place"), "pieces": Say("About how many pieces"),
	"turns": Say("Turn"), "left": Say("Left"), "right": Say("Right"), "top": Say("Top"), "bottom": Say("Bottom"),
}

// label falls back on the name, for a field that only programs fill in.
func label(name string) any {
	if text, ok := labels[name]; ok {
		return text
	}
	return name
}

// These match as much of a folded text as is well-formed, so a stray character is where they stop.
var (
	// Thousands come in threes, which tells 1,500 from 1,5.
	wholeNumber = regexp.MustCompile(`^\s*([+-]?(?:[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[.。]\d{3})+|(?: \d{3})+|(?:['’٬]\d{3})+)\b|\d+))?\s*`)
	percentage  = regexp.MustCompile(`^\s*([+-]?\d*[.,。٫]?\d*(?:[eE][+-]?\d+)?)\s*[%٪]?\s*`)

	dropGrouping = strings.NewReplacer(",", "", ".", "", "。", "", " ", "", "'", "", "’", "", "٬", "")
	decimalPoint = strings.NewReplacer(",", ".", "。", ".", "٫", ".")
)

// Int reads a whole number that must lie within least and most. It takes
// full-width digits, and thousands grouped as in 1,000, 1 000, 1.000 or 1'000.
func (f Fields) Int(name string, fallback, least, most int) (int, error) {
	// Plain digits, as in every move, need no folding.
	if n, err := strconv.Atoi(f[name]); err == nil && n >= least && n <= most {
		return n, nil
	}
	number, stray := f.match(name, wholeNumber)
	if number == "" && stray.IsZero() {
		return fallback, nil
	}
	n, err := strconv.Atoi(dropGrouping.Replace(number))
	if err != nil || !stray.IsZero() || n < least || n > most {
		return 0, refuseField(Say("“%s” must be a whole number from %d to %d, not “%s”.", label(name), least, most, f.excerpt(name)), stray)
	}
	return n, nil
}

// Percent reads a percentage below 100, with a decimal point or comma. Blank is zero.
func (f Fields) Percent(name string) (float64, error) {
	number, stray := f.match(name, percentage)
	if number == "" && stray.IsZero() {
		return 0, nil
	}
	percent, err := strconv.ParseFloat(decimalPoint.Replace(number), 64)
	if err != nil || !stray.IsZero() || percent < 0 || percent >= 100 {
		return 0, refuseField(Say("“%s” must be a percentage below 100, not “%s”.", label(name), f.excerpt(name)), stray)
	}
	return percent, nil
}

// match gives the number that a field begins with, and points at anything after it.
func (f Fields) match(name string, form *regexp.Regexp) (number string, stray Text) {
	folded := Fold(f[name])
	found := form.FindStringSubmatch(folded)
	if end := len(found[0]); end < len(folded) {
		stray = Stray(f[name], end)
	}
	return found[1], stray
}

func (f Fields) excerpt(name string) string { return Excerpt(strings.TrimSpace(f[name])) }

func refuseField(rule, stray Text) error {
	if stray.IsZero() {
		return &Error{Kind: Invalid, Text: rule}
	}
	return Refuse(Invalid, "%s %s", rule, stray)
}

// IsSpeed reports whether these are the fields of a game against the stopwatch, which has no picture.
func (f Fields) IsSpeed() bool { return f["speed"] == "on" }
