package play

import (
	"testing"
	"time"

	"pintu/game"
	"pintu/game/internal/store/storetest"
)

func TestAServerWithNoWatchersKnowsWhatIsHeld(t *testing.T) {
	t.Parallel()
	config := Config{Database: storetest.Postgres(t)}
	here, there, ctx := openServer(t, config), openServer(t, config), t.Context()
	id, err := here.Create(ctx, Order{Player: "ann", Mode: "jigsaw", Fields: game.Fields{"pieces": "12"}})
	check(t, err)
	host := Actor{Player: "ann", Game: id}
	guest, _ := inviteGuest(t, here, host, "bo")
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		check(t, here.HoldAll(ctx, host, []int{1, 9}))
		at, err := there.seat(ctx, guest)
		check(t, err)
		if len(there.handsAround(at).Others) == 2 {
			break
		}
		if time.Now().After(deadline) {
			t.Fatal("the other server never heard of the hold")
		}
	}
	table, err := there.Move(ctx, Moves{Actor: guest, Moves: []game.Move{"9-9", "0-0"}, Version: NoVersion})
	check(t, err)
	if !table.Refused || table.Count() != 1 {
		t.Errorf("%d moves were made, and the notice is %q", table.Count(), table.Notice)
	}
}
