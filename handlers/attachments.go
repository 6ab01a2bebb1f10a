package handlers

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"

	"pintu/game/play"
)

// withAttachments parses a form that may hold pictures, which together have one upload's limits.
func (a *app) withAttachments(next handler) handler {
	withFiles := a.limited(uploading, func(w http.ResponseWriter, r *http.Request) error {
		limit := play.PictureLimit() + maxFormBytes
		if r.ContentLength > limit {
			return play.ErrPictureTooLarge
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		err := r.ParseMultipartForm(maxFormBytes)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return play.ErrPictureTooLarge
		} else if err != nil {
			return errUnreadable
		}
		defer r.MultipartForm.RemoveAll() //nolint:errcheck // the reply has gone
		return next(w, r)
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
			return withFiles(w, r)
		}
		return withForm(next)(w, r)
	}
}

func attachments(r *http.Request, field string) []*multipart.FileHeader {
	if r.MultipartForm == nil {
		return nil
	}
	return r.MultipartForm.File[field]
}

// keepAttachment stores one as a player's picture, and returns its id.
func (a *app) keepAttachment(r *http.Request, player string, attachment *multipart.FileHeader) (string, error) {
	file, err := attachment.Open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	return a.play.Upload(r.Context(), player, file)
}

// copyAttachments writes out all of a form's files, always in the same order.
func copyAttachments(to io.Writer, r *http.Request) error {
	if r.MultipartForm == nil {
		return nil
	}
	for _, field := range slices.Sorted(maps.Keys(r.MultipartForm.File)) {
		for _, attachment := range attachments(r, field) {
			file, err := attachment.Open()
			if err != nil {
				return err
			}
			fmt.Fprintf(to, "\n%q %d\n", field, attachment.Size)
			_, err = io.Copy(to, file)
			if err = errors.Join(err, file.Close()); err != nil {
				return err
			}
		}
	}
	return nil
}
