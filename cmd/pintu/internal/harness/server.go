package harness

import (
	"bufio"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// A Server is a pintu process on loopback.
type Server struct {
	T               testing.TB
	URL, Addr, Data string
	flags           []string
	Cmd             *exec.Cmd
	Log             LockedText
}

// StartServer runs an empty site until the test ends.
func StartServer(t testing.TB, flags ...string) *Server {
	t.Helper()
	s := &Server{T: t, Addr: "127.0.0.1:0", Data: t.TempDir(), flags: flags}
	t.Cleanup(func() {
		s.Kill()
		if log := s.Log.String(); strings.Contains(log, "DATA RACE") || strings.Contains(log, "panic") {
			t.Errorf("the server logged:\n%s", log)
		} else if t.Failed() {
			t.Logf("the server logged:\n%s", log)
		}
	})
	s.Start()
	return s
}

// LoopbackAddress finds the address in what a server prints.
var LoopbackAddress = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// Start runs the server, on the same address and data if it has run before.
func (s *Server) Start() {
	s.T.Helper()
	s.Cmd = Program(s.T, append([]string{"-addr", s.Addr, "-data", s.Data}, s.flags...)...)
	s.Cmd.Stderr = &s.Log
	stdout, err := s.Cmd.StdoutPipe()
	Must(s.T, err)
	Must(s.T, s.Cmd.Start())
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	found := LoopbackAddress.FindAllString(line, -1)
	if found == nil {
		s.Kill()
		s.T.Fatalf("the server did not start: %s%s", line, s.Log.String())
	}
	s.Addr = found[len(found)-1]
	s.URL = "http://" + s.Addr
}

// Kill gives the server no chance to tidy up.
func (s *Server) Kill() {
	_ = s.Cmd.Process.Kill()
	_ = s.Cmd.Wait()
}
