// Bot is Puzzlebot: on Discord, in a browser's playground, or in the terminal.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	_ "time/tzdata" // zones work in an image or on a system that has none

	"puzzlebot/commands"
	"puzzlebot/internal/catalog"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func main() {
	// The collector would else let the heap grow to twice the largest picture.
	if _, set := os.LookupEnv("GOMEMLIMIT"); !set {
		debug.SetMemoryLimit(190 << 20)
	}
	p := program{
		puzzles: commands.All(), environ: os.Environ(), envFile: ".env", stdin: os.Stdin, stdout: os.Stdout,
		stderr: os.Stderr,
	}
	os.Exit(p.main(context.Background(), os.Args[1:]))
}

// A program is the process's surroundings.
type program struct {
	puzzles        catalog.Puzzles
	environ        []string
	envFile        string
	stdin          io.Reader
	stdout, stderr io.Writer
}

// main returns the exit status.
func (p program) main(ctx context.Context, args []string) int {
	err := p.dispatch(ctx, args)
	if err == nil {
		return 0
	}
	fmt.Fprintln(p.stderr, "puzzlebot:", err)
	if mistake, ok := errors.AsType[*puzzles.Mistake](err); ok && mistake.Example != "" {
		fmt.Fprintf(p.stderr, "For example:\n%s\n", mistake.Example)
	}
	return 1
}

func (p program) dispatch(ctx context.Context, args []string) error {
	var name string
	if len(args) > 0 {
		name, args = args[0], args[1:]
	}
	if asksForHelp(name) || len(args) == 1 && asksForHelp(args[0]) {
		_, err := io.WriteString(p.stdout, p.usage())
		return err
	}
	if kind, ok := p.puzzles.Kinds().Find(name); ok {
		return p.solve(kind, args)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	switch name {
	case "backup":
		return p.backup(ctx, args)
	case "restore":
		return p.restore(ctx, args)
	case "copy":
		return p.copy(ctx, args)
	}
	if name != "" && name != "run" && name != "playground" || len(args) > 0 {
		return fmt.Errorf("%s is not a command.\n\n%s",
			puzzles.Quote(strings.Join(append([]string{name}, args...), " ")), p.usage())
	}

	s, err := p.settings()
	if err != nil {
		return err
	}
	switch {
	case name == "playground":
		return p.playground(ctx, s)
	case s.Token != "":
		return p.run(ctx, s)
	case name == "run":
		return errors.New(p.noToken())
	}
	fmt.Fprintf(p.stdout, "%s\n\nUntil then, here is the same bot in your browser.\n", p.noToken())
	return p.playground(ctx, s)
}

func asksForHelp(arg string) bool { return arg == "help" || arg == "-h" || arg == "--help" }

func (p program) usage() string {
	var b strings.Builder
	line := func(command, does string) { fmt.Fprintf(&b, "  puzzlebot %-14s %s\n", command, does) }
	b.WriteString("Usage:\n")
	line("", "run if there is a DISCORD_TOKEN, else playground")
	line("run", "connect to Discord")
	line("playground", "try the bot in a browser, with no token")
	line("backup FILE", "save the database in a new file, also while the bot runs")
	line("restore FILE", "check a backup, and replace the SQLite database with it")
	line("copy FROM TO", "copy a database into an empty one, SQLite or PostgreSQL")
	for _, puzzle := range p.puzzles {
		input := " TEXT"
		if puzzle.Multiline {
			input = " FILE"
		}
		line(puzzle.Name+input, puzzle.Summary.In(words.English))
	}
	b.WriteString("A puzzle with no argument reads standard input.\n")
	return b.String()
}
