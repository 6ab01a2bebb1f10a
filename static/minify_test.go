package static

import (
	"path"
	"slices"
	"strings"
	"testing"
)

func TestEveryScriptAndStylesheetIsSentMinified(t *testing.T) {
	for name, source := range load().sources {
		if kind := path.Ext(name); kind != ".js" && kind != ".css" || strings.HasPrefix(name, "js/vendor/") {
			continue
		}
		if _, err := minified(name, source); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if file, _ := Find(name); len(file.Data) >= len(source) {
			t.Errorf("%s is sent in %d bytes, and its source has %d", name, len(file.Data), len(source))
		}
	}
}

func TestImportsFollowModulesButNotWhatIsLoadedOnDemand(t *testing.T) {
	imports := Imports("js/upload.js")
	if !slices.Contains(imports, "js/pictures/shrink.js") || slices.Contains(imports, "js/pictures/large.js") {
		t.Errorf("upload.js imports %v", imports)
	}
}
