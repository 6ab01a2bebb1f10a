// Package browser tests the whole program in real browsers.
package browser

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestMain(m *testing.M) {
	defer closeChromium()
	harness.RunTests(m)
}
