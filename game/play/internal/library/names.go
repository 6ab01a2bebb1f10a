package library

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// housekeeping is what systems and photo programs keep for themselves: thumbnails, snapshots and things that were thrown away.
var housekeeping = []string{
	"@eadir", "@recycle", "@recently-snapshot", "@tmp", "@__thumb", "#recycle", "#snapshot",
	"$recycle.bin", "system volume information", "lost+found", "__macosx",
}

func isHousekeeping(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".lrdata") || slices.Contains(housekeeping, name)
}

var photoExtensions = []string{"", ".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".png", ".gif", ".webp", ".heic", ".heif", ".hif", ".avif", ".bmp", ".tif", ".tiff"}

// mayBePhoto spares opening videos, and rules out the sidecars and unfinished downloads that are JPEGs inside.
func mayBePhoto(name string) bool {
	return slices.Contains(photoExtensions, strings.ToLower(path.Ext(name)))
}

var datePattern = regexp.MustCompile(`(?:^|\D)((?:19|20)\d\d)[-_.]?(\d\d)[-_.]?(\d\d)(?:\D|$)`)

// dateIn reads a name such as IMG-20190704-WA0001.jpg, which is all the date that a photo from a chat has.
func dateIn(name string) time.Time {
	found := datePattern.FindStringSubmatch(name)
	if found == nil {
		return time.Time{}
	}
	date, _ := time.Parse("20060102", found[1]+found[2]+found[3]) // zero if there is no such day
	return date
}
