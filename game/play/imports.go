package play

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"pintu/game"
	"pintu/game/internal/store"
)

// An Import is a level file, or pasted text, to keep.
type Import struct {
	Player string
	// FileName is the title of a collection that has none.
	FileName string
	File     []byte
	// Encoding is a WHATWG label. Without one, it is detected.
	Encoding string
	// Pasted text in which no level can be played is refused with [ErrSlip].
	Pasted bool
}

// ErrSlip refuses pasted levels that are better mended than kept.
var ErrSlip = game.Refuse(game.Invalid, "None of these levels can be played.")

// A levelReader is a [game.Collector] that can be stopped, and told an encoding.
type levelReader interface {
	ImportAs(ctx context.Context, file []byte, encoding string) (collection game.Collection, readAs string, err error)
}

// importing has the process read one file at a time, since one may unfold to 50 MB and keep a core busy.
var importing = semaphore.NewWeighted(1)

// longestImport includes the wait for a turn.
const longestImport = 30 * time.Second

// readLevels gives keep a file's levels, while it is that file's turn.
func readLevels(ctx context.Context, file []byte, encoding string, keep func(c game.Collection, readAs string) error) error {
	limited, cancel := context.WithTimeout(ctx, longestImport)
	defer cancel()
	late := func(err error) error {
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			return game.Refuse(game.Busy, "Pintu is busy reading other level files. Send yours again in a moment.")
		}
		return err
	}
	if err := importing.Acquire(limited, 1); err != nil {
		return late(err)
	}
	defer importing.Release(1)
	_, levels := collector()
	collection, readAs, err := levels.(levelReader).ImportAs(limited, file, strings.TrimSpace(encoding))
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return late(err)
	}
	return keep(collection, readAs)
}

// Import keeps a collection and returns its id.
func (s *Service) Import(ctx context.Context, in Import) (string, error) {
	id := NewID()
	err := readLevels(ctx, in.File, in.Encoding, func(c game.Collection, readAs string) error {
		if in.Pasted && !slices.ContainsFunc(c.Levels, func(l game.Level) bool { return l.Fault.IsZero() }) {
			return ErrSlip
		}
		c.ID, c.Title = id, cmp.Or(c.Title, game.Excerpt(oneLine(strings.TrimSuffix(in.FileName, path.Ext(in.FileName)))))
		// A commit that a hang-up interrupts may count and yet report failure, and a repeat would then import twice.
		return s.store.SaveImport(context.WithoutCancel(ctx), in.Player, c, store.Original{Encoding: readAs, File: in.File})
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

// Reread changes the names in a collection whose file was not Unicode. Its id, its levels' numbers and all records stay.
// The encoding is as in an [Import].
func (s *Service) Reread(ctx context.Context, at Shelving, encoding string) error {
	shelf, err := s.findShelf(ctx, at.Player, at.Collection)
	if err != nil {
		return err
	}
	if !shelf.Mine {
		return game.Refuse(game.Denied, "Only the player who added a collection can change its encoding.")
	}
	file, err := s.store.OriginalFile(ctx, shelf.ID)
	if err != nil {
		return orMissing(err, game.Refuse(game.Conflict, "This collection’s file was not kept. Add it again, and choose its encoding then."))
	}
	return readLevels(ctx, file, encoding, func(c game.Collection, readAs string) error {
		before, err := s.store.Levels(ctx, shelf.ID)
		if err != nil {
			return err
		}
		sameBoard := func(was, is game.Level) bool {
			return !was.Fault.IsZero() || is.Fault.IsZero() && was.Board == is.Board
		}
		if !slices.EqualFunc(before, c.Levels, sameBoard) {
			return game.Refuse(game.Invalid, "That encoding would change the boards, so nothing was changed. To use it, add the file again and choose it then.")
		}
		c.ID, c.Title = shelf.ID, cmp.Or(c.Title, shelf.Title)
		// Only a file that is sound Unicode after all has no name for its encoding.
		readAs = cmp.Or(readAs, strings.ToLower(strings.TrimSpace(encoding)), "utf-8")
		return orMissing(s.store.RewriteCollection(ctx, at.Player, c, readAs), errNoCollection)
	})
}
