package handlers_test

import "testing"

func TestAHintWithoutScriptsLeavesTheSwitchesAsTheyWere(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newJigsaw(12)
	var fields []string
	for _, input := range v.get(game + "?show=edges&show=wine").ok().Find("form[action$='/hint'] input").EachIter() {
		fields = append(fields, input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	page := v.post(game+"/hint", fields...).follow()
	if page.Find("[data-hint], #show-edges[checked], #show-wine[checked]").Length() != 3 {
		t.Errorf("after the hint, the table shows %q", page.Find("#table").AttrOr("data-shown", ""))
	}
}
