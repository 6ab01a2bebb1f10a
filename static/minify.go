package static

import (
	"bytes"
	"path"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// No syntax is brought in that the oldest browsers lack.
var minifiers = map[string]minify.Minifier{".js": &js.Minifier{Version: 2020}, ".css": &css.Minifier{Version: 3}}

// minified gives the source itself with an error, and for a file of another kind.
func minified(name string, source []byte) ([]byte, error) {
	minifier := minifiers[path.Ext(name)]
	if minifier == nil || strings.HasPrefix(name, "js/vendor/") {
		return source, nil
	}
	var small bytes.Buffer
	// The minifier writes in its input.
	if err := minifier.Minify(minify.New(), &small, bytes.NewReader(bytes.Clone(source)), nil); err != nil {
		return source, err
	}
	return small.Bytes(), nil
}
