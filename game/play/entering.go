package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

func (s *Service) inviteToSet(ctx context.Context, player string, link game.Link, invitation *Invitation) (err error) {
	rows, err := s.store.EntriesOf(ctx, link.Token, player)
	if err != nil {
		return err
	}
	door := s.store.CheckBar(ctx, link, player)
	if link.Revoked {
		door = errRevokedLink
	}
	// Behind a shut door, only the games that are still in this browser's list go on.
	var going []game.Standing
	for _, row := range rows {
		if _, err := s.store.Access(ctx, player, row.Game); optional(err) != nil {
			return err
		} else if err != nil {
			row.Game = ""
		}
		if door == nil || row.Game != "" {
			going = append(going, row)
		}
	}
	switch {
	case len(going) > 0:
		invitation.Joined, invitation.Name, invitation.Entries = going[0].Game, going[0].Name, &Entries{Rows: going, Open: door == nil}
	case door != nil:
		return door
	default:
		if invitation.Own, err = s.store.OwnsSet(ctx, player, link.Set); err != nil {
			return err
		} else if invitation.Own {
			invitation.Joined = link.Game
		}
	}
	invitation.Deal, err = s.offer(ctx, link)
	return err
}

// offer is a set's puzzle, as a deal with no ids. It is shared, and must not be changed.
func (s *Service) offer(ctx context.Context, link game.Link) (Deal, error) {
	return s.offers.get(link.Set, func() (d Deal, err error) {
		// Others may be waiting for the same puzzle.
		ctx := context.WithoutCancel(ctx)
		puzzle, err := s.store.Puzzle(ctx, link.Set)
		if err != nil {
			return d, orMissing(err, errNoLink)
		}
		mode, err := s.complete(ctx, &puzzle)
		if err == nil {
			d.Game = &puzzle
			d.Position, err = mode.Load(puzzle.Start)
		}
		return d, err
	})
}

func (s *Service) enter(ctx context.Context, link game.Link, j Joining) (string, error) {
	var invitation Invitation
	if err := s.inviteToSet(ctx, j.Player, link, &invitation); err != nil {
		return "", err
	}
	if invitation.Own && !j.Another {
		return invitation.Joined, nil
	}
	j.Screen.Gentle = link.IsGift()
	d := s.copyOf(invitation.Deal, NewID())
	arrival := store.Arrival{Visitor: store.Visitor{Player: j.Player, Name: j.Name}, Entry: j.Entry, Another: j.Another, Game: d.toStore()}
	mode, err := findMode(d.Game.Mode)
	if arranger, ok := mode.(game.Arranger); ok {
		arrival.Layout, err = arranger.Arrange(d.Game.Start, j.Screen)
	}
	if err != nil {
		return "", err
	}
	id, err := s.store.Enter(ctx, link, arrival)
	return id, orMissing(err, errRevokedLink)
}
