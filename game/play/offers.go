package play

import "context"

// offer is a slot's puzzle with its id, as a deal that has no ids of its own. It is shared, and must not be changed.
func (s *Service) offer(ctx context.Context, set string, slot int) (id string, d Deal, err error) {
	if id, err = s.store.SlotPuzzle(ctx, set, slot); err != nil {
		return "", d, orMissing(err, errNoSlot)
	}
	d, err = s.offers.get(id, func() (d Deal, err error) {
		// Others may be waiting for the same puzzle.
		ctx := context.WithoutCancel(ctx)
		puzzle, err := s.store.Puzzle(ctx, id)
		if err != nil {
			return d, orMissing(err, errNoSlot)
		}
		mode, err := s.complete(ctx, &puzzle)
		if err == nil {
			d.Game = &puzzle
			d.Position, err = mode.Load(puzzle.Start)
		}
		return d, err
	})
	return id, d, err
}
