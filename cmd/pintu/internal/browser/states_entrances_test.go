package browser

import "pintu/cmd/pintu/internal/harness"

// behindPassword visits a site of its own, since a password would stand in the way of every other state.
func behindPassword(path string) func(*tab) {
	return func(b *tab) {
		b.visit(harness.StartServer(b.t, "-password", "open sesame").URL + path)
		b.waitFor("#unlock")
	}
}

// entranceStates are what stands between a visitor and a puzzle.
func entranceStates() []state {
	return []state{
		{"home-locked", behindPassword("/")},
		{"password", behindPassword("/gifts/new")},
		{"join-mistyped", func(b *tab) {
			b.visit("/join")
			b.fill("[name=code]", "ABC")
			b.loading(func() { b.click("#code-form button") })
			b.waitFor("[role=alert]")
		}},
	}
}
