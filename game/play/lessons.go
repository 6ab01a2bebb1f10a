package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// LessonRules are what a lesson's owner may change at any time.
type LessonRules struct {
	Title          string
	Hints, Ranking bool
}

func (r LessonRules) applyTo(set *game.Set) (err error) {
	set.Hints, set.Ranking = r.Hints, r.Ranking
	set.Title, err = cleanTitle(r.Title)
	return err
}

func (s *Service) newLesson(player string) store.NewSet {
	return store.NewSet{Set: game.Set{ID: NewID(), Kind: game.LessonSet, Created: s.now()}, Owner: player, Secret: NewID()}
}

// MakeLesson makes an empty one, and returns its id.
func (s *Service) MakeLesson(ctx context.Context, player string, rules LessonRules) (string, error) {
	set := s.newLesson(player)
	if err := rules.applyTo(&set.Set); err != nil {
		return "", err
	}
	return set.ID, s.store.CreateSet(ctx, set)
}

func (s *Service) ownLesson(ctx context.Context, o Owner) (game.Set, error) {
	set, err := s.own(ctx, o)
	if err == nil && set.Kind != game.LessonSet {
		err = game.Refuse(game.Conflict, "Only a lesson can be changed like that.")
	}
	return set.Set, err
}

// ChangeLesson holds from the next request on, for games under way too.
func (s *Service) ChangeLesson(ctx context.Context, o Owner, rules LessonRules) error {
	set, err := s.ownLesson(ctx, o)
	if err == nil {
		err = rules.applyTo(&set)
	}
	if err != nil {
		return err
	}
	return orMissing(s.store.ChangeSet(ctx, set), errNoSet)
}

// DuplicateSet makes a lesson with a set's puzzles and rules, and none of its links or results. It returns its id.
func (s *Service) DuplicateSet(ctx context.Context, o Owner) (string, error) {
	original, err := s.own(ctx, o)
	if err != nil {
		return "", err
	}
	set := s.newLesson(o.Player)
	set.Title, set.Hints, set.Ranking = original.Title, original.Hints, original.Ranking
	return set.ID, orMissing(s.store.CopySet(ctx, o.Set, set), errNoSet)
}
