package store

import "github.com/klauspost/compress/zstd"

// The window is wider than any board or solution, so whatever a file repeats by counts and groups is stored once.
// Both constructors fail only for a bad option.
var (
	compressor, _   = zstd.NewWriter(nil, zstd.WithWindowSize(1<<20), zstd.WithEncoderConcurrency(2), zstd.WithLowerEncoderMem(true))
	decompressor, _ = zstd.NewReader(nil)
)

func compress(data []byte) []byte { return compressor.EncodeAll(data, nil) }

func decompress(data []byte) ([]byte, error) { return decompressor.DecodeAll(data, nil) }
