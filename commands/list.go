// Package commands is what users type and press: a file for each command, with
// its definition beside its handlers, and the router that finds them.
package commands

import (
	"slices"

	"puzzlebot/commands/host"
	"puzzlebot/commands/play"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/render"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles/mancala/relay"
	"puzzlebot/puzzles/maze/glide"
	"puzzlebot/puzzles/maze/hunt"
	"puzzlebot/puzzles/splay/deduce"
)

// All lists the puzzles and their games. What is added here appears in help, the
// terminal, packs, nights, /play and /daily.
func All() catalog.Puzzles {
	return catalog.Puzzles{
		splayPuzzle().With(deduce.Game(), render.Deduce),
		mancalaPuzzle().With(relay.Game(), render.Relay),
		mazePuzzle().With(hunt.Game(), render.Hunt).With(glide.Game(), render.Glide),
	}
}

// List returns every command. /help shows those that it does not feature in this order.
func List(ps catalog.Puzzles, s *store.Store, nights *host.Host) []chat.Command {
	var solvers []chat.Command
	for _, p := range slices.Backward(ps) {
		if p.Commands != nil {
			solvers = append(solvers, p.Commands(catalog.Shelf{Store: s})...)
		}
	}
	list := slices.Concat(solvers, play.Commands(ps, s), nights.Commands(), []chat.Command{settingsCommand(s, nights)})
	return append(list, helpCommand(ps, list))
}
