// Levelgen is a developer's command that prints new Sokoban levels as a .sok
// file, easiest first, each with a solution. See docs/sokoban-solver.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"pintu/game"
	"pintu/game/sokoban"
	"pintu/game/sokoban/generator"
	"pintu/game/sokoban/levelfile"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout, os.Stderr); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "levelgen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var o generator.Options
	flags := flag.NewFlagSet("levelgen", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Uint64Var(&o.Seed, "seed", 1, "the same seed and flags give the same levels")
	flags.IntVar(&o.Count, "count", 10, "levels to make, before duplicates are dropped")
	flags.IntVar(&o.Boxes, "boxes", 3, "boxes in each level")
	flags.IntVar(&o.Width, "width", 6, "most columns of floor")
	flags.IntVar(&o.Height, "height", 6, "most rows of floor")
	flags.IntVar(&o.Mutations, "mutations", 200, "changes to try on each room; more make harder levels")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag", flags.Arg(0))
	}
	made, err := generator.Generate(ctx, o)
	if err != nil {
		return err
	}
	collection := game.Collection{Title: fmt.Sprintf("Seed %d", o.Seed)}
	for i, candidate := range made {
		level := game.Level{Number: i + 1, Title: fmt.Sprintf("Effort %d", candidate.Effort), Board: candidate.Board}
		if level.Solution, err = solve(ctx, level); err != nil {
			return fmt.Errorf("level %d: %w", level.Number, err)
		}
		collection.Levels = append(collection.Levels, level)
	}
	_, err = stdout.Write(levelfile.Write(collection))
	return err
}

func solve(ctx context.Context, level game.Level) (game.Move, error) {
	start, err := sokoban.Mode{}.Deal(game.Params{Level: &level}, nil)
	if err != nil {
		return "", err
	}
	position, err := sokoban.Mode{}.Load(start)
	if err != nil {
		return "", err
	}
	return position.(*sokoban.Position).Search(ctx)
}
