// Package static holds the stylesheet, scripts and pictures, embedded in the binary.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed css js icons
var sources embed.FS

//go:embed gallery
var gallery embed.FS

// Gallery holds the built-in pictures.
func Gallery() fs.FS {
	files, err := fs.Sub(gallery, "gallery")
	if err != nil {
		panic(err)
	}
	return files
}

// A File is ready to be served.
type File struct {
	Type string
	Data []byte
	// Gzip gives nil for a format that is compressed already.
	Gzip func() []byte
}

// Stylesheet is every numbered file of the css folder, joined in order. The others serve single screens.
const Stylesheet = "css/pintu.css"

// The system's table of types varies, and on Windows can be wrong for scripts.
var types = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg",
}

type index struct {
	sources map[string][]byte
	// files are minified when they are first asked for, so that the server starts at once.
	files map[string]func() File
	// hashes are by top folder rather than by file, so that modules can import each other by relative paths.
	hashes map[string]string
}

var load = sync.OnceValue(func() index {
	all := index{sources: map[string][]byte{}, files: map[string]func() File{}, hashes: map[string]string{}}
	sums := map[string][]byte{}
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := sources.ReadFile(name)
		sum := sha256.Sum256(append(append(sums[folder(name)], name...), data...))
		sums[folder(name)] = sum[:]
		if isPart, _ := path.Match("css/[0-9]*", name); isPart {
			name = Stylesheet
		}
		all.sources[name] = append(all.sources[name], data...)
		return err
	})
	if err != nil {
		panic(err)
	}
	for name, source := range all.sources {
		all.files[name] = sync.OnceValue(func() File { return prepare(name, source) })
		all.hashes[folder(name)] = hex.EncodeToString(sums[folder(name)][:6])
	}
	return all
})

func prepare(name string, source []byte) File {
	kind := types[path.Ext(name)]
	data, _ := minified(name, source) // the source serves as well, and a test tries every file
	return File{Type: kind, Data: data, Gzip: sync.OnceValue(func() []byte { return compress(kind, data) })}
}

func folder(name string) string {
	top, _, _ := strings.Cut(name, "/")
	return top
}

func compress(kind string, data []byte) []byte {
	if kind == "image/png" || kind == "image/jpeg" {
		return nil
	}
	var packed bytes.Buffer
	// Neither the level nor a buffer can fail.
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return packed.Bytes()
}

// Path gives a file's address, which changes whenever its content does.
func Path(name string) string { return "/static/" + Hash(name) + "/" + name }

// Hash is the part of a file's address that names its content.
func Hash(name string) string { return load().hashes[folder(name)] }

// Find looks a file up by its name, such as js/site.js.
func Find(name string) (File, bool) {
	file, ok := load().files[name]
	if !ok {
		return File{}, false
	}
	return file(), true
}
