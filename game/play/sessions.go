package play

import (
	"context"
	"time"
)

// A Session ties a browser's cookie to a player, and holds nothing else.
type Session struct {
	// Token is a hash of the cookie.
	Token   string
	Player  string
	Expires time.Time
}

// FindSession gives a session with no player for a token that is unknown or expired.
func (s *Service) FindSession(ctx context.Context, token string) (session Session, err error) {
	session.Token = token
	session.Player, session.Expires, err = s.store.Session(ctx, token)
	return session, optional(err)
}

// SaveSession adds a session or renews it.
func (s *Service) SaveSession(ctx context.Context, session Session) error {
	return s.store.SaveSession(ctx, session.Token, session.Player, session.Expires)
}

// DeleteSession ends a session.
func (s *Service) DeleteSession(ctx context.Context, token string) error {
	return s.store.DeleteSession(ctx, token)
}
