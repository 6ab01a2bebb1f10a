package handlers

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"pintu/game/play"
	"pintu/views"
)

// gameEvents streams a game: boards as plain messages, and the rest as named events.
//
// Where it can, it takes the connection over and returns, since net/http's buffers and stacks would more than
// double what an open stream costs. Under HTTP/2, or a middleware that hides the connection, it stays and writes.
func (a *app) gameEvents(w http.ResponseWriter, r *http.Request) error {
	release, err := a.admit(w, r, streaming)
	if err != nil {
		return err
	}
	watcher, err := a.play.Watch(r.Context(), a.actor(r), r.FormValue("current"))
	if err != nil {
		release()
		return err
	}
	a.metrics.streams.Inc()
	end := func() {
		watcher.Close()
		release()
		a.metrics.streams.Dec()
	}

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.ProtoMajor == 1 {
		// No chunks: the reply lasts as long as its connection.
		w.Header().Set("Transfer-Encoding", "identity")
		w.Header().Set("Connection", "close")
	}
	w.WriteHeader(http.StatusOK)
	if r.Method == http.MethodHead {
		end()
		return nil
	}
	connection := http.NewResponseController(w)
	_ = connection.Flush() // if the client has gone, the first event finds out
	conn, _, err := connection.Hijack()
	if err != nil {
		defer end()
		stream{flushed{w, connection}, a.timeouts.Stall}.follow(r.Context(), watcher)
		return nil
	}
	ctx, hangUp := context.WithCancel(views.WithSite(context.Background(), views.SiteOf(r.Context())))
	go func() {
		// A page sends nothing more, so this returns when it leaves.
		_, _ = conn.Read(make([]byte, 1))
		hangUp()
	}()
	go func() {
		defer conn.Close()
		defer end()
		defer a.logPanic()
		stream{conn, a.timeouts.Stall}.follow(ctx, watcher)
	}()
	return nil
}

type stream struct {
	conn interface {
		io.Writer
		SetWriteDeadline(time.Time) error
	}
	// patience is how long a watcher may stop reading before being dropped.
	patience time.Duration
}

// flushed is a reply whose writes leave at once.
type flushed struct {
	reply io.Writer
	*http.ResponseController
}

func (f flushed) Write(data []byte) (int, error) {
	n, err := f.reply.Write(data)
	if err == nil {
		err = f.Flush()
	}
	return n, err
}

func (s stream) follow(ctx context.Context, watcher *play.Watcher) {
	for {
		update, err := watcher.Next(ctx)
		if errors.Is(err, play.ErrNoGame) {
			_ = s.send(event("ended", []byte("ended")))
		}
		if err != nil || s.sendUpdate(ctx, update) != nil {
			// The page connects again, and is then told anything that it should know.
			return
		}
	}
}

// A rendering names what watchers can share: one language, and one board to build on.
type rendering struct {
	language *views.Language
	base     int
}

func (s stream) sendUpdate(ctx context.Context, u play.Update) error {
	var events [][]byte
	add := func(memo *play.Memo, key rendering, name string, component templ.Component) error {
		data, err := memo.Once(key, func() ([]byte, error) {
			var html bytes.Buffer
			// Other watchers wait for this rendering, whatever becomes of this one.
			err := component.Render(context.WithoutCancel(ctx), &html)
			return event(name, html.Bytes()), err
		})
		events = append(events, data)
		return err
	}
	language := views.SiteOf(ctx).Language
	var err error
	switch {
	case u.Board != nil && u.Base != nil:
		err = add(&u.Board.Memo, rendering{language, views.BuildsOn(u.Board, u.Base)}, "", views.Broadcast(u.Board, u.Base))
	case u.Board != nil:
		// A first board may be old, and a shared rendering of it would show an old time.
		err = add(&play.Memo{}, rendering{}, "", views.Broadcast(u.Board, nil))
	}
	if u.Presence != nil && err == nil {
		err = add(&u.Presence.Memo, rendering{language: language}, "people", views.People(u.Presence))
	}
	if err != nil {
		return err
	}
	if u.GoTo != "" {
		events = append(events, event("go", []byte(u.GoTo)))
	}
	if len(events) == 0 {
		events = append(events, event("alive", []byte("alive")))
	}
	return s.send(events...)
}

func (s stream) send(events ...[]byte) error {
	_ = s.conn.SetWriteDeadline(time.Now().Add(s.patience))
	_, err := (*net.Buffers)(&events).WriteTo(s.conn)
	// HTTP/2 ends a stream whose deadline passes, even while there is nothing to write.
	_ = s.conn.SetWriteDeadline(time.Time{})
	return err
}

// event frames data so that no line break in it, of any kind, can begin another event.
func event(name string, data []byte) []byte {
	var framed bytes.Buffer
	if name != "" {
		framed.WriteString("event: " + name + "\n")
	}
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' }) {
		framed.WriteString("data: ")
		framed.Write(line)
		framed.WriteByte('\n')
	}
	framed.WriteByte('\n')
	return framed.Bytes()
}
