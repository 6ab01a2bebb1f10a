// Package load measures the whole program under load. See docs/benchmarks.md.
// Its benchmarks time themselves: run them with -benchtime 1x.
package load

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestMain(m *testing.M) {
	harness.RunTests(m)
}
