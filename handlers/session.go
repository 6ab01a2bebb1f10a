package handlers

import (
	"context"
	"encoding/binary"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/alexedwards/scs/v2"

	"pintu/game/play"
)

const (
	// The session holds the player's id and nothing else, because scs keeps only the last of concurrent writes.
	playerKey = "player"
	// sessionLifetime is the longest that browsers keep a cookie.
	sessionLifetime = 400 * 24 * time.Hour
)

// newSessions leaves Secure to [app.secureCookies], which adds it to every cookie of an https site.
func (a *app) newSessions() *scs.SessionManager {
	sessions := scs.New()
	sessions.Store, sessions.Codec = sessionStore{a.play}, sessionCodec{}
	sessions.HashTokenInStore = true
	sessions.Lifetime = sessionLifetime
	sessions.ErrorFunc = a.refuse
	sessions.Cookie = scs.SessionCookie{
		Name: "pintu", Path: a.base + "/", Persist: true,
		HttpOnly: true, SameSite: http.SameSiteLaxMode,
	}
	if a.isFrame {
		sessions.Cookie.Name, sessions.Cookie.SameSite, sessions.Cookie.Partitioned = "pintu-frame", http.SameSiteNoneMode, true
	}
	return sessions
}

func (a *app) withSession(next http.Handler) http.Handler {
	return a.sessions.LoadAndSave(a.renewSession(next))
}

// secureCookies runs as a reply's headers leave. Behind a proxy the scheme is known only by request, and scs has one setting for all.
// Browsers take a frame's cookies only if they are Secure.
func (a *app) secureCookies(reply http.Header, r *http.Request) {
	if cookies := reply["Set-Cookie"]; cookies != nil && (a.isFrame || strings.HasPrefix(a.originOf(r), "https:")) {
		for i := range cookies {
			cookies[i] += "; Secure"
		}
	}
}

// setCookie sets one of the small cookies beside the session. A negative lifetime deletes it.
func (a *app) setCookie(w http.ResponseWriter, name, value, path string, lifetime time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: a.base + path, MaxAge: int(lifetime / time.Second),
		HttpOnly: true, SameSite: a.sessions.Cookie.SameSite, Partitioned: a.isFrame,
	})
}

// player is empty for a visitor who has made nothing yet.
func (a *app) player(r *http.Request) string { return a.sessions.GetString(r.Context(), playerKey) }

// asPlayer runs something that a visitor may do first of all. Only if it works do they become a player.
func (a *app) asPlayer(w http.ResponseWriter, r *http.Request, create func(player string) (string, error)) (string, error) {
	if at := attemptOf(r); at != nil && !at.streaming {
		if err := at.begin(); err != nil {
			return "", err
		}
	}
	player := a.player(r)
	if player != "" {
		return create(player)
	}
	player = play.NewID()
	id, err := create(player)
	if err != nil {
		return "", err
	}
	return id, a.become(w, r, player)
}

// become starts a new session for a player. It is stored here and now, because the
// middleware would store it too late to turn a failure into a refusal.
func (a *app) become(w http.ResponseWriter, r *http.Request, player string) error {
	if at := attemptOf(r); at != nil {
		at.became = player
	}
	// A context apart from the request's, whose session the middleware then finds unchanged.
	ctx, err := a.sessions.Load(context.Background(), "")
	if err != nil {
		return err
	}
	a.sessions.Put(ctx, playerKey, player)
	return a.saveSession(ctx, w)
}

func (a *app) saveSession(ctx context.Context, w http.ResponseWriter) error {
	token, expiry, err := a.sessions.Commit(ctx)
	if err == nil {
		a.sessions.WriteSessionCookie(ctx, w, token, expiry)
	}
	return err
}

// renewSession keeps a returning player's session alive, with at most one write a day.
func (a *app) renewSession(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if a.player(r) != "" && time.Until(a.sessions.Deadline(r.Context())) < sessionLifetime-24*time.Hour {
			ctx, err := a.sessions.Load(context.Background(), a.sessions.Token(r.Context()))
			if err == nil && a.sessions.Exists(ctx, playerKey) {
				a.sessions.SetDeadline(ctx, time.Now().Add(sessionLifetime))
				err = a.saveSession(ctx, w)
			}
			// The session is good for a long while yet, so the request goes on.
			if err != nil {
				a.log.Warn("cannot renew a session", "error", err)
			}
		}
		next.ServeHTTP(w, r)
	})
}

// sessionStore and sessionCodec keep the player in a column of its own, so that
// joining two devices, or deleting a player, reaches all of their sessions.
type (
	sessionStore struct{ play *play.Service }
	sessionCodec struct{}
)

func (s sessionStore) Find(token string) ([]byte, bool, error) {
	session, err := s.play.FindSession(context.Background(), token)
	return packSession(session.Expires, session.Player), session.Player != "", err
}

func (s sessionStore) Commit(token string, data []byte, expiry time.Time) error {
	return s.play.SaveSession(context.Background(), play.Session{Token: token, Player: string(data[deadlineBytes:]), Expires: expiry})
}

func (s sessionStore) Delete(token string) error {
	return s.play.DeleteSession(context.Background(), token)
}

const deadlineBytes = 8

func packSession(deadline time.Time, player string) []byte {
	return append(binary.BigEndian.AppendUint64(nil, uint64(deadline.UnixMilli())), player...)
}

func (sessionCodec) Encode(deadline time.Time, values map[string]any) ([]byte, error) {
	player, ok := values[playerKey].(string)
	if !ok || len(values) != 1 {
		return nil, errors.New("a session holds a player and nothing else")
	}
	return packSession(deadline, player), nil
}

func (sessionCodec) Decode(data []byte) (time.Time, map[string]any, error) {
	return time.UnixMilli(int64(binary.BigEndian.Uint64(data))), map[string]any{playerKey: string(data[deadlineBytes:])}, nil
}
