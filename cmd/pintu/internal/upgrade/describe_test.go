package upgrade

import (
	"bytes"
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"pintu/cmd/pintu/internal/harness"
)

// describe puts into words what a visitor finds at a path, leaving out what changes with time or with the pages' design.
func (v visitor) describe(path string) string {
	p := v.get(path)
	switch {
	case p.status != http.StatusOK:
		return fmt.Sprint("status ", p.status)
	case strings.HasPrefix(path, "/pictures/"):
		return fmt.Sprintf("picture %x", sha256.Sum256(p.body))
	case strings.HasPrefix(path, "/s/"):
		return "invitation " + p.texts("h1")
	case strings.HasSuffix(path, ".csv"):
		return describeRows(v.rows(p))
	case strings.HasSuffix(path, "/results"):
		return describeResults(p)
	case strings.HasSuffix(path, "/share"):
		return "people " + p.texts("#share bdi")
	case strings.HasPrefix(path, "/collections/"):
		return "levels " + p.attributes("[data-level]", "level", "title", "boxes")
	}
	return describeGame(p)
}

func describeGame(p page) string {
	words := []string{
		p.attributes("#board", "mode", "status", "moves", "rows", "cols", "version"),
		"message " + p.texts(".message"),
		"ranking " + p.texts(".ranking bdi"),
		"tiles " + p.attributes("#board [data-tile]", "tile", "cell"),
		"groups " + p.attributes("#board .group", "offset"),
		"boxes " + p.attributes("#board [data-box], #board [data-player]", "cell"),
		fmt.Sprint("peek ", p.Find("#show-picture").Length()),
	}
	if p.Find("#board[data-status=playing]").Length() == 0 {
		words = append(words, "clock "+p.attributes("#clock", "elapsed"))
	}
	return strings.Join(words, "\n")
}

// describeResults sorts the rows, which are now in a table for each link.
func describeResults(p page) string {
	var rows []string
	for _, row := range p.Find("tr[id^=entrant-]").EachIter() {
		cells := row.Find("th, .how-far, [data-label=Moves], [data-label=Hints]")
		line := row.AttrOr("id", "")
		for _, cell := range cells.EachIter() {
			line += " " + strings.Join(strings.Fields(cell.Text()), "")
		}
		rows = append(rows, line)
	}
	slices.Sort(rows)
	return strings.Join(rows, "\n")
}

const statusColumn, timeColumn, secondsColumn, linkColumn = 1, 4, 5, 9

func (v visitor) rows(p page) [][]string {
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(p.body, []byte("\uFEFF")))).ReadAll()
	harness.Must(v.t, err)
	return rows
}

func describeRows(rows [][]string) (text string) {
	for _, row := range rows {
		if row[statusColumn] == "Playing" {
			row[timeColumn], row[secondsColumn] = "", ""
		}
		text += strings.Join(row[:linkColumn], ",") + "\n"
	}
	return text
}

func (p page) texts(selector string) string {
	var all []string
	for _, element := range p.Find(selector).EachIter() {
		all = append(all, strings.TrimSpace(element.Text()))
	}
	return strings.Join(all, ", ")
}

// attributes lists some data attributes of each element, in no order of the page's.
func (p page) attributes(selector string, names ...string) string {
	var all []string
	for _, element := range p.Find(selector).EachIter() {
		var values []string
		for _, name := range names {
			values = append(values, element.AttrOr("data-"+name, "-"))
		}
		all = append(all, strings.Join(values, " "))
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

// clock is in milliseconds.
func (s seat) clock() int {
	elapsed, err := strconv.Atoi(s.get(s.game).attributes("#clock", "elapsed"))
	harness.Must(s.t, err)
	return elapsed
}
