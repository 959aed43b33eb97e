package discord_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot"
	"puzzlebot/bot/bottest"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/words"
)

func TestARefusedRegistrationEndsOnlyABotWithNoCommands(t *testing.T) {
	refuse := fakediscord.Fault{Method: http.MethodPut, Route: fakediscord.RouteCommands, Status: http.StatusBadRequest, Code: 30034}
	// Stopped in the instant of connecting, discordgo sleeps with a lock that its
	// first heartbeat waits for, and a simulated clock then stands still.
	refuse.Delay = 100 * time.Millisecond
	bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
		r.ExpectErrors()
		r.Discord.Fail(refuse)
		r.Launch()
		if err := r.Exit(); err == nil || !strings.Contains(err.Error(), "30034") {
			t.Errorf("the bot ended with %v", err)
		}
		r.Start()
		r.Discord.Fail(refuse)
		r.Restart()
		time.Sleep(time.Minute)
		answers(r)
		if !strings.Contains(r.Log(), "30034") {
			t.Error("the refusal is not in the log")
		}
	})
}

func TestAnEntryPointCommandIsKept(t *testing.T) {
	bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.EnableActivities()
		r.Start()
		answers(r)
		if !slices.ContainsFunc(r.Discord.Commands(), func(c fakediscord.Command) bool { return c.Name == "launch" && c.Handler == 2 }) {
			t.Error("it is gone")
		}
	})
}

func TestCommandsAreDescribedInEachUsersLanguage(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		i := slices.IndexFunc(r.Player.Usages(), func(u fakediscord.Usage) bool { return u.Path == "probe" })
		english, thai := r.Player.Usages()[i], r.Player.Speaking("th").Usages()[i]
		if thai.Path != english.Path || thai.Description != "ไทย" || english.Description != "English" || thai.Parameters[0].Choices[0].Name != "ง่าย" {
			t.Errorf("got %+v and %+v", english, thai)
		}
	}, only(chat.Command{Name: "probe", About: words.Say("English"), Inputs: []chat.Input{chat.Level(words.Say("English"))}}))
}

// only makes a command the one puzzle's only command.
func only(command chat.Command) bottest.Option {
	return func(_ *fakediscord.Options, cfg *bot.Config) {
		cfg.Puzzles = cfg.Puzzles[:1]
		cfg.Puzzles[0].Commands = func(catalog.Shelf) []chat.Command { return []chat.Command{command} }
	}
}
