package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"github.com/dustin/go-humanize"

	"pintu/game/play"
)

// parseSiteFlags reads which site a command works on, and its operand if it names one. own adds its other flags.
func parseSiteFlags(command, operand string, args []string, stderr io.Writer, own ...func(*flag.FlagSet)) (site play.Config, value string, err error) {
	flags := flag.NewFlagSet("pintu "+command, flag.ContinueOnError)
	flags.SetOutput(stderr)
	site.Log = newLogger(stderr, slog.LevelInfo, false)
	flags.StringVar(&site.Data, "data", defaultData(), "the `folder` that holds pintu.db")
	flags.StringVar(&site.Database, "database", "", "the postgres:// `URL` of a site on PostgreSQL")
	for _, add := range own {
		add(flags)
	}
	form := strings.TrimSpace("pintu " + command + " [flags] " + operand)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "Usage:", form)
		flags.PrintDefaults()
	}
	// Operands are not quoted back, since a misplaced one may be an address with its password.
	if err = parseFlags(flags, args); err == nil && (flags.NArg() != len(strings.Fields(operand)) || operand != "" && flags.Arg(0) == "") {
		err = fmt.Errorf("the command is: %s", form)
	}
	return site, flags.Arg(0), err
}

func backup(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, file, err := parseSiteFlags("backup", "FILE", args, stderr)
	if err != nil {
		return err
	}
	if err := play.Backup(ctx, site, file); err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "The site in %s is backed up to %s\n", site.Data, file)
	return err
}

func copySite(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, _, err := parseSiteFlags("copy", "", args, stderr)
	if err != nil {
		return err
	}
	tables, err := play.Copy(ctx, site)
	if err != nil {
		return err
	}
	for _, t := range tables {
		fmt.Fprintf(stdout, "%10d %s\n", t.Rows, t.Table)
	}
	_, err = fmt.Fprintln(stdout, "The site is copied. Serve it with the same -database.")
	return err
}

func removePicture(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, id, err := parseSiteFlags("remove-picture", "ID", args, stderr)
	if err != nil {
		return err
	}
	games, err := play.RemovePicture(ctx, site, id)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "The picture is removed. Games that went with it: %d\n", games)
	return err
}

func removeCollection(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, id, err := parseSiteFlags("remove-collection", "ID", args, stderr)
	if err != nil {
		return err
	}
	if err := play.RemoveCollection(ctx, site, id); err != nil {
		return err
	}
	_, err = fmt.Fprintln(stdout, "The collection is removed. Games begun on its levels stay.")
	return err
}

func removeGame(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, id, err := parseSiteFlags("remove-game", "ID", args, stderr)
	if err != nil {
		return err
	}
	if err := play.RemoveGame(ctx, site, id); err != nil {
		return err
	}
	_, err = fmt.Fprintln(stdout, "The game is removed.")
	return err
}

func removeOwner(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	site, id, err := parseSiteFlags("remove-owner", "ID", args, stderr)
	if err != nil {
		return err
	}
	held, err := play.RemoveOwner(ctx, site, id)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, "The owner is removed. Things that went with them: %d, of %s\n", held.Count, humanize.Bytes(uint64(held.Bytes)))
	return err
}
