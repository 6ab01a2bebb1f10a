package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
)

// A server that has followed every change must rank as one that reads the whole link afresh.
func TestARankingThatIsKeptUpEqualsAFreshOne(t *testing.T) {
	t.Parallel()
	onBothDatabases(t, func(t *testing.T, config Config) {
		ctx, s, chance := t.Context(), openServer(t, config), rand.New(rand.NewPCG(16, 1))
		id, err := s.MakeLesson(ctx, "teacher", LessonRules{Ranking: true})
		check(t, err)
		teacher, puzzle := Owner{"teacher", id}, PuzzleOrder{Order: Order{Mode: "slide", Fields: game.Fields{"start": "1 2 3/4 5 6/0 7 8"}}}
		check(t, s.AddPuzzles(ctx, teacher, puzzle, puzzle))
		token, err := s.AddDoor(ctx, DoorOrder{Owner: teacher})
		check(t, err)
		describe := func() (lines []string) {
			link, err := s.link(ctx, token)
			check(t, err)
			ranks, err := s.ranks(ctx, link)
			check(t, err)
			for _, e := range slices.Concat(ranks.finishers[heat{slot: 1}], ranks.finishers[heat{slot: 2}]) {
				lines = append(lines, fmt.Sprint(e.Slot, e.Place, e.Number, e.Name))
			}
			return append(lines, fmt.Sprint(ranks.tally([]game.Slot{{Number: 1}, {Number: 2}})))
		}
		for step := range 80 {
			pupil := Actor{Player: fmt.Sprint("pupil", chance.IntN(10))}
			if pupil.Game, err = s.Join(ctx, Joining{Player: pupil.Player, Token: token}); err != nil {
				continue
			}
			switch chance.IntN(12) {
			case 0:
				_, err := s.RemoveEntry(ctx, teacher, pupil.Game)
				check(t, err)
			case 1:
				check(t, s.DeletePlayer(ctx, pupil.Player))
			case 2, 3:
				check(t, s.Rename(ctx, pupil, fmt.Sprint("name ", step)))
			default:
				_, err = s.Move(ctx, Moves{Actor: pupil, Moves: []game.Move{"L2"}, Version: NoVersion})
				check(t, err)
			}
			kept := describe()
			followed, _ := s.rankings.values.Get(token)
			s.rankings.values.Purge()
			if fresh := describe(); !slices.Equal(kept, fresh) {
				t.Fatalf("after step %d it has\n%q, not\n%q", step, kept, fresh)
			}
			s.rankings.values.Add(token, followed)
		}
		if len(describe()) < 4 {
			t.Errorf("too little happened: %q", describe())
		}
	})
}
