package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"pintu/game/play"
)

func showUsage(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var top int
	site, _, err := parseSiteFlags("usage", "", args, stderr, func(flags *flag.FlagSet) {
		flags.IntVar(&top, "top", 10, "list the `N` largest owners and items")
	})
	if err != nil {
		return err
	}
	if top < 1 {
		return fmt.Errorf("-top must be 1 or more, not %d", top)
	}
	used, err := play.MeasureUsage(ctx, site, top)
	if err != nil {
		return err
	}
	size := func(h play.Holding) string { return humanize.Bytes(uint64(h.Bytes)) }
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	var all play.Holding
	fmt.Fprintln(table, "SIZE\tCOUNT\tKIND")
	for _, h := range used.Kinds {
		fmt.Fprintf(table, "%s\t%d\t%ss\n", size(h), h.Count, h.Kind)
		all.Count, all.Bytes = all.Count+h.Count, all.Bytes+h.Bytes
	}
	fmt.Fprintf(table, "%s\t%d\tin all\n", size(all), all.Count)
	fmt.Fprintln(table, "\nSIZE\tCOUNT\tOWNER")
	for _, h := range used.Owners {
		fmt.Fprintf(table, "%s\t%d\t%s\n", size(h), h.Count, cmp.Or(h.Owner, "(site)"))
	}
	fmt.Fprintln(table, "\nSIZE\tKIND\tID\tOWNER\tTITLE")
	for _, h := range used.Items {
		// Quoted, since a player's title must not steer a terminal.
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%q\n", size(h), h.Kind, h.ID, h.Owner, h.Title)
	}
	return table.Flush()
}
