package browser

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func openOldFirefox(t testing.TB) engine { return openOldFirefoxWith(t, nil) }

// openOldFirefoxWith starts Firefox 91, the oldest browser that Pintu is for, from the conda environment in PINTU_OLD_FIREFOX.
func openOldFirefoxWith(t testing.TB, settings object) *classic {
	folder := os.Getenv("PINTU_OLD_FIREFOX")
	switch {
	case testing.Short():
		t.Skip("-short leaves out the browser tests")
	case folder == "" && os.Getenv("CI") != "":
		t.Fatal("PINTU_OLD_FIREFOX is not set, and CI must run this test")
	case folder == "":
		t.Skip("PINTU_OLD_FIREFOX does not name a folder with Firefox 91 and geckodriver")
	}
	home, port := browserHome(t), harness.UnusedPort(t)
	startInHome(t, home, exec.Command(filepath.Join(folder, "bin", "geckodriver"), "--host", "127.0.0.1", "--port", port),
		"TMPDIR="+home, "MOZ_CRASHREPORTER_DISABLE=1")

	prefs := maps.Clone(firefoxSettings)
	maps.Copy(prefs, settings)
	return openSession(t, port, object{"browserVersion": "91", "moz:firefoxOptions": object{
		"binary": filepath.Join(folder, "bin", "FirefoxApp", "firefox"), "args": []string{"--headless"}, "prefs": prefs,
	}})
}
