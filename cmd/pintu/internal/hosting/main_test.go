// Package hosting tests the program as an operator runs it: behind proxies, through crashes, and from backups.
package hosting

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestMain(m *testing.M) {
	harness.RunTests(m)
}
