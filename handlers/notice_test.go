package handlers_test

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"testing"

	"pintu/game"
)

func TestTheNoticeCookieOnlyChoosesAmongOurMessages(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	path := v.easyGame()
	shown := func(notice game.Text) string {
		data, err := json.Marshal(notice)
		must(t, err)
		return v.with("Cookie", "pintu-notice="+base64.RawURLEncoding.EncodeToString(data)).get(path).ok().Find("[data-notice]").Text()
	}
	const ours = "Par: %s, which is optimal."
	wide, deep := game.Text{Format: "%999999[1]d", Args: []any{1}}, game.Say("%d moves", 1)
	for range 100 {
		deep = game.Say(ours, deep)
	}
	for _, notice := range []game.Text{
		wide, deep, game.Say(ours, wide), game.Say("Ring this number"), game.Say(ours), game.Say(ours, 1), game.Say(ours, "a", "b"),
		game.Say(strings.Repeat("%[1]s", 20), "a"),
	} {
		equal(t, "length of the notice for "+notice.Format, len(shown(notice)), 0)
	}
	equal(t, "notice", shown(game.Say(ours, game.Say("%d moves", 2))), "Par: 2 moves, which is optimal.")
	equal(t, "notice", shown(game.Say(ours, "%9999d")), "Par: %9999d, which is optimal.")
}
