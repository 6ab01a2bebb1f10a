package handlers

import (
	"context"
	"net/http"
	"sync"

	"pintu/game/play"
	"pintu/views"
)

func (a *app) homeShow(w http.ResponseWriter, r *http.Request) (err error) {
	const gamesShown, setsShown = 12, 6
	front := views.Front{Gallery: a.play.Gallery()}
	if front.Games, err = a.play.Games(r.Context(), play.GameQuery{Player: a.player(r), Limit: gamesShown}); err != nil {
		return err
	}
	if front.Sent, err = a.play.Sets(r.Context(), play.SetQuery{Player: a.player(r), Limit: setsShown}); err != nil {
		return err
	}
	if front.Locked, err = a.isLocked(r); err != nil {
		return err
	}
	front.Library = a.seesLibrary(front.Locked)
	if front.Samples, err = a.samples.get(r.Context(), a.play); err != nil {
		return err
	}
	return render(w, r, views.Home(front))
}

// samples are the games on the modes' cards, dealt on the first visit.
type samples struct {
	mu    sync.Mutex
	deals []play.Deal
}

func (s *samples) get(ctx context.Context, service *play.Service) ([]play.Deal, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, kind := range play.Kinds()[len(s.deals):] {
		deal, err := service.Sample(ctx, play.SampleOrder(kind.Name))
		if err != nil {
			return nil, err
		}
		s.deals = append(s.deals, deal)
	}
	return s.deals, nil
}
