//go:build noheic

package picture

import (
	"strings"
	"testing"

	"pintu/game/internal/picture/sample"
)

func TestHEICIsExplainedWithoutItsDecoder(t *testing.T) {
	if err := importError(t, sample.File("plain.heic")); err == nil || !strings.Contains(err.Error(), "cannot open HEIC") {
		t.Errorf("got %v", err)
	}
}
