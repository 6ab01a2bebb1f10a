package views

import "context"

// A jigsaw's start is too large to send for the sake of a restart.
func (jigsawView) facts(scene) any { return nil }

func (jigsawView) tallies(ctx context.Context, s scene, n int) map[string]string {
	return map[string]string{"placed": tr(ctx, "%d of %d placed", n, pieceCount(s)), "share": "{digits}/" + itoa(pieceCount(s))}
}

func (jigsawView) isGentle(s scene) bool { return jigsawOf(s).Gentle() }

func (jigsawView) refers() {}

func (v jigsawView) ruleFor(ctx context.Context, first scene) string {
	if jigsawOf(first).Turns() {
		return tr(ctx, "Tap a piece to turn it, and drag it to its place.")
	}
	return v.rule(ctx)
}
