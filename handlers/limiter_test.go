package handlers

import (
	"fmt"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/dustin/go-humanize"
)

var (
	school = netip.MustParseAddr("192.0.2.1")
	noon   = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
)

// try makes a request that ends at once.
func (l *limiter) try(what *activity, player string, from netip.Addr, at time.Time) time.Duration {
	both := accountsOf(what, player, from)
	wait := l.admit(both, 1, at)
	if wait == 0 {
		l.release(both)
	}
	return wait
}

func TestAClassAtPlayMeetsNoLimit(t *testing.T) {
	t.Parallel()
	for what, pace := range map[*activity]time.Duration{
		moving: time.Second / 30, holding: time.Second / 10, hinting: time.Second / 2, creating: 5 * time.Second,
		uploading: 20 * time.Second, streaming: 2 * time.Second, computing: time.Second / 2, changing: time.Second, reading: time.Second / 20,
	} {
		l := newLimiter()
		for pupil := range 40 {
			if l.admit(accountsOf(what, "", school), 1, noon) > 0 {
				t.Fatalf("%s: pupil %d, with no cookie yet, was refused", what.name, pupil)
			}
		}
		for round := range 1000 {
			for pupil := range 40 {
				if l.try(what, fmt.Sprint(pupil), school, noon.Add(time.Duration(round)*pace)) > 0 {
					t.Fatalf("%s: pupil %d was refused in round %d", what.name, pupil, round)
				}
			}
		}
	}
}

func TestAHogIsToldHowLongToWaitAndLeavesRoomForOthers(t *testing.T) {
	t.Parallel()
	for hog, want := range map[string]int{"hog": 120, "": 300} {
		l, admitted, wait := newLimiter(), 0, time.Duration(0)
		for range 5000 {
			if wait = l.try(creating, hog, school, noon); wait == 0 {
				admitted++
			}
		}
		if admitted != want || l.try(creating, "neighbour", school, noon) > 0 {
			t.Errorf("%q was admitted %d times, want %d and room for a neighbour", hog, admitted, want)
		}
		if l.try(creating, hog, school, noon.Add(wait/2)) == 0 || l.try(creating, hog, school, noon.Add(wait)) > 0 {
			t.Errorf("%q: %v is not the true wait", hog, wait)
		}
	}
}

func TestNewCookiesAndAddressesInOneNetworkShareACeiling(t *testing.T) {
	t.Parallel()
	l, admitted := newLimiter(), 0
	for i := range 1000 {
		if l.try(creating, fmt.Sprint(i), netip.MustParseAddr(fmt.Sprintf("2001:db8:0:1:%x::1", i)), noon) == 0 {
			admitted++
		}
	}
	if admitted != 600 || l.try(creating, "", netip.MustParseAddr("2001:db8:0:2::1"), noon) > 0 {
		t.Errorf("%d were admitted, want 600 and room for the next network", admitted)
	}
}

func TestTheLimiterForgets(t *testing.T) {
	t.Parallel()
	l := newLimiter()
	for i := range mostAccounts {
		l.try(uploading, "", netip.AddrFrom4([4]byte{10, 0, byte(i >> 8), byte(i)}), noon)
	}
	if l.buckets.Len() != mostAccounts || len(l.underWay) != 0 {
		t.Errorf("it holds %d allowances, and %d requests under way", l.buckets.Len(), len(l.underWay))
	}
}

func TestTheManualHasTheRates(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../docs/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, what := range []*activity{moving, holding, hinting, creating, uploading, streaming, computing, changing, reading, typingCodes, unlocking} {
		want := ""
		for _, a := range []allowance{what.player, what.address} {
			want += fmt.Sprintf("| %s | %s | %d ", humanize.Comma(int64(a.burst)), humanize.Comma(int64(a.perMinute)), a.atOnce)
		}
		want = strings.ReplaceAll(want, "| 0 ", "| ") + "|"
		_, row, _ := strings.Cut(string(manual), "| `"+what.name+"` |")
		if row, _, _ = strings.Cut(row, "\n"); !strings.HasSuffix(row, want) {
			t.Errorf("the row for %s should end %s", what.name, want)
		}
	}
}
