package play

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

// DNF is the time of an attempt that did not finish, and of an average with two such. It is worse than any other.
const DNF = time.Duration(math.MaxInt64)

// A Timing is one attempt against the stopwatch.
type Timing struct {
	Game  string
	At    time.Time
	Time  time.Duration
	Moves int
	// Of5 and Of12 are the averages that end with it, or zero while there are too few attempts.
	Of5, Of12 time.Duration
}

// A Stopwatch is a player's history at one size.
type Stopwatch struct {
	// Sample is a deal of that size.
	Sample Deal
	// Timings has the earliest first.
	Timings []Timing
	// The bests are zero where there is none. The single outlives its game.
	Single, Of5, Of12 time.Duration
	// Keep is how long an attempt stays. Zero is for ever.
	Keep time.Duration
}

// average is as speed solvers count: the mean of the last n times, without their best and their worst.
func average(timings []Timing, n int) time.Duration {
	if len(timings) < n {
		return 0
	}
	times := make([]time.Duration, n)
	for i, timing := range timings[len(timings)-n:] {
		times[i] = timing.Time
	}
	slices.Sort(times)
	var sum time.Duration
	for _, counted := range times[1 : n-1] {
		if counted == DNF {
			return DNF
		}
		sum += counted
	}
	return (sum / time.Duration(n-2)).Round(time.Millisecond)
}

// timings leaves out games that are still on, that had others' or pasted moves, or whose moves all came at once.
func (s *Service) timings(ctx context.Context, key store.RecordKey) (timings []Timing, err error) {
	attempts, err := s.store.Attempts(ctx, key)
	for _, a := range attempts {
		if a.Pasted || a.Helped || a.Count == 0 || a.Solved && a.Elapsed == 0 || !a.Solved && a.Current {
			continue
		}
		timings = append(timings, Timing{Game: a.Game, At: a.Updated, Time: a.Elapsed, Moves: a.Count})
		last := &timings[len(timings)-1]
		if !a.Solved || a.Hints > 0 {
			last.Time = DNF
		}
		last.Of5, last.Of12 = average(timings, 5), average(timings, 12)
	}
	return timings, err
}

func recordKeyOf(player string, g *game.Game) store.RecordKey {
	return store.RecordKey{Player: player, Mode: g.Mode, Fields: g.Start.Fields}
}

// timingOf is nil for a game that is not in the player's history.
func (s *Service) timingOf(ctx context.Context, player string, g *game.Game) (*Timing, error) {
	timings, err := s.timings(ctx, recordKeyOf(player, g))
	if at := slices.IndexFunc(timings, func(t Timing) bool { return t.Game == g.ID }); at >= 0 {
		return &timings[at], err
	}
	return nil, err
}

// speedSample deals at the size in the fields "rows" and "cols", which is 4×4 without them.
func (s *Service) speedSample(ctx context.Context, size game.Fields) (Deal, error) {
	fields := game.Fields{"speed": "on", "rows": size["rows"], "cols": size["cols"]}
	if fields["rows"]+fields["cols"] == "" {
		maps.Copy(fields, game.GridFields(4, 4))
	}
	mode := offerings[slices.IndexFunc(offerings, func(o offering) bool { return o.speed })]
	return s.Sample(ctx, Order{Mode: mode.Name(), Fields: fields})
}

// Stopwatch gives a player's history at the size in the fields "rows" and "cols".
func (s *Service) Stopwatch(ctx context.Context, player string, size game.Fields) (w Stopwatch, err error) {
	if w.Sample, err = s.speedSample(ctx, size); err != nil {
		return w, err
	}
	record, err := s.store.Record(ctx, player, w.Sample.Game)
	if optional(err) != nil {
		return w, err
	}
	w.Single, w.Keep = record.Time, s.config.Keep
	w.Timings, err = s.timings(ctx, recordKeyOf(player, w.Sample.Game))
	better := func(best, other time.Duration) time.Duration {
		if other == 0 || other == DNF {
			return best
		}
		return min(cmp.Or(best, other), other)
	}
	for _, t := range w.Timings {
		w.Single, w.Of5, w.Of12 = better(w.Single, t.Time), better(w.Of5, t.Of5), better(w.Of12, t.Of12)
	}
	return w, err
}

// Timing finds a game in its host's history.
func (s *Service) Timing(ctx context.Context, a Actor) (*game.Game, Timing, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return nil, Timing{}, err
	}
	g := at.stored()
	timing, err := s.timingOf(ctx, a.Player, g)
	if err != nil || timing == nil || !g.Start.Fields.IsSpeed() {
		return nil, Timing{}, cmp.Or(err, game.Refuse(game.Conflict, "This game is not in your history of times."))
	}
	return g, *timing, nil
}

// DeleteTiming deletes a game of a player's history, and takes its figures out of their record. It returns the game's start.
func (s *Service) DeleteTiming(ctx context.Context, a Actor) (game.Start, error) {
	g, timing, err := s.Timing(ctx, a)
	if err != nil {
		return game.Start{}, err
	}
	if err := s.Discard(ctx, Discarding{Actor: a, Keep: true}); err != nil || timing.Time == DNF {
		return g.Start, err
	}
	return g.Start, s.store.RetractRecord(ctx, recordKeyOf(a.Player, g), timing.Time, timing.Moves)
}

// DeleteTimings deletes a player's games at one size, and returns a start of that size. Their record stays.
func (s *Service) DeleteTimings(ctx context.Context, player string, size game.Fields) (game.Start, error) {
	sample, err := s.speedSample(ctx, size)
	if err != nil {
		return game.Start{}, err
	}
	rooms, err := s.store.DeleteAttempts(ctx, recordKeyOf(player, sample.Game))
	s.hub.Changed(rooms...)
	return sample.Game.Start, err
}
