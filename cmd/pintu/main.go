// Pintu turns any picture into a puzzle. See docs/commands.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
)

const usage = `Usage:
  pintu [serve] [flags]               serve the site
  pintu solve slide [flags]           solve sliding puzzles, one to a line of standard input
  pintu solve sokoban [flags] FILE    solve the levels in a file
  pintu backup [flags] FILE           copy a SQLite site to a file, even while it is served
  pintu copy [flags]                  copy a SQLite site into an empty PostgreSQL database
  pintu usage [flags]                 show what takes the room, with the largest owners and items
  pintu remove-picture [flags] ID     delete an uploaded picture, with its games and links
  pintu remove-collection [flags] ID  delete an imported collection of levels
  pintu remove-game [flags] ID        delete a game, with its moves and links
  pintu remove-owner [flags] ID       delete everything of one player
  pintu version                       print the version

After a command, -h lists its flags.
`

// version is set when a release is built.
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	err := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "pintu:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	command := "serve"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	switch command {
	case "serve":
		return serve(ctx, args, stdout, stderr)
	case "solve":
		return solve(ctx, args, stdin, stdout, stderr)
	case "backup":
		return backup(ctx, args, stdout, stderr)
	case "copy":
		return copySite(ctx, args, stdout, stderr)
	case "remove-picture":
		return removePicture(ctx, args, stdout, stderr)
	case "remove-collection":
		return removeCollection(ctx, args, stdout, stderr)
	case "remove-game":
		return removeGame(ctx, args, stdout, stderr)
	case "remove-owner":
		return removeOwner(ctx, args, stdout, stderr)
	case "usage":
		return showUsage(ctx, args, stdout, stderr)
	case "version":
		_, err := fmt.Fprintln(stdout, "pintu", currentVersion())
		return err
	case "help":
		_, err := fmt.Fprint(stdout, usage)
		return err
	}
	if strings.Contains(command, "://") {
		// Not quoted back, since it may hold a password.
		return errors.New("an address is no command; a database's goes after -database")
	}
	return fmt.Errorf("there is no command %q\n%s", command, usage)
}

func solve(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) error {
	if len(args) > 0 {
		switch args[0] {
		case "slide":
			return solveSlide(ctx, args[1:], stdin, stdout, stderr)
		case "sokoban":
			return solveSokoban(ctx, args[1:], stdout, stderr)
		}
	}
	return fmt.Errorf("solve takes slide or sokoban\n%s", usage)
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
