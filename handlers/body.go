package handlers

import (
	"errors"
	"io"
	"net/http"
	"time"
)

// largeBodies gives a large body time to arrive, and reads the rest of one that was refused.
// A browser listens only once it has sent everything, and would show a reset in place of our message.
func (a *app) largeBodies(next http.Handler) http.Handler {
	const (
		large         = 64 << 10
		mostDiscarded = 256 << 20
	)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength >= 0 && r.ContentLength < large {
			next.ServeHTTP(w, r)
			return
		}
		body := &patientBody{ReadCloser: r.Body, connection: http.NewResponseController(w), timeouts: a.timeouts, began: time.Now()}
		r.Body = body
		// A compressed reply has no length, so a client that does listen could not tell where it ends.
		r.Header.Del("Accept-Encoding")
		next.ServeHTTP(w, r)
		if body.err == nil && r.ContentLength <= mostDiscarded && body.connection.Flush() == nil {
			_, _ = io.CopyN(io.Discard, body, mostDiscarded)
		}
	})
}

// patientBody lets a large file come over a slow link for as long as it keeps coming, within reason.
type patientBody struct {
	io.ReadCloser
	connection *http.ResponseController
	timeouts   Timeouts
	began      time.Time
	received   int64
	err        error
}

func (b *patientBody) Read(into []byte) (n int, err error) {
	const (
		slowestBytesPerSecond = 2000
		// longestWork covers the queue of pictures that wait to be decoded.
		longestWork = 5 * time.Minute
	)
	if b.err != nil {
		return 0, b.err
	}
	earned := b.timeouts.Stall + time.Duration(b.received)*(time.Second/slowestBytesPerSecond)
	left := min(earned, b.timeouts.Upload) - time.Since(b.began)
	// Where deadlines cannot be moved, the server's own stand.
	_ = b.connection.SetReadDeadline(time.Now().Add(min(left, b.timeouts.Stall)))
	_ = b.connection.SetWriteDeadline(time.Now().Add(longestWork))
	n, b.err = b.ReadCloser.Read(into)
	b.received += int64(n)
	if errors.Is(b.err, io.EOF) {
		// The server now listens for a hang-up, and would take a deadline for one.
		_ = b.connection.SetReadDeadline(time.Time{})
	}
	return n, b.err
}
