package harness

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"testing"
)

// A MeteredServer also tells its own figures.
type MeteredServer struct {
	*Server
	metricsAddr string
}

// StartMetered is [StartServer] with -metrics-addr.
func StartMetered(t testing.TB, flags ...string) MeteredServer {
	addr := UnusedAddress(t)
	return MeteredServer{StartServer(t, append(flags, "-metrics-addr", addr)...), addr}
}

// Private asks the address for metrics.
func (s MeteredServer) Private(path string) (status int, body string) {
	s.T.Helper()
	response, err := http.Get("http://" + s.metricsAddr + path)
	Must(s.T, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	Must(s.T, err)
	return response.StatusCode, string(text)
}

// Metric takes a series as it is printed, labels and all.
func (s MeteredServer) Metric(series string) float64 {
	s.T.Helper()
	_, all := s.Private("/metrics")
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (.*)$`).FindStringSubmatch(all)
	if found == nil {
		s.T.Fatalf("there is no metric %s", series)
	}
	value, err := strconv.ParseFloat(found[1], 64)
	Must(s.T, err)
	return value
}

// ResidentMB is the server's memory.
func (s MeteredServer) ResidentMB() float64 { return s.Metric("process_resident_memory_bytes") / 1e6 }
