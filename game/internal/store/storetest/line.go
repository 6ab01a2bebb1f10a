package storetest

import (
	"net"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

// A State is how a [Line] behaves.
type State int32

// The states of a line.
const (
	Up   State = iota
	Down       // connections are closed
	Deaf       // statements reach the database, and its answers are lost
)

// A Line passes connections on to a test's database.
type Line struct {
	// Address reaches the database by way of the line.
	Address string

	state atomic.Int32
	open  sync.Map
}

// NewLine listens on loopback until the test ends.
func NewLine(t testing.TB, address string) *Line {
	t.Helper()
	config, err := pgconn.ParseConfig(address)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	l := &Line{Address: withOption(t, withOption(t, address, "host", "127.0.0.1"), "port", port)}
	t.Cleanup(func() {
		listener.Close()
		l.Set(Down)
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go l.serve(client, config)
		}
	}()
	return l
}

// Set changes the line's state. Going down closes the connections that are open.
func (l *Line) Set(state State) {
	l.state.Store(int32(state))
	if state == Down {
		for conn := range l.open.Range {
			conn.(net.Conn).Close()
		}
	}
}

func (l *Line) is(state State) bool { return State(l.state.Load()) == state }

func (l *Line) serve(client net.Conn, config *pgconn.Config) {
	l.open.Store(client, nil)
	defer l.open.Delete(client)
	defer client.Close()
	if l.is(Down) {
		return
	}
	database, err := net.Dial(pgconn.NetworkAddress(config.Host, config.Port))
	if err != nil {
		return
	}
	go pass(client, database, func() bool { return l.is(Deaf) })
	pass(database, client, func() bool { return false })
}

func pass(to, from net.Conn, drops func() bool) {
	defer to.Close()
	for data := make([]byte, 32<<10); ; {
		n, err := from.Read(data)
		if err == nil && !drops() {
			_, err = to.Write(data[:n])
		}
		if err != nil {
			return
		}
	}
}
