// Package load measures the whole program under load. See docs/benchmarks.md.
package load

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestMain(m *testing.M) {
	harness.RunTests(m)
}
