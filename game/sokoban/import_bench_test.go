package sokoban

import (
	"strings"
	"testing"
)

// BenchmarkImportAtTheLimits unfolds 15 kB to nearly the most cells and steps that a file may have.
func BenchmarkImportAtTheLimits(b *testing.B) {
	file := []byte(strings.Repeat(vastLevel, 300) + strings.Repeat("5#|#-@$.#|5#\nSolution: 99999(lr)R\n\n", 149))
	for b.Loop() {
		if _, err := (Mode{}).Import(file); err != nil {
			b.Fatal(err)
		}
	}
}
