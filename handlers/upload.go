package handlers

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"pintu/game"
)

// An upload is a multipart body that is read as a stream, so that nothing of it is kept.
type upload struct {
	parts    *multipart.Reader
	tooLarge error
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
	return &upload{parts, tooLarge}, nil
}

var errNoFile = game.Refuse(game.Invalid, "No file arrived. Choose one, and send it again.")

// next finds the following part with this name.
func (u *upload) next(name string) (*multipart.Part, error) {
	for {
		part, err := u.parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil, errNoFile
		}
		if err != nil {
			return nil, u.readFailure(err)
		}
		if part.FormName() == name {
			return part, nil
		}
	}
}

// reader turns a part's failures into refusals, so that they are not taken for faults of ours.
func (u *upload) reader(part *multipart.Part) io.Reader { return partReader{u, part} }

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
	if err != nil && !errors.Is(err, io.EOF) {
		err = p.upload.readFailure(err)
	}
	return n, err
}
