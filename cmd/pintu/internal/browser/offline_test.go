package browser

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

const farSlide = "mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1"

func (b *tab) waitTally(name, words string) {
	b.t.Helper()
	b.waitUntil(`document.querySelector(%s).textContent === %s`, "[data-tally="+name+"]", words)
}

func boardOf(s *harness.Script, game, name string) string {
	return s.Get(game).Find("#board").AttrOr("data-"+name, "")
}

func elapsedOf(s *harness.Script, game string) time.Duration {
	ms, err := strconv.Atoi(s.Get(game).Find("#clock").AttrOr("data-elapsed", ""))
	harness.Must(s.T, err)
	return time.Duration(ms) * time.Millisecond
}

func TestWaitingMovesOutliveTheirTabsAndAnyPageSendsThemOnce(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	l := newLine(t, s)
	b := browserOn(t, l, desktop)
	first, closeFirst := b.anotherTab()
	first.newGame(farSlide)
	game := first.path()
	second, closeSecond := b.anotherTab()
	second.visit(game)

	l.set(lineDown)
	first.toFront()
	first.press("ArrowDown", "ArrowDown")
	second.toFront()
	second.waitTally("moves", "2 moves")
	second.press("ArrowLeft")
	second.waitTally("moves", "3 moves")
	closeFirst()
	closeSecond()
	b.toFront()

	l.set(lineUp)
	other, _ := b.anotherTab()
	other.visit("/records")
	b.visit("/")
	b.waitAllSent()
	b.visit(game)
	if got := b.cells(); b.board("moves") != "3" || got[5] != 4 || got[6] != 1 {
		t.Errorf("%s moves left the tiles in %v", b.board("moves"), got)
	}
	if running := eval[string](b, `clock.dataset.runsFor`); running != "0" {
		t.Error("the clock did not stop when the player left")
	}
}

func TestAHotelsLoginPageSwallowsNoMove(t *testing.T) {
	t.Parallel()
	l := newLine(t, harness.StartServer(t))
	b := browserOn(t, l, desktop)
	b.newGame(farSlide)
	l.set(lineHotel)
	b.press("ArrowDown", "ArrowDown")
	b.waitFor("#offline")
	l.set(lineUp)
	b.waitBoard("moves", 2)
	b.waitUntil(`offline.hidden`)
}

func TestUndoPauseAndTheFiguresWorkOffline(t *testing.T) {
	t.Parallel()
	l := newLine(t, harness.StartServer(t))
	b := browserOn(t, l, phone)
	b.newGame("mode=spot&picture=garden&rows=4&cols=6&misplaced=8")
	tile, cell := firstAstray(b.cells())
	left := b.text("[data-tally=left]")
	b.tapAt(b.cellCentre(cell))
	b.waitBoard("moves", 1)
	fewer := b.text("[data-tally=left]")

	l.set(lineDown)
	b.press("z")
	b.waitTally("moves", "0 moves")
	b.waitTally("left", left)
	b.waitDrawnIn(tileNumber(tile), cell)
	b.press("y")
	b.waitTally("left", fewer)
	b.waitFor("#offline")
	b.screenshot("offline-spot")

	b.press("p")
	b.waitFor("#do-resume")
	stopped := b.text("#clock")
	time.Sleep(1200 * time.Millisecond)
	if now := b.text("#clock"); now != stopped {
		t.Errorf("the paused clock went from %s to %s", stopped, now)
	}
	b.tap("#do-resume")
	b.waitUntil(`clock.textContent !== %s`, stopped)
	l.set(lineUp)
	b.waitBoard("version", 5)
}

func TestThePageRefusesWhatItCannotShow(t *testing.T) {
	t.Parallel()
	l := newLine(t, harness.StartServer(t))
	b := browserOn(t, l, desktop)
	b.newGame(farSlide)
	b.press("ArrowDown", "ArrowDown")
	b.waitBoard("moves", 2)
	b.waitAllSent()
	b.loading(func() { b.visit(b.path()) })
	// The old page stopped the clock as it left, and this one sends that again.
	b.waitAllSent()
	b.waitStill()

	// This page did not see the moves that an undo would take back.
	l.set(lineStuck)
	b.press("z", "ArrowLeft")
	b.waitWords("#toast", "last move")
	l.set(lineDown)
	b.waitFor("#offline [data-when=stalled]")
	b.press("ArrowLeft")
	b.waitWords("#toast", "Only Pintu knows how the board looks")
	l.set(lineUp)
	b.waitAllSent()
	b.waitBoard("moves", 1)

	// Once it knows that it is offline, it does not even ask, and play goes on.
	l.set(lineDown)
	b.press("ArrowLeft")
	b.waitFor("#offline")
	b.press("z", "z")
	b.waitWords("#toast", "Only Pintu knows where that leads")
	b.press("ArrowRight")
	b.waitTally("moves", "2 moves")
	l.set(lineUp)
	b.waitAllSent()
	b.waitBoard("moves", 2)
}

