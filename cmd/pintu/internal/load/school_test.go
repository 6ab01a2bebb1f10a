package load

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

// A watcher polls one live element, as live.js does.
type watcher struct {
	*harness.Script
	held  string
	bytes *atomic.Int64
}

var (
	partName  = regexp.MustCompile(`(?:data-part="|<!--)(\w+)`)
	finishers = regexp.MustCompile(`(\d+) of [\d,]+ solved them all`)
)

func (w *watcher) ask(path, form string) string {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequest(method, w.URL+path, strings.NewReader(form))
	harness.Must(w.T, err)
	request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	response, err := w.Client.Do(request)
	if err != nil {
		w.T.Error(err)
		return ""
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		w.T.Errorf("%s: %s, %v", path, response.Status, err)
	}
	return string(body)
}

func (w *watcher) poll(path string) string {
	body := w.ask(path+"&held="+w.held, "")
	w.bytes.Add(int64(len(body)))
	w.held = ""
	for _, found := range partName.FindAllStringSubmatch(body, -1) {
		w.held += found[1] + "."
	}
	return body
}

func every(ctx context.Context, first, period time.Duration, act func()) {
	for due := time.Now().Add(first); ; due = due.Add(period) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Until(due)):
			act()
		}
	}
}

// BenchmarkSchool has 1,000 pupils on a lesson's second puzzle, each moving every four seconds, and twenty finishing each second.
// It runs that twice: alone, and with every pupil's leaderboard and the teacher's table keeping themselves current.
func BenchmarkSchool(b *testing.B) {
	flags := []string{"-rate-limit=false", "-max-storage=0"}
	b.Run("sqlite", func(b *testing.B) { runSchool(b, harness.StartMetered(b, flags...)) })
	b.Run("postgres", func(b *testing.B) {
		flags := append(flags, "-database", loadDatabase(b))
		runSchool(b, harness.StartMetered(b, flags...), harness.StartMetered(b, flags...))
	})
}

type pupil struct {
	watcher
	mu          sync.Mutex
	solved, now string
	isOut, done bool
}

// move goes to and fro, or to the end.
func (p *pupil) move(finish bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done {
		return
	}
	move := map[bool]string{false: "L", true: "R"}[p.isOut]
	if finish {
		move = map[bool]string{false: "L2", true: "L"}[p.isOut]
	}
	p.ask(p.now+"/moves", "move="+move)
	if p.isOut, p.done = !p.isOut, finish; finish {
		p.solved = p.now
	}
}

func (p *pupil) leaderboard() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.solved + "/leaderboard?"
}

func runSchool(b *testing.B, servers ...harness.MeteredServer) {
	const (
		size, finishesPerSecond = 1000, 20
		window                  = 15 * time.Second
		puzzle                  = "mode=slide&start=1+2+3/4+5+6/0+7+8"
	)
	var pupilBytes, teacherBytes atomic.Int64
	teacher := watcher{Script: harness.NewScript(b, servers[0].URL), bytes: &teacherBytes}
	set := teacher.Post("/sets", "title=School").Url.Path
	teacher.Post(set+"/puzzles", puzzle)
	teacher.Post(set+"/puzzles", puzzle)
	page := teacher.Post(set+"/links", "label=All")
	link, table := strings.TrimPrefix(page.Find("a[data-link=challenge]").AttrOr("href", ""), teacher.URL), page.Find("#standings").AttrOr("data-live", "")
	pupils := make([]*pupil, size)
	for i := range pupils {
		p := &pupil{watcher: watcher{Script: harness.NewScript(b, servers[i%len(servers)].URL), bytes: &pupilBytes}}
		p.solved = p.Post(link, fmt.Sprint("name=Pupil ", i)).Url.Path
		p.ask(p.solved+"/moves", "move=L2")
		p.now, pupils[i] = p.Post(p.solved+"/next", "").Url.Path, p
	}

	var (
		mu       sync.Mutex
		finishes []time.Time
		delays   []time.Duration
	)
	cores := func(watching bool) float64 {
		spent := func() (seconds float64) {
			for _, server := range servers {
				seconds += server.Metric("process_cpu_seconds_total")
			}
			return seconds
		}
		ctx, stop := context.WithTimeout(b.Context(), window)
		defer stop()
		before, shown := spent(), len(finishes)
		var group sync.WaitGroup
		for i, p := range pupils {
			offset := time.Duration(i) * time.Second / size
			group.Go(func() { every(ctx, 4*offset, 4*time.Second, func() { p.move(false) }) })
			if watching {
				group.Go(func() { every(ctx, 2*offset, 2*time.Second, func() { p.poll(p.leaderboard()) }) })
			}
		}
		group.Go(func() {
			every(ctx, 0, time.Second/finishesPerSecond, func() {
				mu.Lock()
				p := pupils[len(finishes)]
				finishes = append(finishes, time.Now())
				mu.Unlock()
				group.Go(func() { p.move(true) })
			})
		})
		if watching {
			every(ctx, 0, 500*time.Millisecond, func() {
				count := 0
				if found := finishers.FindStringSubmatch(teacher.poll(table)); found != nil {
					count, _ = strconv.Atoi(found[1])
				}
				mu.Lock()
				defer mu.Unlock()
				for ; shown < count; shown++ {
					delays = append(delays, time.Since(finishes[shown]))
				}
			})
		}
		group.Wait()
		return (spent() - before) / window.Seconds()
	}
	playing := cores(false)
	b.ReportMetric(cores(true)-playing, "standings-cores")
	b.ReportMetric(playing, "playing-cores")
	b.ReportMetric(harness.QuantileMS(delays, 0.5), "finish-ms-p50")
	b.ReportMetric(harness.QuantileMS(delays, 1), "finish-ms-max")
	b.ReportMetric(float64(teacherBytes.Load())/window.Seconds(), "teacher-B/s")
	b.ReportMetric(float64(pupilBytes.Load())/size/window.Seconds(), "pupil-B/s")
	b.ReportMetric(0, "ns/op")
}
