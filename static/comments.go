package static

import (
	"bytes"
	"path"
	"regexp"
	"strings"
)

// Our sources have line comments only on lines of their own, and no string that holds the start of a block.
var comment = regexp.MustCompile(`(?m)^ *//.*|(?s:/\*[* ].*?\*/)`)

// withoutComments takes a third off the weight of a script. Lines keep their numbers.
func withoutComments(name string, source []byte) []byte {
	if kind := path.Ext(name); kind != ".js" && kind != ".css" || strings.HasPrefix(name, "js/vendor/") {
		return source
	}
	return comment.ReplaceAllFunc(source, func(found []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(found, []byte("\n")))
	})
}
