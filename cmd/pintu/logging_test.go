package main

import (
	"bytes"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"pintu/game/play"
)

func TestAnIDInAnErrorIsNotLogged(t *testing.T) {
	for _, asJSON := range []bool{false, true} {
		var log bytes.Buffer
		id := play.NewID()
		newLogger(&log, slog.LevelInfo, asJSON).Error("lost "+id, "error", errors.New("key (id)=("+id+") exists"))
		if strings.Contains(log.String(), id) || !strings.Contains(log.String(), "key (id)=([id]) exists") {
			t.Errorf("logged %s", &log)
		}
	}
}
