package store

import (
	"fmt"
	"testing"

	"pintu/game"
)

func (s site) merge(from, into string) error {
	if err := s.CreateTransfer(s.t.Context(), "to-"+into, into, day(99_999)); err != nil {
		return err
	}
	return errOf(s.MergePlayers(s.t.Context(), "to-"+into, from))
}

// gains are all the ways in which a request gives its player something. Each takes a name for what it makes.
func (s site) gains() []func(player, id string) error {
	ctx, hosted := s.t.Context(), s.game("hosted", "host")
	together, race := s.link("together", game.Together, hosted), s.link("race", game.Challenge, hosted)
	return []func(player, id string) error{
		func(player, id string) error { return s.savePicture(id, player, 10) },
		func(player, id string) error { return s.SaveCollection(ctx, player, sampleCollection(id)) },
		func(player, id string) error { return s.CreateRoom(ctx, newGame(id, id, day(0)), player, "") },
		func(player, _ string) error { return s.join(together, player, game.Guest) },
		func(player, id string) error {
			return errOf(s.Enter(ctx, race, arrival(player, newGame(id, id, day(0)))))
		},
		func(player, id string) error { return s.SaveSession(ctx, id, player, day(99_999)) },
		func(player, id string) error { return s.CreateTransfer(ctx, id, player, day(99_999)) },
	}
}

func (s site) belongings(player string) int {
	return got(one(s.t.Context(), s.reader, single[int], `SELECT count(*) FROM (
		SELECT owner FROM pictures UNION ALL SELECT owner FROM collections UNION ALL SELECT player FROM members
		UNION ALL SELECT player FROM sessions UNION ALL SELECT player FROM transfers WHERE NOT used) owners WHERE owner = $1`, player))
}

func TestWhatIsUnderWayFollowsAChainOfMerges(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		must(t, s.merge("phone", "tablet"))
		must(t, s.merge("tablet", "laptop"))
		same(t, got(s.FormerPlayers(t.Context(), "laptop")), []string{"phone", "tablet"})
		same(t, len(got(s.FormerPlayers(t.Context(), "tablet"))), 0)
		for i, gain := range s.gains() {
			must(t, gain("phone", fmt.Sprint("late", i)))
			same(t, s.belongings("laptop"), i+1)
		}
	})
}

func TestWhatIsUnderWayIsNotKeptForADeletedPlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		must(t, s.merge("phone", "laptop"))
		got(s.DeletePlayer(t.Context(), "laptop"))
		for i, gain := range s.gains() {
			fails(t, gain("phone", fmt.Sprint("late", i)), errPlayerDeleted)
			fails(t, gain("laptop", fmt.Sprint("late", i)), errPlayerDeleted)
		}
		same(t, len(got(s.FormerPlayers(t.Context(), ""))), 0)
	})
}

func TestNothingIsLeftWithAPlayerWhoGoesAtThatMoment(t *testing.T) {
	onBoth(t, func(t *testing.T, s site) {
		gains := s.gains()
		for round := range 10 {
			player := fmt.Sprint("player", round)
			errs := together(len(gains)+1, func(i int) error {
				switch {
				case i < len(gains):
					return gains[i](player, fmt.Sprint(player, "-", i))
				case round%2 == 0:
					return s.merge(player, "other")
				}
				return errOf(s.DeletePlayer(t.Context(), player))
			})
			successes(t, errs, game.Conflict)
			same(t, s.belongings(player), 0)
		}
	})
}
