package views

import (
	"encoding/csv"
	"io"
	"regexp"
)

// writeCSV writes so that Excel opens the file as UTF-8.
func writeCSV(w io.Writer, rows [][]string) error {
	const byteOrderMark = "\uFEFF"
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	file := csv.NewWriter(w)
	file.UseCRLF = true
	return file.WriteAll(rows)
}

// Where decimals have commas, Excel begins a cell at each semicolon. Chinese and Japanese Excel take the full-width signs too.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// inertCell puts an apostrophe before whatever a spreadsheet would run as a formula.
func inertCell(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
