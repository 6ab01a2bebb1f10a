package views

import (
	"bytes"
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"strconv"
	"strings"

	"github.com/a-h/templ"
)

// livePart holds one element, within one that live.js keeps current. Where the page has it already, only its name is sent.
func livePart() templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		part, children := templ.GetBuffer(), templ.GetChildren(ctx)
		defer templ.ReleaseBuffer(part)
		if err := children.Render(templ.ClearChildren(ctx), part); err != nil {
			return err
		}
		// The same on every server, and long enough for a page's few dozen.
		sum := fnv.New64a()
		sum.Write(part.Bytes())
		name := strconv.FormatUint(sum.Sum64()>>24|1<<40, 36)
		if strings.Contains(SiteOf(ctx).Held, name) {
			_, err := fmt.Fprintf(w, "<!--%s-->", name)
			return err
		}
		html := part.Bytes()
		tagEnd := bytes.IndexAny(html, " >")
		_, err := fmt.Fprintf(w, `%s data-part="%s"%s`, html[:tagEnd], name, html[tagEnd:])
		return err
	})
}
