package advice

import (
	"context"
	"slices"
	"testing"
	"time"

	"pintu/game"
)

// corridor is a puzzle of one long way, which counts the work done on it and can end a context part way.
type corridor struct {
	at      int
	applied *int
	leave   func()
}

func (c corridor) Apply(move game.Move) (game.Step, error) {
	if *c.applied++; *c.applied == 50 {
		c.leave()
	}
	c.at++
	return game.Step{Next: c, Logged: move, Count: 1}, nil
}
func (c corridor) Progress() (done, total int) { return c.at, 5000 }
func (c corridor) Solved() bool                { return false }
func (c corridor) Key() string                 { return string(rune(c.at)) }
func (corridor) Patience() time.Duration       { return time.Second }
func (corridor) Plan(context.Context) (game.Plan, error) {
	return game.Plan{}, game.ErrGaveUp
}

func TestFollowingAKeptPlanStopsWhenTheClientLeaves(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	first := corridor{applied: new(int), leave: leave}
	match, _, err := game.NewMatch(&game.Game{}, first).Play(game.Entry{Move: game.Hinted, Note: game.PlanNote(slices.Repeat([]game.Move{"on"}, 5000))})
	if err != nil {
		t.Fatal(err)
	}
	_, _ = New().Advise(ctx, match)
	if *first.applied != 50 {
		t.Errorf("the client left at move 50 of the plan, and the work went on to %d", *first.applied)
	}
}
