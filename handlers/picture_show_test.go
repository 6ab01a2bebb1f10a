package handlers_test

import (
	"net/http"
	"testing"
)

func TestABrowserAsksWhetherAnUploadIsStillThere(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, size := range []string{"", "/thumb"} {
		picture := v.newPicture()
		sent := v.get(picture + size).ok()
		equal(t, "caching", sent.header.Get("Cache-Control"), "private, no-cache")
		holder := v.with("If-None-Match", sent.header.Get("Etag"))
		holder.get(picture + size).want(http.StatusNotModified)
		equal(t, "clearing", v.post(picture+"/delete").header.Get("Clear-Site-Data"), `"cache"`)
		holder.get(picture + size).want(http.StatusNotFound)
		equal(t, "the gallery's caching", v.get("/pictures/reef"+size).header.Get("Cache-Control"), "private, max-age=604800, immutable")
	}
	preview := v.get(v.link(v.newGame("swap"), "watch") + "/preview").ok()
	equal(t, "a preview's caching", preview.header.Get("Cache-Control"), "private, no-store")
}
