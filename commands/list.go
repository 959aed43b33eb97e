// Package commands is what users type and press: a file for each command, with
// its definition beside its handlers, and the router that finds them.
package commands

import (
	"slices"

	"puzzlebot/commands/host"
	"puzzlebot/commands/planning"
	"puzzlebot/commands/play"
	"puzzlebot/commands/posted"
	"puzzlebot/commands/quizzes"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/chores"
	"puzzlebot/internal/render"
	"puzzlebot/internal/runner"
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

// A Bot is all of the bot but its connection.
type Bot struct {
	// List has every command, in the order of /help.
	List   []chat.Command
	Find   func(*chat.Request) chat.Destination
	Nights *runner.Runner
	Chores *chores.Chores
}

// New joins the parts. The invite is the link that adds the bot to a server.
func New(cfg runner.Config, servers chat.Servers, ps catalog.Puzzles, invite string) (Bot, error) {
	results := standings.NewResults(cfg.Store)
	screens := host.NewScreens(cfg, ps, results)
	nights := runner.New(cfg, screens)
	arcade := play.NewArcade(ps, cfg.Store)
	boards := &posted.Boards{Puzzles: ps, Store: cfg.Store, Gate: cfg.Gate, Seed: cfg.Seed, Arcade: arcade}
	upkeep := chores.New(nights, servers, chores.Words{
		Reminder: planning.Reminder, Missed: planning.Missed, Event: planning.Event,
		Today: boards.Today, Card: boards.Card, Pings: boards.Pings,
		SeasonEnd: standings.SeasonEnd, Podium: screens.Announcement,
	})
	arcade.FrameTry, boards.Post = boards.FrameTry, upkeep.PostBoard
	tables := standings.Standings{Store: cfg.Store, Nights: nights, Results: results, Games: play.Games(ps)}
	hosting := host.Host{
		Store: cfg.Store, Nights: nights, Screens: screens, Standings: tables, Invite: invite,
		Planner: planning.Planner{Store: cfg.Store, Kinds: cfg.Kinds, Nights: nights},
	}

	var list []chat.Command
	for _, p := range slices.Backward(ps) {
		if p.Commands != nil {
			list = append(list, p.Commands(catalog.Shelf{Store: cfg.Store})...)
		}
	}
	list = slices.Concat(list, []chat.Command{arcade.Command()}, boards.Commands(), hosting.Commands(),
		tables.Commands())
	list = append(list, quizzes.Quizzes{
		Store: cfg.Store, Planner: hosting.Planner, StartNight: hosting.Start,
	}.Command())
	list = append(list, forgetter{cfg.Store, results, upkeep}.command(), settingsCommand(upkeep, posted.Games(ps)))
	list = append(list, helpCommand(ps, list))
	router, err := newRouter(list, nights)
	return Bot{list, router.Find, nights, upkeep}, err
}
