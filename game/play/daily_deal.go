package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
	"pintu/game/sokoban/generator"
)

// A daily is one of each day's puzzles. Its slot's number is its place in [dailies], from 1, and is stored.
type daily struct {
	mode string
	deal func(s *Service, ctx context.Context, date time.Time) (store.NewSlot, game.Plan, error)
}

var dailies = []daily{
	{"jigsaw", (*Service).dealDailyJigsaw},
	{"slide", (*Service).dealDailySlide},
	{"sokoban", (*Service).dealDailyLevel},
	{"jigsaw", (*Service).dealMemory},
}

// memorySlot takes the first one's place for members, on a day of which the library has a photo.
const memorySlot = 4

// DailyModes lists the modes of a day's puzzles.
func DailyModes() (modes []string) {
	for _, d := range dailies[:memorySlot-1] {
		modes = append(modes, d.mode)
	}
	return modes
}

// dayOffer is [Service.offer] for a day, and deals the puzzle if no server has yet.
func (s *Service) dayOffer(ctx context.Context, date time.Time, number int) (string, Deal, error) {
	const patience = 20 * time.Second
	id, d, err := s.offer(ctx, store.DayID(date), number)
	if !errors.Is(err, errNoSlot) {
		return id, d, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// One at a time, so that dealing takes at most one core from those who play.
	if s.dealing.Acquire(ctx, 1) != nil {
		return "", d, game.Refuse(game.Busy, "That day’s puzzles are being made. Try again in a moment.")
	}
	defer s.dealing.Release(1)
	if id, d, err = s.offer(ctx, store.DayID(date), number); !errors.Is(err, errNoSlot) {
		return id, d, err
	}
	slot, par, err := dailies[number-1].deal(s, ctx, date)
	if err == nil {
		err = s.store.DealDay(ctx, date, number, slot, par)
	}
	if err != nil {
		return "", d, err
	}
	return s.offer(ctx, store.DayID(date), number)
}

// dealAhead has each date ready before it begins anywhere.
func (s *Service) dealAhead(ctx context.Context) (failures error) {
	for date := s.calendarFor("").earliest; !date.After(dateOf(s.now().Add(earliestZone + 2*time.Hour))); date = date.Add(dayLength) {
		for i := range dailies {
			if photos, ready := s.libraryOn(date); i+1 != memorySlot || ready && len(photos) > 0 {
				_, _, err := s.dayOffer(ctx, date, i+1)
				failures = errors.Join(failures, err)
			}
		}
	}
	return failures
}

// galleryPicture takes the gallery in turn. Half a turn on is another picture for the same day.
func (s *Service) galleryPicture(date time.Time, halfTurns int) string {
	pictures := s.Gallery()
	return pictures[(int(date.Unix()/int64(dayLength.Seconds()))+halfTurns*len(pictures)/2)%len(pictures)].ID
}

var dailyPieces = game.Fields{"pieces": "48"}

func (s *Service) dealDailyJigsaw(ctx context.Context, date time.Time) (store.NewSlot, game.Plan, error) {
	d, err := s.deal(ctx, Order{Mode: "jigsaw", Picture: s.galleryPicture(date, 0), Fields: dailyPieces}, freshChance())
	return d.toSlot(), game.Plan{}, err
}

// dealDailySlide has a size at which par is proven in an instant.
func (s *Service) dealDailySlide(ctx context.Context, date time.Time) (store.NewSlot, game.Plan, error) {
	for ctx.Err() == nil {
		d, err := s.deal(ctx, Order{Mode: "slide", Picture: s.galleryPicture(date, 1), Fields: game.GridFields(3, 4)}, freshChance())
		if err != nil {
			return store.NewSlot{}, game.Plan{}, err
		}
		if par, err := s.planOf(ctx, d); err != nil || par.Optimal {
			return d.toSlot(), par, err
		}
	}
	return store.NewSlot{}, game.Plan{}, ctx.Err()
}

func (s *Service) planOf(ctx context.Context, d Deal) (plan game.Plan, err error) {
	err = s.adviser.Think(ctx, d.Position, func(ctx context.Context, planner game.Planner) (err error) {
		plan, err = planner.Plan(ctx)
		return err
	})
	return plan, err
}

// week has, from Monday on, the rooms to try and the least effort that will do. Each day stays below the next one's.
var week = []struct {
	generator.Options
	effort int
}{
	{generator.Options{Boxes: 2, Width: 5, Height: 5, Mutations: 20}, 45},
	{generator.Options{Boxes: 2, Width: 6, Height: 5, Mutations: 40}, 70},
	{generator.Options{Boxes: 3, Width: 5, Height: 5, Mutations: 40}, 95},
	{generator.Options{Boxes: 3, Width: 6, Height: 5, Mutations: 80}, 115},
	{generator.Options{Boxes: 3, Width: 6, Height: 6, Mutations: 120}, 135},
	{generator.Options{Boxes: 4, Width: 6, Height: 6, Mutations: 50}, 160},
	{generator.Options{Boxes: 4, Width: 6, Height: 6, Mutations: 150}, 185},
}

func generateLevel(ctx context.Context, date time.Time) (generator.Level, error) {
	weekday := (int(date.Weekday()) + 6) % 7
	for options := week[weekday].Options; ; {
		options.Seed, options.Count = freshChance().Uint64(), 1
		made, err := generator.Generate(ctx, options)
		if err != nil {
			return generator.Level{}, err
		}
		if effort := made[0].Effort; effort >= week[weekday].effort && (weekday == len(week)-1 || effort < week[weekday+1].effort) {
			return made[0], nil
		}
	}
}

func (s *Service) dealDailyLevel(ctx context.Context, date time.Time) (slot store.NewSlot, par game.Plan, err error) {
	level, err := generateLevel(ctx, date)
	if err != nil {
		return slot, par, err
	}
	d, err := s.deal(ctx, Order{Mode: "sokoban", Fields: game.Fields{"start": level.Board}}, freshChance())
	if err != nil {
		return slot, par, err
	}
	d.Game.Start.Title, d.Game.Start.Typed = date.Format(time.DateOnly), false
	if par, err = s.planOf(ctx, d); err != nil {
		err = fmt.Errorf("the solver does not confirm the day's level: %w", err)
	}
	return d.toSlot(), par, err
}

// dealMemory takes a photo that no earlier year has had, or else the one that has rested longest.
func (s *Service) dealMemory(ctx context.Context, date time.Time) (store.NewSlot, game.Plan, error) {
	shown, failure := s.store.MessagesOnThisDay(ctx, date, memorySlot)
	photos, _ := s.libraryOn(date)
	if photos = slices.Clone(photos); failure != nil {
		return store.NewSlot{}, game.Plan{}, failure
	}
	caption := func(p libraryPhoto) string { return p.Taken.Format(time.DateTime) + "\n" + printable(p.Album) }
	rested := func(p libraryPhoto) int { return slices.Index(append(slices.Clip(shown), caption(p)), caption(p)) }
	freshChance().Shuffle(len(photos), func(i, j int) { photos[i], photos[j] = photos[j], photos[i] })
	slices.SortStableFunc(photos, func(a, b libraryPhoto) int { return rested(b) - rested(a) })
	const mostTried = 3
	failure = errNoPicture
	for _, photo := range photos[:min(len(photos), mostTried)] {
		var d Deal
		if d, failure = s.deal(ctx, Order{Mode: "jigsaw", Picture: photo.ID, Fields: dailyPieces}, freshChance()); failure == nil {
			slot := d.toSlot()
			slot.Message, slot.Mystery = caption(photo), true
			return slot, game.Plan{}, nil
		}
	}
	return store.NewSlot{}, game.Plan{}, failure
}

// Memory reads the message of a day's photo: the date on which it was taken, and its album.
func (p *Part) Memory() (date, album string) {
	taken, album, _ := strings.Cut(p.Shown.Message, "\n")
	date, _, _ = strings.Cut(taken, " ")
	return date, album
}
