package host

import (
	"context"
	"slices"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/night"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The routes of the buttons. They live in posted messages, so they never change.
const (
	joinRoute   chat.Pattern = "join:{night}:{team}"
	answerRoute chat.Pattern = "answer:{night}:{turn}:{option}:{typed}"
	lessonRoute chat.Pattern = "night-lesson:{puzzle}"
	rankRoute   chat.Pattern = "night-rank:{night}:{turn}"
	pageRoute   chat.Pattern = "leaderboard:{table}:{page}"
	forgetRoute chat.Pattern = "forget:{choice}"
)

// Commands returns /night, /race, /leaderboard and /forget-me.
func (h *Host) Commands() []chat.Command {
	return []chat.Command{h.nightCommand(), h.raceCommand(), h.leaderboardCommand(), h.forgetCommand()}
}

type subcommand struct {
	name        string
	description words.Phrase
	run         chat.Handler
	options     []chat.Input
}

func (h *Host) subcommands() []subcommand {
	return []subcommand{
		{"start", words.Say("Open the lobby of a puzzle night in this channel"), h.start, h.settingOptions()},
		{"schedule", words.Say("Plan a night for later, or list the planned ones"), h.schedule, slices.Concat(scheduleOptions(), h.settingOptions())},
		{"edit", words.Say("Change one scheduled night, such as giving a later week its pack"), h.edit, h.editOptions()},
		{"cancel", words.Say("Drop a scheduled night, or also its later weeks"), h.cancel, cancelOptions()},
		{"preview", words.Say("See a sample programme or check a pack, in private"), h.preview, h.settingOptions()},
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
		inputs = append(inputs, chat.Input{Kind: chat.Subcommand, Name: s.name, About: s.description, Inputs: s.options})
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
			case r.Guild == 0 || !r.Installed:
				return chat.Tell(r.User.Language.Say("A night needs a server that has added me as a member, so that I can post its rounds. Anyone with Manage Server can [invite me](<%s>).", h.cfg.Invite)), nil
			case i < 0:
				return chat.Reply{}, puzzles.Mistakef("Choose what to do.").Like("/night start")
			}
			return subcommands[i].run(ctx, r)
		},
		Complete: h.complete,
		Buttons: []chat.Destination{
			{Route: joinRoute, Handle: h.join, Private: true},
			{Route: answerRoute, Handle: h.answer, Private: true},
			{Route: boardRoute, Handle: h.boardAsText, Private: true},
			{Route: lessonRoute, Handle: h.teach, Private: true},
			{Route: rankRoute, Handle: h.myRank, Private: true},
			{Route: markRoute, Handle: h.openMarking, Private: true},
			{Route: markPageRoute, Handle: h.turnMarkingPage},
			{Route: ruleRoute, Handle: h.rule},
		},
	}
}

func (h *Host) settingOptions() []chat.Input {
	return []chat.Input{
		chat.Between("minutes", words.Say("How long the night lasts (30)"), 5, 180),
		chat.Between("seconds", words.Say("The time for each question (fitted to the question)"), 5, 600),
		chat.Level(words.Say("Keep to one level (from easy to hard)")),
		chat.OneOf("puzzle", words.Say("Keep to one puzzle (all of them)"), h.cfg.Kinds.Names()...),
		chat.Between("teams", words.Say("Deal the players into teams (none)"), 2, night.MaxTeams),
		chat.YesNoInput.Named("speed-bonus", words.Say("Quicker answers earn more (true)")),
		chat.YesNoInput.Named("practice", words.Say("Teach each puzzle before its first round (true)")),
		chat.FileInput.Named("pack", words.Say("A text file of your own questions and puzzles")),
	}
}
