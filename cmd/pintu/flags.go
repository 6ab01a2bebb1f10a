package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"
)

// parseFlags lets a variable stand in for each flag: PINTU_BASE_URL for -base-url.
func parseFlags(flags *flag.FlagSet, args []string) (err error) {
	flags.VisitAll(func(f *flag.Flag) {
		name := "PINTU_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && err == nil {
			if cause := flags.Set(f.Name, value); cause != nil {
				err = fmt.Errorf("invalid value %q for %s: %w", value, name, cause)
			}
		}
	})
	if err != nil {
		return err
	}
	return parseArgs(flags, args)
}

// parseArgs returns a mistake as one line, and prints the list of flags only for -h.
func parseArgs(flags *flag.FlagSet, args []string) error {
	output := flags.Output()
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	flags.SetOutput(output)
	if errors.Is(err, flag.ErrHelp) {
		flags.Usage()
	} else if err != nil {
		return fmt.Errorf("%w; -h lists the flags", err)
	}
	return err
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

// parseNetworks reads a list of networks, in which a bare address stands for itself.
func parseNetworks(text string) (networks []netip.Prefix, err error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		network, err := netip.ParsePrefix(word)
		if err != nil {
			addr, err := netip.ParseAddr(word)
			if err != nil {
				return nil, errors.New("want addresses or networks, such as 127.0.0.1,10.0.0.0/8")
			}
			network = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
		}
		networks = append(networks, network.Masked())
	}
	return networks, nil
}

// parseSize wants a unit, since whoever writes 10 does not mean ten bytes.
func parseSize(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	_, notBare := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || size > math.MaxInt64 || size > 0 && notBare == nil {
		return 0, errors.New("want a size such as 500MB or 10GB, or 0 for no limit")
	}
	return int64(size), nil
}

const day = 24 * time.Hour

func parseDays(text string) (time.Duration, error) {
	const most = 36500
	days, err := strconv.Atoi(text)
	if err != nil || days < 0 || days > most {
		return 0, fmt.Errorf("want a number of days up to %d, or 0 for never", most)
	}
	return time.Duration(days) * day, nil
}

var originPattern = regexp.MustCompile(`^https?://(\*\.)?[a-z0-9.-]+(:(\d+|\*))?$`)

// parseOrigins gives a list of sites as a Content-Security-Policy has it.
func parseOrigins(text string) (string, error) {
	origins := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(origins) == 1 && (origins[0] == "*" || origins[0] == "none") {
		return origins[0], nil
	}
	for i := range origins {
		if origins[i] = strings.TrimSuffix(origins[i], "/"); !originPattern.MatchString(origins[i]) {
			return "", fmt.Errorf("%q is not a site; write them as in https://school.example,https://*.example.org, or give * or none", origins[i])
		}
	}
	if len(origins) == 0 {
		return "", errors.New("name a site, or give * or none")
	}
	return strings.Join(origins, " "), nil
}
