package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"pintu/game/internal/picture/format"
	"pintu/game/internal/picture/sample"
)

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func padded(file []byte, size int) io.Reader {
	return io.LimitReader(io.MultiReader(bytes.NewReader(file), zeros{}), int64(size))
}

func TestTheLimitOnBytesIsExact(t *testing.T) {
	file := sample.PNG(quarters)
	if _, err := NewStudio().Import(t.Context(), padded(file, MaxBytes)); err != nil {
		t.Error(err)
	}
	_, err := NewStudio().Import(t.Context(), padded(file, MaxBytes+1))
	if !refusal(t, err, "100 MB") {
		t.Error("not marked as too large")
	}
}

func TestLongUploadsAreJudgedFromTheirStart(t *testing.T) {
	for want, start := range map[string][]byte{"video": sample.Box("ftyp", "mp42"), "megapixels": claimingPNG(50000, 50000, 8)} {
		_, err := NewStudio().Import(t.Context(), io.MultiReader(padded(start, heldInMemory), iotest.ErrReader(errors.New("read too far"))))
		refusal(t, err, want)
	}
}

func TestTheReadersErrorPassesThrough(t *testing.T) {
	for _, size := range []int{100, 2 * heldInMemory} {
		_, err := NewStudio().Import(t.Context(), io.MultiReader(padded(sample.JPEG(quarters), size), iotest.ErrReader(io.ErrUnexpectedEOF)))
		if !errors.Is(err, io.ErrUnexpectedEOF) || errors.As(err, new(*Error)) {
			t.Errorf("after %d bytes: %v", size, err)
		}
	}
}

func TestASlowSenderHoldsUpNobodyAndLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	studio := NewStudio()
	studio.uploads = newLane(1, 1)
	r, w := io.Pipe()
	var slow sync.WaitGroup
	slow.Go(func() {
		if _, err := studio.Import(t.Context(), r); err != nil {
			t.Error(err)
		}
	})
	sample.Must(io.Copy(w, padded(sample.JPEG(quarters), 4*heldInMemory)))
	if left := sample.Must(os.ReadDir(dir)); len(left) > 0 && runtime.GOOS != "windows" {
		t.Errorf("the original can be found as %v", left)
	}
	if _, err := studio.Import(t.Context(), bytes.NewReader(sample.JPEG(quarters))); err != nil {
		t.Error(err)
	}
	w.Close()
	slow.Wait()
}

func TestWorkStaysWithinTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLane(3, 100)
		var (
			mu               sync.Mutex
			running          []int64
			mostJobs, worked int
			all              sync.WaitGroup
		)
		for _, need := range []int64{60, 60, 10, 10, 10, 10, 500, 30, 30, 30} {
			all.Go(func() {
				sample.Must(0, l.run(t.Context(), need, func() error {
					mu.Lock()
					running, worked = append(running, need), worked+1
					mostJobs = max(mostJobs, len(running))
					var total int64
					for _, n := range running {
						total += n
					}
					if total > 100 && len(running) > 1 {
						t.Errorf("running together: %v", running)
					}
					mu.Unlock()
					time.Sleep(time.Second)
					mu.Lock()
					defer mu.Unlock()
					at := slices.Index(running, need)
					running = slices.Delete(running, at, at+1)
					return nil
				}))
			})
			synctest.Wait()
		}
		all.Wait()
		if mostJobs != 3 || worked != 10 {
			t.Errorf("%d jobs ran, at most %d at once", worked, mostJobs)
		}
	})
}

func TestAWaitingUploadBlocksNoGameAndCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		studio := NewStudio()
		studio.uploads = newLane(0, 0)
		ctx, cancel := context.WithCancel(t.Context())
		result := make(chan error)
		go func() {
			_, err := studio.Import(ctx, bytes.NewReader(sample.JPEG(quarters)))
			result <- err
		}()
		synctest.Wait()
		if _, err := studio.Look(t.Context(), sample.JPEG(quarters)); err != nil {
			t.Error(err)
		}
		cancel()
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}

func TestCancellingStopsADecoder(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, file := range [][]byte{sample.JPEG(quarters), sample.PNG(quarters), sample.File("plain.webp"), sample.File("plain.heic")} {
		kind := format.Sniff(file)
		header, err := format.Read(kind, inMemory(file))
		if errors.Is(err, format.ErrNoHEIC) {
			continue
		}
		if _, err := header.Decode(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: the decoder gave %v", kind, err)
		}
		if err := decode(ctx, kind, header, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}

func TestADecodersPanicIsThatUploadsError(t *testing.T) {
	header := &format.Header{Decode: func(context.Context) (image.Image, error) { panic("out of range") }}
	refusal(t, decode(t.Context(), format.GIF, header, nil), "GIF file is damaged")
}
