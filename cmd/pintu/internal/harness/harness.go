// Package harness builds and runs the real program, and plays it without a browser, for the tests in the folders beside it.
package harness

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits, far longer than it should need to, for a condition.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// NeedProgram finds a program on PATH. Without it the test skips, except in CI.
func NeedProgram(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed, and CI must run this test", names[0])
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// UnusedAddress is one on loopback at which nothing listens.
func UnusedAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// UnusedPort is the port of an [UnusedAddress].
func UnusedPort(t testing.TB) string {
	_, port, err := net.SplitHostPort(UnusedAddress(t))
	Must(t, err)
	return port
}

// LockedText can be read while a process writes to it.
type LockedText struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *LockedText) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *LockedText) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// QuantileMS sorts the times, and gives in milliseconds the one that this share of them reaches.
func QuantileMS(times []time.Duration, share float64) float64 {
	slices.Sort(times)
	return times[int(share*float64(len(times)-1))].Seconds() * 1000
}
