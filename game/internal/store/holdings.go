package store

import (
	"context"
	"fmt"
)

// Usage is what takes a site's storage, in the bytes that [Limits] count.
type Usage struct {
	// Kinds are all the pictures, collections, games and links, in that order.
	Kinds []Holding
	// Owners and Items are the largest first.
	Owners, Items []Holding
}

// A Holding is one stored thing, or several added up. Fields that they do not share are empty.
type Holding struct {
	Kind, ID, Owner, Title string
	Count                  int
	Bytes                  int64
}

// holdingsSQL has a row for each thing that takes room. A game includes its moves, and a puzzle counts for just one of its games or sets.
var holdingsSQL = fmt.Sprintf(`(
	SELECT 1 AS place, 'picture' AS kind, id, owner, '' AS title, size AS bytes FROM pictures
	UNION ALL SELECT 2, 'collection', id, owner, title, size FROM collections
	UNION ALL SELECT 3, 'game', g.id, coalesce(m.player, ''), p.mode,
		g.size + g.logged + CASE WHEN g.id = (SELECT min(id) FROM games WHERE puzzle = p.id) THEN p.size ELSE 0 END
		FROM games g JOIN puzzles p ON p.id = g.puzzle LEFT JOIN members m ON m.room = g.room AND m.seat = 0
	UNION ALL SELECT 4, 'link', '', coalesce(m.player, ''), '', %[1]d
		FROM links l JOIN members m ON m.room = l.room AND m.seat = 0
	UNION ALL SELECT 4, 'link', '', s.owner, '', %[2]d +
		(SELECT coalesce(sum(%[1]d + %[2]d * (SELECT count(*) FROM entries WHERE link = l.token)), 0) FROM links l WHERE l.set_id = s.id) +
		(SELECT coalesce(sum(%[2]d + octet_length(sp.message) + CASE WHEN s.id = (SELECT min(set_id) FROM set_puzzles WHERE puzzle = p.id)
			AND NOT EXISTS (SELECT 1 FROM games WHERE puzzle = p.id) THEN p.size ELSE 0 END), 0)
			FROM set_puzzles sp LEFT JOIN puzzles p ON p.id = sp.puzzle WHERE sp.set_id = s.id)
		FROM sets s
) holdings `, linkOverhead, rowOverhead)

// Usage adds up the site, and lists so many of its largest owners and items.
func (s *Store) Usage(ctx context.Context, top int) (u Usage, err error) {
	columns := func(h *Holding) []any { return []any{&h.Kind, &h.ID, &h.Owner, &h.Title, &h.Count, &h.Bytes} }
	patient := s.reader
	patient.patience = longPatience
	if u.Kinds, err = list(ctx, patient, columns,
		`SELECT kind, '', '', '', count(*), sum(bytes) FROM `+holdingsSQL+`GROUP BY place, kind ORDER BY place`); err != nil {
		return u, err
	}
	if u.Owners, err = list(ctx, patient, columns,
		`SELECT '', '', owner, '', count(*), sum(bytes) FROM `+holdingsSQL+`GROUP BY owner ORDER BY 6 DESC, owner LIMIT $1`, top); err != nil {
		return u, err
	}
	u.Items, err = list(ctx, patient, columns,
		`SELECT kind, id, owner, title, 1, bytes FROM `+holdingsSQL+`WHERE id <> '' ORDER BY bytes DESC, id LIMIT $1`, top)
	return u, err
}

// Holds counts a player's things, and their bytes. It is [ErrNotFound] for a player of whom there is no trace.
func (s *Store) Holds(ctx context.Context, player string) (Holding, error) {
	h, known, patient := Holding{Owner: player}, false, s.reader
	patient.patience = longPatience
	err := patient.scan(ctx, []any{&h.Count, &h.Bytes, &known}, `SELECT count(*), coalesce(sum(bytes), 0),
		EXISTS (SELECT 1 FROM sessions WHERE player = $1) FROM `+holdingsSQL+`WHERE owner = $1`, player)
	if err == nil && h.Count == 0 && !known {
		err = ErrNotFound
	}
	return h, err
}

// RoomOf finds a game's room without reading its start.
func (s *Store) RoomOf(ctx context.Context, id string) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT room FROM games WHERE id = $1`, id)
}
