package hosting

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestEveryAcknowledgedMoveSurvivesAKill(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t, "-rate-limit=false")
	type player struct {
		*harness.Script
		game         string
		acknowledged atomic.Int64
	}
	players := make([]player, 6)
	move := func(p *player, seq int64) bool {
		status, _, err := p.Move(p.game, url.Values{"move": {fmt.Sprintf("0-%d", 1+seq%15)}, "client": {"page"}, "seq": {fmt.Sprint(seq)}})
		return err == nil && status == http.StatusOK
	}
	var playing sync.WaitGroup
	for i := range players {
		p := &players[i]
		p.Script = harness.NewScript(t, s.URL)
		p.game = p.Post("/games", "mode=swap&rows=4&cols=4").Url.Path
		playing.Go(func() {
			for p.acknowledged.Load() < 100_000 && move(p, p.acknowledged.Load()+1) {
				p.acknowledged.Add(1)
			}
		})
	}
	harness.Eventually(t, "play to be under way", func() bool { return players[len(players)-1].acknowledged.Load() > 30 })
	s.Kill()
	playing.Wait()

	s.Start()
	for i := range players {
		p := &players[i]
		stored := func() int64 {
			n, err := strconv.ParseInt(p.Get(p.game).Find("#board").AttrOr("data-moves", ""), 10, 64)
			harness.Must(t, err)
			return n
		}
		// The move under way may or may not be there. Sent again, it is there once.
		acknowledged := p.acknowledged.Load()
		if n := stored(); n < acknowledged || !move(p, acknowledged+1) || stored() != acknowledged+1 {
			t.Errorf("%d moves were acknowledged, %d stored, and %d after sending one more", acknowledged, n, stored())
		}
	}
}
