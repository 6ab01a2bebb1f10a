package browser

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// startDisplay gives the name of a new virtual screen, since MiniBrowser cannot run without one.
func startDisplay(t testing.TB, home string) string {
	cmd := exec.Command(harness.NeedProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x960x24")
	stdout, err := cmd.StdoutPipe()
	harness.Must(t, err)
	startInHome(t, home, cmd)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	harness.Must(t, err)
	return ":" + strings.TrimSpace(number)
}

// openWebKit starts WebKitGTK's MiniBrowser, which has no traffic of its own.
func openWebKit(t testing.TB) engine {
	path, home, port := harness.NeedProgram(t, "WebKitWebDriver"), browserHome(t), harness.UnusedPort(t)
	startInHome(t, home, exec.Command(path, "--host=127.0.0.1", "--port="+port), "DISPLAY="+startDisplay(t, home), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1")
	return openSession(t, port, object{})
}
