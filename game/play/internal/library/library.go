// Package library keeps an index of a folder of photos. It never writes there, and follows no link out of it.
package library

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// A Library is safe for concurrent use.
type Library struct {
	folder string
	index  atomic.Pointer[Index]
	// broken holds the ids of photos that looked sound and would not open.
	broken sync.Map
	// wanted takes a request for a scan while none is under way, and closes it when that is done.
	wanted chan chan struct{}
	pace   atomic.Pointer[pace]
}

// A pace is when the last scan ended, and how long it took.
type pace struct {
	ended time.Time
	took  time.Duration
}

// New makes a library, which is empty until it is [Library.Run].
func New(folder string) *Library {
	l := &Library{folder: folder, wanted: make(chan chan struct{})}
	l.index.Store(newIndex(nil))
	return l
}

// Run scans at once, now and then, and whenever someone looks. Ids are made with the secret.
// It returns when ctx ends, even if a dead network share has a scan stuck.
func (l *Library) Run(ctx context.Context, secret string, log *slog.Logger) {
	const unasked = 15 * time.Minute
	go func() {
		s := &scanner{Library: l, log: log, secret: []byte(secret), files: map[string]*file{}}
		for done := make(chan struct{}); ctx.Err() == nil; {
			began := time.Now()
			s.scan(ctx)
			l.pace.Store(&pace{time.Now(), time.Since(began)})
			close(done)
			select {
			case <-ctx.Done():
			case done = <-l.wanted:
			case <-time.After(unasked):
				done = make(chan struct{})
			}
		}
	}()
	<-ctx.Done()
}

// Index is the latest that is known.
func (l *Library) Index() *Index { return l.index.Load() }

// Look is [Library.Index] for someone who browses. It has the folder scanned again, and waits for that if it is quick.
func (l *Library) Look() *Index {
	const brief, longestRest = 40 * time.Millisecond, time.Minute
	last := l.pace.Load()
	// Scanning takes a tenth of the time at most, however many look.
	if last == nil || time.Since(last.ended) < min(10*last.took, longestRest) {
		return l.Index()
	}
	done := make(chan struct{})
	select {
	case l.wanted <- done:
		if last.took < brief {
			select {
			case <-done:
			case <-time.After(brief):
			}
		}
	default:
	}
	return l.Index()
}

// Why a photo of the index cannot be read.
var (
	ErrGone = errors.New("the photo has been removed or changed")
	ErrAway = errors.New("the folder cannot be read")
)

// Read lends a photo's file, if that is as it was when it was scanned.
func (l *Library) Read(p *Photo, use func(*io.SectionReader) error) error {
	// The folder is opened anew each time, so that a disk can be unmounted and come back.
	root, err := os.OpenRoot(l.folder)
	if err != nil {
		return ErrAway
	}
	defer root.Close()
	err = read(root, p.Path, p.stamp, use)
	if errors.Is(err, ErrGone) && l.Look().Away {
		return ErrAway
	}
	return err
}

// Reject takes a photo that would not open out of the index, at the next scan and until its file changes.
func (l *Library) Reject(p *Photo) { l.broken.Store(p.ID, true) }

// read fails with [ErrAway] if the disk does, whatever use made of that.
func read(root *os.Root, path string, want stamp, use func(*io.SectionReader) error) error {
	// Opening a pipe that has taken the photo's place would otherwise wait for ever.
	f, err := root.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if _, isSystems := errors.AsType[syscall.Errno](err); isSystems && !errors.Is(err, fs.ErrNotExist) {
		return ErrAway
	} else if err != nil {
		return ErrGone
	}
	defer f.Close()
	isSame := func() bool {
		info, err := f.Stat()
		return err == nil && info.Mode().IsRegular() && stampOf(info) == want
	}
	if !isSame() {
		return ErrGone
	}
	disk := &watched{File: f}
	switch err := use(io.NewSectionReader(disk, 0, want.size)); {
	case disk.failed:
		return ErrAway
	case !isSame():
		return ErrGone
	default:
		return err
	}
}

type watched struct {
	*os.File
	failed bool
}

func (w *watched) ReadAt(into []byte, offset int64) (int, error) {
	n, err := w.File.ReadAt(into, offset)
	w.failed = w.failed || err != nil && !errors.Is(err, io.EOF)
	return n, err
}
