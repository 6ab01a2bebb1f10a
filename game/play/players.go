package play

import (
	"context"
	"time"

	"pintu/game"
)

// A GameQuery asks for a page of a player's games, the latest played first.
type GameQuery struct {
	Player        string
	Solved        bool
	Limit, Offset int
}

// Games lists a player's games.
func (s *Service) Games(ctx context.Context, q GameQuery) ([]game.Listing, error) {
	if q.Player == "" {
		return nil, nil
	}
	return s.store.Games(ctx, q.Player, q.Solved, q.Limit, q.Offset)
}

// A Deletion is what [Service.DeleteGame] would do.
type Deletion struct {
	Game *game.Game
	// Leaves is set where the game stays: it is someone else's, or part of a race that is still open.
	Leaves bool
	// Linked is set where the player has made links, which may end with it.
	Linked bool
}

// Deletion lets a player be asked first. It replays nothing, so that a damaged game can be deleted too.
func (s *Service) Deletion(ctx context.Context, a Actor) (Deletion, error) {
	at, err := s.access(ctx, a)
	if err != nil {
		return Deletion{}, err
	}
	stored, err := s.store.Game(ctx, a.Game)
	if err != nil {
		return Deletion{}, orMissing(err, ErrNoGame)
	}
	d := Deletion{Game: &stored, Leaves: at.Seat > 0}
	switch {
	case at.Seat < 0:
		return d, errOnlyWatching
	case at.Role == game.Host:
		links, err := s.store.Links(ctx, d.Game.Room)
		d.Linked = len(links) > 0
		return d, err
	case d.Game.Race && !d.Game.Gift:
		// While the link works, deleting the copy would be a way to a fresh clock.
		link, err := s.store.LinkBehind(ctx, d.Game.Room)
		d.Leaves = err == nil && !link.Revoked
		return d, optional(err)
	}
	return d, nil
}

// DeleteGame removes a player's own game. From someone else's game or race, they only leave.
func (s *Service) DeleteGame(ctx context.Context, a Actor) error {
	d, err := s.Deletion(ctx, a)
	switch {
	case err != nil:
		return err
	case !d.Leaves:
		err = s.store.DeleteGame(ctx, d.Game.Room, a.Game)
	case d.Game.Race:
		err = s.store.Withdraw(ctx, d.Game.Room)
	default:
		err = s.store.Leave(ctx, d.Game.Room, a.Player)
	}
	s.hub.Changed(d.Game.Room)
	return orMissing(err, ErrNoGame)
}

// DeletePlayer removes everything that a player has, on every device.
func (s *Service) DeletePlayer(ctx context.Context, player string) error {
	if player == "" {
		return nil
	}
	rooms, err := s.store.DeletePlayer(ctx, player)
	s.hub.Changed(rooms...)
	return err
}

// transferLifetime is how long a link to another device is good for.
const transferLifetime = 10 * time.Minute

var errNoTransfer = game.Refuse(game.Gone, "This link has been used, is mistyped, or is more than ten minutes old. Make a new one on your other device.")

// CreateTransfer makes a one-time token with which another browser becomes this player.
func (s *Service) CreateTransfer(ctx context.Context, player string) (string, error) {
	token := NewID()
	return token, s.store.CreateTransfer(ctx, token, player, now().Add(transferLifetime))
}

// CheckTransfer reports whether a token is the player's own, and fails if it is no longer good.
func (s *Service) CheckTransfer(ctx context.Context, player, token string) (own bool, err error) {
	if !wellFormed(token) {
		return false, errNoTransfer
	}
	owner, err := s.store.Transfer(ctx, token)
	return owner == player, orMissing(err, errNoTransfer)
}

// AcceptTransfer uses up a token and returns its player, who now also has all that this one had.
func (s *Service) AcceptTransfer(ctx context.Context, player, token string) (string, error) {
	if !wellFormed(token) {
		return "", errNoTransfer
	}
	into, err := s.store.MergePlayers(ctx, token, player)
	return into, orMissing(err, errNoTransfer)
}
