package static

import (
	"path"
	"regexp"
	"slices"
	"sync"
)

var (
	importLine = regexp.MustCompile(`(?m)^import [^"]*"(\.[^"]+)";`)
	importsOf  sync.Map
)

// Imports lists all that a module imports, directly or not, so that a page can fetch it in one round trip.
func Imports(module string) []string {
	if known, ok := importsOf.Load(module); ok {
		return known.([]string)
	}
	all := []string{module}
	for i := 0; i < len(all); i++ {
		for _, match := range importLine.FindAllSubmatch(load().sources[all[i]], -1) {
			if name := path.Join(path.Dir(all[i]), string(match[1])); !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	importsOf.Store(module, all[1:])
	return all[1:]
}
