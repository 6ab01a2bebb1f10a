// Package notices checks the licences of what the program is built from.
package notices

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func outputInProject(t *testing.T, name string, args ...string) string {
	var log harness.LockedText
	cmd := exec.Command(harness.NeedProgram(t, name), args...)
	cmd.Dir, cmd.Stderr = harness.InProject("."), &log
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, log.String())
	}
	return string(output)
}

func TestTheNoticesHoldWhatTheModulesLeaveOut(t *testing.T) {
	t.Parallel()
	notices := strings.Join(strings.Fields(outputInProject(t, "sh", ".ci/notices")), " ")
	for _, text := range []string{
		"Copyright 2011 The LibYuv Project Authors", "Google as part of the LibYuv code package",
		"Alliance for Open Media Patent License 1.0 1. License Terms.", "Edward Rosten", "Peter Goldsborough",
		"Nuxi (https://nuxi.nl/)", "LLVM Exceptions to the Apache 2.0 License", "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
	} {
		if !strings.Contains(notices, text) {
			t.Errorf("the notices lack %q", text)
		}
	}
}

func TestEveryModuleIsListedAndItsWebAssemblyAccountedFor(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(harness.InProject("docs/licences.md"))
	harness.Must(t, err)
	majorVersion := regexp.MustCompile(`/v\d+$`)
	for line := range strings.Lines(outputInProject(t, "go", "list", "-deps", "-f",
		`{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}} {{.EmbedFiles}}{{end}}`, "./cmd/pintu")) {
		fields := strings.Fields(line)
		name := path.Base(majorVersion.ReplaceAllString(fields[0], ""))
		if !strings.Contains(string(manual), "`"+fields[0]+"`") && !strings.Contains(string(manual), "`"+name+"`") {
			t.Errorf("docs/licences.md does not list %s", fields[0])
		}
		if _, err := os.Stat(harness.InProject(".ci/licences/" + name + "@" + fields[1])); err != nil && strings.Contains(line, ".wasm") {
			t.Errorf("see what %s compiles into its WebAssembly: %v", fields[0], err)
		}
	}
	folders, err := os.ReadDir(harness.InProject(".ci/licences"))
	harness.Must(t, err)
	required, err := os.ReadFile(harness.InProject("go.mod"))
	harness.Must(t, err)
	for _, folder := range folders {
		if !strings.Contains(string(required), "/"+strings.Replace(folder.Name(), "@", " ", 1)) {
			t.Errorf(".ci/licences/%s is for a version that go.mod does not require", folder.Name())
		}
	}
}
