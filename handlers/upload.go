package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"slices"

	"pintu/game"
)

// An upload is a multipart body that is read as a stream, so that nothing of it is kept.
type upload struct {
	parts    *multipart.Reader
	tooLarge error
	// attempt is told of every value that is read.
	attempt *attempt
}

// openUpload refuses a body that says it is too large before reading any of it.
func openUpload(w http.ResponseWriter, r *http.Request, limit int64, tooLarge error) (*upload, error) {
	const envelope = 64 << 10
	if r.ContentLength > limit+envelope {
		return nil, tooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit+envelope)
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, errNoFile
	}
	return &upload{parts, tooLarge, attemptOf(r)}, nil
}

var errNoFile = game.Refuse(game.Invalid, "No file arrived. Choose one, and send it again.")

// next finds the following part with one of these names.
func (u *upload) next(names ...string) (*multipart.Part, error) {
	const longestOnce = 100
	for {
		part, err := u.parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil, errNoFile
		}
		if err != nil {
			return nil, u.readFailure(err)
		}
		if slices.Contains(names, part.FormName()) {
			fmt.Fprintf(u.attempt.values, "\n%q %q\n", part.FormName(), part.FileName())
			return part, nil
		}
		if part.FormName() == onceField {
			once, err := io.ReadAll(io.LimitReader(part, longestOnce))
			if err != nil {
				return nil, u.readFailure(err)
			}
			u.attempt.once = string(once)
		}
	}
}

// reader turns a part's failures into refusals, so that they are not taken for faults of ours.
func (u *upload) reader(part *multipart.Part) io.Reader { return partReader{u, part} }

// last is [upload.reader] for a file that is handed on before it has been read. For a repeat, it fails at its end.
// It comes before [app.asPlayer], which would otherwise take the values for complete.
func (u *upload) last(part *multipart.Part) io.Reader {
	u.attempt.streaming = true
	return u.reader(part)
}

func (u *upload) readFailure(err error) error {
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return u.tooLarge
	}
	return errUnreadable
}

type partReader struct {
	upload *upload
	part   *multipart.Part
}

func (p partReader) Read(into []byte) (int, error) {
	n, err := p.part.Read(into)
	at := p.upload.attempt
	at.values.Write(into[:n])
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		err = p.upload.readFailure(err)
	case err != nil && at.streaming:
		err = cmp.Or(at.begin(), err)
	}
	return n, err
}