func TestRestartAsksOnceThereIsWorkToLose(t *testing.T) {
	t.Parallel()
	l := newLine(t, harness.StartServer(t))
	b := browserOn(t, l, desktop)
	b.newGame(twelvePieces)
	l.set(lineDown)
	for piece := range 5 {
		b.dragHome(piece)
	}
	b.waitTally("placed", "5 of 12 placed")
	b.press("r")
	b.waitWords("#dialog", "You can undo this")
	b.screenshot("restart-question")
	b.tap("#dialog [data-keep]")
	b.waitUntil(`!dialog.contains(document.activeElement)`)
	b.press("r")
	b.waitFor("#confirm")
	b.press("Enter")
	b.waitTally("placed", "0 of 12 placed")
	b.press("z")
	b.waitTally("placed", "5 of 12 placed")
	l.set(lineUp)
	b.waitBoard("version", 7)
	b.waitPlaced(5)
}

func TestAPageCatchesUpWhenItIsLookedAtAgain(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	b := openTab(t, s.URL, desktop)
	b.newGame(farSlide)
	game, elsewhere := b.path(), b.asScript(s)
	elsewhere.Post(game+"/moves", "move=D")
	eval[bool](b, `dispatchEvent(new Event("focus"))`)
	b.waitBoard("moves", 1)

	// A screen that stayed lit, and a hand that comes back a minute later.
	elsewhere.Post(game+"/moves", "move=D")
	eval[bool](b, `{ const now = Date.now; Date.now = () => now() + 60_000; true }`)
	b.press("Shift")
	b.waitBoard("moves", 2)
}

func TestAPhotoIsPlayedToTheEndOverAPoorLineWithTheTabClosedMidway(t *testing.T) {
	t.Parallel()
	photo := tempFile(t, "photo.jpg", sidewaysPhoto())
	for mode, fields := range map[string]string{
		"swap": "rows=3&cols=3", "slide": "start=4 1 3/7 2 6/0 5 8", "spot": "rows=4&cols=3&misplaced=6", "jigsaw": "pieces=6", "sokoban": "collection=first-steps&level=3",
	} {
		t.Run(mode, func(t *testing.T) {
			s := harness.StartServer(t)
			l := newLine(t, s)
			l.set(linePoor)
			browser := browserOn(t, l, desktop)
			b, closeTab := browser.anotherTab()
			b.visit("/")
			b.choose(photo)
			b.newGame("once=" + mode + "0123456789abcdefghijklmn&mode=" + mode + "&picture=" + b.setupPicture() + "&" + fields)
			game, player := b.path(), b.asScript(s)
			gestures, count := b.gesturesToWin(mode)

			// Each stretch of play lasted from between its first two readings to between its last two.
			var least, most time.Duration
			stretch := func(gestures []func(*tab), end func()) {
				began := time.Now()
				gestures[0](b)
				underWay := time.Now()
				for _, gesture := range gestures[1:] {
					time.Sleep(250 * time.Millisecond)
					least += time.Since(underWay)
					underWay = time.Now()
					gesture(b)
				}
				end()
				most += time.Since(began)
			}
			half := len(gestures) / 2
			l.set(lineDown)
			stretch(gestures[:half], closeTab)
			time.Sleep(2 * time.Second)
			l.set(linePoor)
			b, _ = browser.anotherTab()
			b.visit(game)
			b.waitAllSent()
			b.waitStill()
			l.set(lineDown)
			stretch(gestures[half:], func() {})
			b.waitFor("#offline [data-when=solved]")
			time.Sleep(2 * time.Second)
			l.set(linePoor)
			b.waitFor(".result")

			// Each stretch's times are all late by the delay of the request that carried them.
			if elapsed := elapsedOf(player, game); elapsed < least-5*time.Millisecond || elapsed > most+5*time.Millisecond {
				t.Errorf("the time is %v, and the player took from %v to %v", elapsed, least, most)
			}
			games, pictures := player.Get("/games").Find(".listing").Length(), player.Get("/pictures").Find("[href*='/new?']").Length()
			if moves := boardOf(player, game, "moves"); moves != strconv.Itoa(count) || games != 1 || pictures != 1 {
				t.Errorf("%s moves, want %d; %d games and %d pictures, want one of each", moves, count, games, pictures)
			}
		})
	}
}

// gesturesToWin plans the open game, and counts its moves.
func (b *tab) gesturesToWin(mode string) (gestures []func(*tab), count int) {
	cells := b.cells()
	add := func(gesture func(*tab)) { gestures = append(gestures, gesture) }
	switch mode {
	case "slide":
		for _, key := range []string{"ArrowDown", "ArrowDown", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowLeft"} {
			add(func(b *tab) { b.press(key) })
		}
	case "sokoban":
		for _, letter := range shippedSolution("first-steps", 3) {
			add(func(b *tab) { b.pressLURD(string(letter)) })
		}
	case "jigsaw":
		for piece := range cells {
			add(func(b *tab) { b.dragHome(piece) })
		}
	default:
		for tile := range cells {
			if from := cells[tile]; from != tile {
				cells[slices.Index(cells, tile)], cells[tile] = from, tile
				if mode == "swap" {
					add(func(b *tab) { b.drag(b.cellCentre(from), b.cellCentre(tile)) })
				} else {
					add(func(b *tab) { b.tapAt(b.cellCentre(tile)) })
				}
			}
		}
	}
	return gestures, len(gestures)
}
