package store

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"time"
)

// The appender commits all waiting appends together, since a commit costs far more than a row.
type appender struct {
	engine            engine
	proof             *proof
	jobs              chan *appendJob
	stopping, stopped chan struct{}
	abandon           context.CancelFunc
}

func startAppender(e engine, p *proof) *appender {
	ctx, abandon := context.WithCancel(context.Background())
	a := &appender{engine: e, proof: p, jobs: make(chan *appendJob), stopping: make(chan struct{}), stopped: make(chan struct{}), abandon: abandon}
	go a.run(ctx)
	return a
}

// stop lets the commit under way finish, unless the database hangs.
func (a *appender) stop() {
	const grace = 500 * time.Millisecond
	close(a.stopping)
	time.AfterFunc(grace, a.abandon)
	<-a.stopped
}

func (a *appender) submit(job *appendJob) error {
	select {
	case a.jobs <- job:
		return <-job.done
	case <-a.stopping:
		return errUnavailable
	}
}

func (a *appender) run(ctx context.Context) {
	defer close(a.stopped)
	for {
		select {
		case <-a.stopping:
			return
		case first := <-a.jobs:
			a.commit(ctx, gather(first, a.jobs))
		}
	}
}

// gather lets requests that are ready to run go first, for as long as that brings more jobs.
// On an idle server it waits for nothing, and on a busy one it saves most commits.
func gather[Job any](first Job, jobs <-chan Job) []Job {
	const most = 256
	batch := []Job{first}
	for yielded := false; len(batch) < most; {
		select {
		case job := <-jobs:
			batch, yielded = append(batch, job), false
		default:
			if yielded {
				return batch
			}
			runtime.Gosched()
			yielded = true
		}
	}
	return batch
}

func (a *appender) commit(ctx context.Context, batch []*appendJob) {
	// Servers that lock rows in the same order do not deadlock.
	slices.SortStableFunc(batch, func(x, y *appendJob) int { return strings.Compare(x.game.ID, y.game.ID) })
	err := failure(retrying(func() error { return a.engine.appendAll(ctx, batch) }))
	a.proof.doubt(err)
	for _, job := range batch {
		if err == nil && job.stale {
			job.done <- ErrStale
		} else {
			job.done <- err
		}
	}
}
