package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"pintu/game/internal/picture/format"
)

// MaxBytes is the largest upload.
const MaxBytes = 100 << 20

// heldInMemory is the most of an upload that stays in memory while it arrives and waits.
const heldInMemory = 256 << 10

// spool reads an upload to its end. Call discard when done with the file.
func spool(ctx context.Context, r io.Reader) (file *io.SectionReader, discard func(), err error) {
	r = io.LimitReader(format.Cancellable(ctx, r), MaxBytes+1)
	head, err := io.ReadAll(io.LimitReader(r, heldInMemory))
	switch {
	case err != nil:
		return nil, nil, fmt.Errorf("read upload: %w", err)
	case len(head) == 0:
		return nil, nil, refuse("That file is empty. Choose another, or download it again.")
	case len(head) < heldInMemory:
		return inMemory(head), func() {}, nil
	}
	// What the start of a file already rules out is refused without waiting for the rest.
	kind := format.Sniff(head)
	if _, err := readHeader(kind, inMemory(head)); errors.As(err, new(format.ForeignError)) ||
		errors.As(err, new(format.SizeError)) || errors.As(err, new(memoryError)) {
		return nil, nil, explain(kind, err)
	}

	temp, discard, err := namelessFile()
	if err != nil {
		return nil, nil, fmt.Errorf("spool upload: %w", err)
	}
	size, err := io.Copy(temp, io.MultiReader(bytes.NewReader(head), r))
	if err != nil {
		discard()
		return nil, nil, fmt.Errorf("spool upload: %w", err)
	}
	if size > MaxBytes {
		discard()
		return nil, nil, tooLarge("That file is larger than %d MB. Choose a smaller copy of the picture.", MaxBytes>>20)
	}
	return io.NewSectionReader(temp, 0, size), discard, nil
}

// namelessFile is a temporary file that not even a crash leaves behind.
// Windows cannot remove an open file, so there it goes when it is discarded.
func namelessFile() (file *os.File, discard func(), err error) {
	file, err = os.CreateTemp("", "pintu-upload-")
	if err != nil {
		return nil, nil, err
	}
	removed := os.Remove(file.Name()) == nil
	return file, func() {
		file.Close()
		if !removed {
			os.Remove(file.Name())
		}
	}, nil
}

func inMemory(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}
