package library

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"pintu/game/internal/picture"
)

// IDPrefix begins every photo's id.
const IDPrefix = "lib-"

// A stamp tells one state of a file from another.
type stamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// A file has been looked into. Its photo is nil if it is none.
type file struct {
	stamp stamp
	photo *Photo
	// round is the last scan that saw it.
	round int
}

// A scanner remembers the files, so that only new and changed ones are opened.
type scanner struct {
	*Library
	log    *slog.Logger
	secret []byte
	files  map[string]*file
	round  int

	root    *os.Root
	skipped int
	// unread lists the folders that are there and could not be read, each with a slash at its end.
	unread  []string
	changed bool
	// showAt is when a long scan next shows what it has found.
	showAt time.Time
	logged [2]int
}

func (s *scanner) scan(ctx context.Context) {
	s.round, s.skipped, s.unread, s.showAt = s.round+1, 0, nil, time.Now().Add(time.Second)
	err := s.walkAll(ctx)
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		if was := *s.Index(); !was.Away {
			s.log.Warn("cannot read the library; its photos are kept until it is back", "folder", s.folder, "error", err)
			was.Away, was.Ready = true, true
			s.index.Store(&was)
		}
		return
	}
	for name, f := range s.files {
		if f.round != s.round && !slices.ContainsFunc(s.unread, func(folder string) bool { return strings.HasPrefix(name, folder) }) {
			delete(s.files, name)
			s.changed = true
		}
	}
	if was := s.Index(); s.changed || was.Away || !was.Ready {
		s.show(true)
	}
	if counts := [2]int{s.Index().Album("").Count, s.skipped}; counts != s.logged || s.round == 1 {
		s.logged = counts
		s.log.Info("scanned the library", "photos", counts[0], "skipped", counts[1])
	}
}

func (s *scanner) walkAll(ctx context.Context) (err error) {
	if s.root, err = os.OpenRoot(s.folder); err != nil {
		return err
	}
	defer s.root.Close()
	entries, err := s.walk(ctx, ".")
	if err == nil && entries == 0 && len(s.files) > 0 {
		return errors.New("it is empty, as a mount point is without its disk")
	}
	return err
}

func (s *scanner) walk(ctx context.Context, folder string) (count int, err error) {
	// The slash keeps a pipe that has taken the folder's place from being opened.
	dir, err := s.root.Open(folder + "/")
	if err != nil {
		return 0, err
	}
	defer dir.Close()
	for ctx.Err() == nil {
		entries, err := dir.ReadDir(500)
		for _, entry := range entries {
			s.visit(ctx, path.Join(folder, entry.Name()), entry)
		}
		if count += len(entries); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return count, err
		}
	}
	return count, nil
}

func (s *scanner) visit(ctx context.Context, name string, entry fs.DirEntry) {
	switch {
	case ctx.Err() != nil:
	case isHousekeeping(entry.Name()):
		s.skipped++
	case entry.IsDir():
		if _, err := s.walk(ctx, name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			s.unread, s.skipped = append(s.unread, name+"/"), s.skipped+1
		}
	case !mayBePhoto(name) || !s.visitFile(name, entry):
		s.skipped++
	}
	if now := time.Now(); s.changed && now.After(s.showAt) {
		s.show(s.Index().Ready)
		s.showAt = time.Now().Add(time.Second + 10*time.Since(now))
	}
}

// visitFile reports whether it is a photo.
func (s *scanner) visitFile(name string, entry fs.DirEntry) bool {
	info, err := entry.Info()
	if entry.Type()&fs.ModeSymlink != 0 {
		info, err = s.root.Stat(name)
	}
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	f := s.files[name]
	if f == nil || f.stamp != stampOf(info) {
		// One that cannot be read is not remembered, and so is tried again.
		if f, err = s.inspect(name, stampOf(info)); err != nil {
			return false
		}
		s.files[name], s.changed = f, true
	}
	if f.round = s.round; f.photo != nil {
		if _, isBroken := s.broken.LoadAndDelete(f.photo.ID); isBroken {
			f.photo, s.changed = nil, true
		}
	}
	return f.photo != nil
}

func (s *scanner) inspect(name string, at stamp) (*file, error) {
	f := &file{stamp: at}
	return f, read(s.root, name, at, func(content *io.SectionReader) error {
		taken, ok := picture.Glance(content)
		if !ok {
			return nil
		}
		if taken.IsZero() {
			taken = dateIn(path.Base(name))
		}
		id := hmac.New(sha256.New, s.secret)
		// Whole seconds, which most ways of copying a folder keep.
		fmt.Fprintf(id, "%q %d %d", name, at.size, at.modified/int64(time.Second))
		f.photo = &Photo{ID: IDPrefix + hex.EncodeToString(id.Sum(nil)[:17]), Path: name, Taken: taken, stamp: at}
		return nil
	})
}

func (s *scanner) show(ready bool) {
	var photos []*Photo
	for _, f := range s.files {
		if f.photo != nil {
			photos = append(photos, f.photo)
		}
	}
	index := newIndex(photos)
	index.Ready, s.changed = ready, false
	s.index.Store(index)
}
