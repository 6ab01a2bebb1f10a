package store

import "testing"

func TestAKeptStatementServesNestedAndLaterUses(t *testing.T) {
	t.Parallel()
	s := newSQLite(t)
	s.game("a", "ann")
	s.game("b", "ann")
	const query = `SELECT id FROM games WHERE id >= $1 ORDER BY id`
	tx := got(s.writer.db.Begin())
	defer func() { must(t, tx.Rollback()) }()
	for range 2 {
		var pairs []string
		outer := got(tx.Query(query, "a"))
		defer outer.Close()
		for outer.Next() {
			var id, inner string
			must(t, outer.Scan(&id))
			must(t, tx.QueryRow(query, "b").Scan(&inner))
			pairs = append(pairs, id+inner)
		}
		must(t, outer.Err())
		same(t, pairs, []string{"ab", "bb"})
	}
}
