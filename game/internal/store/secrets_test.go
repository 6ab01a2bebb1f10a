package store

import "testing"

func TestTheSitesKeyLastsAsLongAsItsPassword(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		ctx, keys := t.Context(), map[string]bool{}
		for _, hash := range []string{"a", "b", "a", "", "a"} {
			must(t, s.NotePassword(ctx, hash))
			key := got(s.Secret(ctx, SiteKey))
			same(t, keys[key], false)
			keys[key] = true
			must(t, s.NotePassword(ctx, hash))
			same(t, got(s.Secret(ctx, SiteKey)), key)
		}
	})
}
