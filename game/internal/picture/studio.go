// Package picture turns whatever file a person brings into one clean picture:
// upright, in sRGB, of a modest size and with no metadata. It also crops stored
// pictures, scrambles them for previews, and finds the tiles that look alike.
package picture

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/semaphore"

	"pintu/game/internal/picture/format"
)

const (
	// memoryBudget is shared by the uploads being decoded. One that needs more runs alone.
	memoryBudget  = 512 << 20
	memoryCeiling = format.MemoryCeiling
	// workingMemory covers scaling, turning and encoding at the stored size.
	workingMemory = 40 << 20
	// sweepAbove is the need after which memory is handed back at once.
	sweepAbove = 96 << 20
)

// A Studio does the work on pictures, a bounded amount at a time. It is safe for concurrent use.
type Studio struct {
	// Work on stored pictures is brief and has a lane of its own,
	// so that dealing a game never waits behind a queue of uploads.
	uploads, stored lane
	thumbs          *semaphore.Weighted
}

// NewStudio returns a studio whose uploads leave one core free.
func NewStudio() *Studio {
	cores := int64(runtime.GOMAXPROCS(0))
	return &Studio{
		uploads: newLane(max(cores-1, 1), memoryBudget),
		stored:  newLane(max(cores/4, 1), memoryBudget/4),
		thumbs:  semaphore.NewWeighted(max(cores-1, 1)),
	}
}

// A lane admits work in order of arrival, as cores and memory allow.
type lane struct {
	cores, memory *semaphore.Weighted
	budget        int64
	// enlarges is set where work also makes a large copy.
	enlarges bool
}

func (l lane) enlarging() lane {
	l.enlarges = true
	return l
}

func newLane(cores, budget int64) lane {
	return lane{cores: semaphore.NewWeighted(cores), memory: semaphore.NewWeighted(budget), budget: budget}
}

func (l lane) run(ctx context.Context, need int64, work func() error) error {
	if err := l.cores.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("wait for a core: %w", err)
	}
	defer l.cores.Release(1)
	share := min(need, l.budget)
	if err := l.memory.Acquire(ctx, share); err != nil {
		return fmt.Errorf("wait for memory: %w", err)
	}
	defer l.memory.Release(share)
	if need > sweepAbove {
		// Left to itself, the collector would let the next picture pile on top of this one.
		defer debug.FreeOSMemory()
	}
	return work()
}
