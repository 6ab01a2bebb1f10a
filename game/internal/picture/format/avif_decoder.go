package format

import (
	"bytes"
	"compress/gzip"
	"context"
	"image"
	"io"
	"math"
	"sync"
	_ "unsafe" // for linkname

	_ "github.com/gen2brain/avif" // for libavif
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

// libavif is the module's decoder, as gzipped WebAssembly. It is run from here because the module's own Decode takes no options:
// its memory has no limit and grows by copying, to three times the need, and it can be neither stopped nor interrupted.
//
//go:linkname libavif github.com/gen2brain/avif.decodeWasm
var libavif []byte

// compileAVIF returns a function that starts a fresh decoder.
var compileAVIF = sync.OnceValues(func() (func(context.Context) (api.Module, error), error) {
	zipped, err := gzip.NewReader(bytes.NewReader(libavif))
	if err != nil {
		return nil, err
	}
	code, err := io.ReadAll(zipped)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	runtime := wazero.NewRuntime(ctx)
	wasi_snapshot_preview1.MustInstantiate(ctx, runtime)
	compiled, err := runtime.CompileModule(experimental.WithFunctionListenerFactory(ctx, experimental.FunctionListenerFactoryFunc(interruptions)), code)
	return func(ctx context.Context) (api.Module, error) {
		return runtime.InstantiateModule(ctx, compiled, wazero.NewModuleConfig().WithName(""))
	}, err
})

// interruptions brings the decoder back into Go as it goes. Until it comes back, a garbage collection holds up the whole server.
// Doing so in every loop, as wazero offers, triples the time. The functions have no names,
// but those with the most parameters run once for each block of pixels.
func interruptions(function api.FunctionDefinition) experimental.FunctionListener {
	if len(function.ParamTypes()) < 17 {
		return nil
	}
	return experimental.FunctionListenerFunc(func(ctx context.Context, _ api.Module, _ api.FunctionDefinition, _ []uint64, _ experimental.StackIterator) {
		if err := ctx.Err(); err != nil {
			panic(err) // wazero makes it the call's error
		}
	})
}

// decodeAVIF gives the decoder so many bytes of memory and no more.
func decodeAVIF(ctx context.Context, file string, limit int64) (image.Image, error) {
	start, err := compileAVIF()
	if err != nil {
		return nil, err
	}
	room, release, err := reserve(int(min(limit, math.MaxInt32)))
	if err != nil {
		return nil, err
	}
	defer release()
	module, err := start(experimental.WithMemoryAllocator(ctx, fixedMemory(room)))
	if err != nil {
		return nil, err
	}
	defer module.Close(ctx)
	return (&avifDecoder{ctx: ctx, module: module}).decode(file)
}

// A fixedMemory grows in place.
type fixedMemory []byte

func (m fixedMemory) Allocate(_, _ uint64) experimental.LinearMemory { return m }
func (fixedMemory) Free()                                            {}

func (m fixedMemory) Reallocate(size uint64) []byte {
	if size > uint64(len(m)) {
		return nil
	}
	return m[:size]
}

// An avifDecoder calls the module's lib/decode.c, and remembers its first error.
type avifDecoder struct {
	ctx    context.Context
	module api.Module
	err    error
}

// call takes zero for a failure, as both malloc and decode mean it.
func (d *avifDecoder) call(name string, args ...uint64) uint64 {
	if d.err != nil {
		return 0
	}
	results, err := d.module.ExportedFunction(name).Call(d.ctx, args...)
	if err != nil || results[0] == 0 {
		d.err = errDamaged
		return 0
	}
	return results[0]
}

func (d *avifDecoder) decode(file string) (image.Image, error) {
	memory, length := d.module.Memory(), uint64(len(file))
	in, answers := d.call("malloc", length), d.call("malloc", 24)
	width, height, depth, count, duration := answers, answers+4, answers+8, answers+12, answers+16
	read := func(at uint64) int {
		number, _ := memory.ReadUint32Le(uint32(at))
		return int(number)
	}
	memory.WriteString(uint32(in), file)
	const headerOnly, pixels, firstFrame = 1, 0, 0
	if d.call("decode", in, length, headerOnly, firstFrame, width, height, depth, count, 0, 0); d.err != nil {
		return nil, d.err
	}

	bounds, sampleBytes := image.Rect(0, 0, read(width), read(height)), (read(depth)+7)/8
	size := uint64(area(bounds.Size())) * uint64(4*sampleBytes)
	out := d.call("malloc", min(size, math.MaxInt32))
	// The decoder reports success for damaged pixels too, but then leaves the duration unwritten.
	const unwritten = math.MaxUint64
	memory.WriteUint64Le(uint32(duration), unwritten)
	d.call("decode", in, length, pixels, firstFrame, width, height, depth, count, duration, out)
	samples, ok := memory.Read(uint32(out), uint32(size))
	if written, _ := memory.ReadUint64Le(uint32(duration)); d.err != nil || !ok || written == unwritten {
		return nil, errDamaged
	}
	img := image.NewRGBA(bounds)
	for i := range img.Pix {
		img.Pix[i] = samples[(i+1)*sampleBytes-1] // the high byte comes last
	}
	return img, nil
}
