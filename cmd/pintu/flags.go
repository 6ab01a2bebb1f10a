package main

import (
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// parseFlags lets a variable stand in for each flag: PINTU_BASE_URL for -base-url.
func parseFlags(flags *flag.FlagSet, args []string) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "PINTU_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" {
			if cause := flags.Set(f.Name, value); cause != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", name, cause))
			}
		}
	})
	if err != nil {
		return err
	}
	return flags.Parse(args)
}

// defaultData is pintu in the user's data folder, or in the working one where there is no such folder.
func defaultData() string {
	folder, _ := os.UserConfigDir() // the data folder on macOS and Windows
	if runtime.GOOS != "darwin" && runtime.GOOS != "windows" {
		folder = os.Getenv("XDG_DATA_HOME")
		if home, err := os.UserHomeDir(); err == nil && !filepath.IsAbs(folder) {
			folder = filepath.Join(home, ".local", "share")
		}
	}
	return filepath.Join(folder, "pintu")
}

// The path goes into routes, cookies and styles as it is.
var plainPath = regexp.MustCompile(`^(/[\w.~-]+)*/?$`)

func parseBaseURL(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" ||
		u.User != nil || u.RawQuery != "" || u.Fragment != "" || !plainPath.MatchString(u.Path) {
		return nil, errors.New("want an address such as https://example.com or https://example.com/pintu")
	}
	return u, nil
}
