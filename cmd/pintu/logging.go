package main

import (
	"io"
	"log/slog"
	"regexp"
)

func newLogger(w io.Writer, level slog.Level, asJSON bool) *slog.Logger {
	options := &slog.HandlerOptions{Level: level, ReplaceAttr: hideIDs}
	if asJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// anyID matches what play.NewID makes.
var anyID = regexp.MustCompile(`\b[a-z2-7]{26}\b`)

// hideIDs is a second guard. Pintu logs no id itself, but a library's error or a panic may quote one.
func hideIDs(_ []string, attr slog.Attr) slog.Attr {
	if kind := attr.Value.Kind(); kind == slog.KindString || kind == slog.KindAny {
		if text := attr.Value.String(); anyID.MatchString(text) {
			attr.Value = slog.StringValue(anyID.ReplaceAllString(text, "[id]"))
		}
	}
	return attr
}
