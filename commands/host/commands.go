package host

import (
	"context"
	"slices"

	"puzzlebot/commands/planning"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The routes of the buttons. They live in posted messages, so they never change.
const (
	joinRoute   chat.Pattern = "join:{night}:{team}"
	answerRoute chat.Pattern = "answer:{night}:{turn}:{option}:{typed}"
	lessonRoute chat.Pattern = "night-lesson:{puzzle}"
	rankRoute   chat.Pattern = "night-rank:{night}:{turn}"
)

// A Host answers /night, /race and their buttons.
type Host struct {
	Store     *store.Store
	Nights    *runner.Runner
	Screens   *Screens
	Planner   planning.Planner
	Standings standings.Standings
	// Invite is the link that adds the bot to a server.
	Invite string

	// copies spares a played round's presses from replaying their game.
	copies *recent.Cache[copyKey, gameCopy]
}

// Commands returns /night and /race.
func (h *Host) Commands() []chat.Command {
	h.copies = recent.New[copyKey, gameCopy](4096)
	return []chat.Command{h.nightCommand(), h.raceCommand()}
}

// result is a night's, in its own language.
func (h *Host) result(ctx context.Context, id ids.ID) (report, error) {
	result, err := h.Standings.Result(ctx, id)
	return report{result, h.Screens.games, result.Night.Settings.Language}, err
}

type subcommand struct {
	name        string
	description words.Phrase
	run         chat.Handler
	options     []chat.Input
}

func (h *Host) subcommands() []subcommand {
	return []subcommand{
		{"start", words.Say("Open the lobby of a puzzle night in this channel"), h.Start, h.Planner.SettingInputs()},
		{"schedule", words.Say("Plan a night for later, or list the planned ones"),
			h.Planner.Schedule, slices.Concat(planning.ScheduleInputs(), h.Planner.SettingInputs())},
		{"edit", words.Say("Change one scheduled night, such as giving a later week its pack"),
			h.Planner.Edit, h.Planner.EditInputs()},
		{"cancel", words.Say("Drop a scheduled night, or also its later weeks"),
			h.Planner.Cancel, planning.CancelInputs()},
		{"preview", words.Say("See a sample programme or check a pack, in private"),
			h.Planner.Preview, h.Planner.SettingInputs()},
		{"next", words.Say("Leave the lobby, close the open question, or end the wait"), h.next, nil},
		{"pause", words.Say("Stop the clock, for up to an hour"), h.pause, nil},
		{"resume", words.Say("Start the clock again"), h.resume, nil},
		{"extend", words.Say("Add time to the open question, the lobby or the wait"), h.extend,
			[]chat.Input{chat.Between("seconds", words.Say("How much to add (30)"), 5, 600)}},
		{"void", words.Say("Strike a round, so that nobody gets points for it"), h.void, voidOptions()},
		{"mark", words.Say("See what was typed, and turn any verdict round"), h.markLatest, nil},
		{"accept", words.Say("Count another answer to a round as right"), h.accept, acceptOptions()},
		{"end", words.Say("Go to the podium now"), h.end, nil},
		{"export", words.Say("Get the answers of the current or last night here, as CSV"), h.export, nil},
	}
}

func (h *Host) nightCommand() chat.Command {
	subcommands := h.subcommands()
	var inputs []chat.Input
	for _, s := range subcommands {
		inputs = append(inputs, chat.Input{
			Kind: chat.Subcommand, Name: s.name, About: s.description, Inputs: s.options,
		})
	}
	return chat.Command{
		Name:   "night",
		About:  words.Say("Host a puzzle night that runs itself"),
		Inputs: inputs,
		// Discord alone decides who may host, since a server's admins can grant the command to any role.
		Needs:      chat.ManageEvents,
		ServerOnly: true,
		Private:    true,
		Run: func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
			i := slices.IndexFunc(subcommands, func(s subcommand) bool { return s.name == r.Subcommand })
			switch {
			case !r.Installed:
				return chat.Tell(r.User.Language.Say("A night needs a server that has added me as a member, "+
					"so that I can post its rounds. Anyone with Manage Server can [invite me](<%s>).", h.Invite)), nil
			case i < 0:
				return chat.Reply{}, puzzles.Mistakef("Choose what to do.").Like("/night start")
			}
			return subcommands[i].run(ctx, r)
		},
		Complete: h.complete,
		Buttons: append(h.Planner.Buttons(), []chat.Destination{
			{Route: joinRoute, Handle: h.join, Private: true},
			{Route: answerRoute, Handle: h.answer, Private: true},
			{Route: boardRoute, Handle: h.boardAsText, Private: true},
			{Route: lessonRoute, Handle: h.teach, Private: true},
			{Route: rankRoute, Handle: h.myRank, Private: true},
			{Route: myNightRoute, Handle: h.myNight},
			{Route: markRoute, Handle: h.openMarking, Private: true},
			{Route: markPageRoute, Handle: h.turnMarkingPage},
			{Route: ruleRoute, Handle: h.rule},
		}...),
	}
}

func (h *Host) complete(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Subcommand != "accept" {
		return h.Planner.Complete(ctx, r)
	}
	choices, err := h.answerChoices(ctx, r)
	return chat.Reply{Choices: choices}, err
}
