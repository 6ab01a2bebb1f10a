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
	// Leaves is set where the game is someone else's, and stays.
	Leaves bool
	// Linked is set where the player has made links, which may end with it.
	Linked bool
}

// Deletion lets a player be asked first.
func (s *Service) Deletion(ctx context.Context, a Actor) (Deletion, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return Deletion{}, err
	}
	if at.Seat < 0 {
		return Deletion{}, errOnlyWatching
	}
	links, err := s.store.Links(ctx, at.stored().Room)
	return Deletion{Game: at.stored(), Leaves: at.Seat > 0, Linked: at.Seat == 0 && len(links) > 0}, err
}

// DeleteGame removes a player's own game. From someone else's, they only leave.
func (s *Service) DeleteGame(ctx context.Context, a Actor) error {
	at, err := s.seat(ctx, a)
	if err != nil {
		return err
	}
	room := at.stored().Room
	switch {
	case at.Seat < 0:
		return errOnlyWatching
	case at.Seat == 0:
		err = s.store.DeleteGame(ctx, room, a.Game)
	default:
		err = s.store.Leave(ctx, room, a.Player)
	}
	s.roomsChanged(room)
	return orMissing(err, ErrNoGame)
}

// DeletePlayer removes everything that a player has, on every device.
func (s *Service) DeletePlayer(ctx context.Context, player string) error {
	if player == "" {
		return nil
	}
	rooms, err := s.store.DeletePlayer(ctx, player)
	s.roomsChanged(rooms...)
	return err
}

// TransferLifetime is how long a link to another device is good for.
const TransferLifetime = 10 * time.Minute

var errNoTransfer = game.Refuse(game.Gone, "This link has been used, is mistyped, or is more than ten minutes old. Make a new one on your other device.")

// CreateTransfer makes a one-time token with which another browser becomes this player.
func (s *Service) CreateTransfer(ctx context.Context, player string) (string, error) {
	token := NewID()
	return token, s.store.CreateTransfer(ctx, token, player, now().Add(TransferLifetime))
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
