package play

import "context"

// Entrant finds the row of a host's table for the copy with this id.
func (s *Service) Entrant(ctx context.Context, a Actor, entrantGame string) (Entrant, error) {
	table, err := s.Standings(ctx, a)
	if err != nil {
		return Entrant{}, err
	}
	for _, row := range table.Rows {
		if entrantGame != "" && (row.Entry == entrantGame || row.Game == entrantGame) {
			return row, nil
		}
	}
	return Entrant{}, errNoMember
}

// RemoveEntrant takes the copy with this id off a host's table, and away from its player.
func (s *Service) RemoveEntrant(ctx context.Context, a Actor, entrantGame string) error {
	row, err := s.Entrant(ctx, a, entrantGame)
	if err != nil {
		return err
	}
	return s.changedEntry(s.store.RemoveEntry(ctx, row.Entry))
}

func (s *Service) changedEntry(rooms []string, err error) error {
	s.hub.Changed(rooms...)
	return orMissing(err, errNoMember)
}

// Entry finds one of a set's entrants by their id, or that of a game of theirs.
func (s *Service) Entry(ctx context.Context, o Owner, id string) (Entrant, error) {
	if _, err := s.own(ctx, o); err != nil {
		return Entrant{}, err
	}
	if !wellFormed(id) {
		return Entrant{}, errNoMember
	}
	if placement, err := s.store.Placement(ctx, id); err == nil {
		id = placement.Entry
	}
	rows, err := s.store.Entry(ctx, id)
	if err != nil {
		return Entrant{}, err
	}
	if len(rows) == 0 {
		return Entrant{}, errNoMember
	}
	link, err := s.store.Link(ctx, rows[0].Link)
	if err == nil && link.Set.ID != o.Set {
		err = errNoMember
	}
	return entrantsOf(rows)[0], orMissing(err, errNoMember)
}

// RemoveEntry takes an entrant off a set's table, and their games away from them. It returns who that was.
func (s *Service) RemoveEntry(ctx context.Context, o Owner, id string) (Entrant, error) {
	row, err := s.Entry(ctx, o, id)
	if err != nil {
		return row, err
	}
	return row, s.changedEntry(s.store.RemoveEntry(ctx, row.Entry))
}

// RenameEntry lets an owner name one of a set's entrants. It returns them as they were, even if it refuses the name.
func (s *Service) RenameEntry(ctx context.Context, o Owner, id, name string) (Entrant, error) {
	row, err := s.Entry(ctx, o, id)
	if err == nil {
		name, err = cleanName(name)
	}
	if err != nil {
		return row, err
	}
	return row, s.changedEntry(s.store.RenameEntry(ctx, row.Entry, name))
}
