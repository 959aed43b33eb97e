package discord_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"puzzlebot/bot"
	"puzzlebot/bot/bottest"
	"puzzlebot/bot/discord"
	"puzzlebot/playground/fakediscord"
)

// strictIdentify holds the bot to one identify in five seconds.
func strictIdentify(d *fakediscord.Options, _ *bot.Config) { d.IdentifyInterval = 0 }

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, deadlockedOpen...) }

// deadlockedOpen is the one leak that can't be helped: op 7 or 11 in a handshake
// makes discordgo's Open wait for a lock that it holds.
var deadlockedOpen = []goleak.Option{goleak.IgnoreAnyFunction("github.com/bwmarrin/discordgo.(*Session).Open")}

func answers(r *bottest.Rig) { r.Says(r.Reply(r.Player.Run("/mancala beads:4")).Message, "[0, 1, 3]") }

// These deadlock discordgo's Open on a mutex, which a simulated clock can't pass.
func TestAHandshakeThatDeadlocksOpenIsAbandoned(t *testing.T) {
	for name, how := range map[string]fakediscord.Handshake{
		"op 7 for hello":  fakediscord.ReconnectBeforeHello,
		"op 7 for READY":  fakediscord.ReconnectBeforeReady,
		"op 11 for READY": fakediscord.AckBeforeReady,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := bottest.Loopback(t, strictIdentify)
			r.Config.Discord.Patience = 2 * time.Second
			r.Discord.SpoilHandshakes(how, 1)
			r.Launch()
			if err := r.Discord.WaitStats(time.Minute, func(s fakediscord.Stats) bool { return s.Heartbeats > 0 }); err != nil {
				t.Fatal(err)
			}
			answers(r)
		})
	}
}

func TestASilentHandshakeIsAbandoned(t *testing.T) {
	bottest.SimulateStopped(t, func(_ *testing.T, r *bottest.Rig) {
		r.Discord.SpoilHandshakes(fakediscord.NoHello, 1)
		r.Discord.SpoilHandshakes(fakediscord.NoReady, 1)
		r.Start()
		answers(r)
	}, strictIdentify)
}

func TestARunOfInvalidSessionsSpendsFewIdentifies(t *testing.T) {
	bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.SpoilHandshakes(fakediscord.InvalidSession, 100_000)
		r.Launch()
		time.Sleep(4 * time.Hour)
		if n := r.Discord.Stats().Identifies; n < 10 || n > 1000/6/2 {
			t.Errorf("%d identifies in four hours, of 1,000 a day", n)
		}
		r.Discord.Heal()
		if err := r.Discord.WaitReady(10 * time.Minute); err != nil {
			t.Fatal(err)
		}
		answers(r)
	}, strictIdentify)
}

func TestTheDaysLastIdentifiesAreLeftUnused(t *testing.T) {
	bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
		r.ExpectErrors()
		time.Sleep(22 * time.Hour)
		r.Launch()
		time.Sleep(time.Hour)
		if n := r.Discord.Stats().Identifies; n != 0 {
			t.Errorf("%d identifies with only five left", n)
		}
		time.Sleep(2 * time.Hour)
		answers(r)
	}, func(d *fakediscord.Options, _ *bot.Config) { d.IdentifiesUsed = 995 })
}

func TestALostLinkComesBack(t *testing.T) {
	for name, tc := range map[string]struct {
		lose                func(*fakediscord.Server)
		within              time.Duration
		identifies, resumes int
	}{
		"dropped":    {(*fakediscord.Server).DropLinks, 2 * time.Second, 1, 1},
		"op 7":       {(*fakediscord.Server).AskReconnect, 2 * time.Second, 1, 1},
		"close 4000": {func(d *fakediscord.Server) { d.CloseLinks(4000) }, 2 * time.Second, 1, 1},
		"silent":     {(*fakediscord.Server).BlackHoleLinks, 50 * time.Second, 1, 1},
		"held up":    {func(d *fakediscord.Server) { d.HoldLinks(10 * time.Second) }, time.Minute, 1, 0},
		"op 9":       {(*fakediscord.Server).InvalidateSessions, 10 * time.Second, 2, 0},
		"close 4007": {func(d *fakediscord.Server) { d.CloseLinks(4007) }, 10 * time.Second, 2, 0},
		"close 4009": {func(d *fakediscord.Server) { d.CloseLinks(4009) }, 10 * time.Second, 2, 0},
		"unreachable for a moment": {func(d *fakediscord.Server) {
			d.RefuseLinks(5 * time.Second)
			d.DropLinks()
		}, 15 * time.Second, 1, 1},
		"unreachable for five minutes": {func(d *fakediscord.Server) {
			d.RefuseLinks(5 * time.Minute)
			d.DropLinks()
		}, 5*time.Minute + 30*time.Second, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				synctest.Wait()
				tc.lose(r.Discord)
				time.Sleep(tc.within)
				answers(r)
				if s := r.Discord.Stats(); s.Identifies != tc.identifies || s.Resumes != tc.resumes {
					t.Errorf("%d identifies and %d resumes, want %d and %d", s.Identifies, s.Resumes, tc.identifies, tc.resumes)
				}
			}, strictIdentify)
		})
	}
}

func TestOneUnansweredHeartbeatDropsTheLink(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		time.Sleep(time.Second)
		before := r.Discord.Stats()
		r.Discord.WithholdAcks(true)
		if err := r.Discord.WaitStats(time.Minute, func(s fakediscord.Stats) bool { return s.Connected == 0 }); err != nil {
			t.Fatal(err)
		}
		if sent := r.Discord.Stats().Heartbeats - before.Heartbeats; sent != 1 {
			t.Errorf("the link was dropped after %d heartbeats", sent)
		}
		r.Discord.Heal()
		time.Sleep(5 * time.Second)
		answers(r)
	})
}

func TestAFinalCloseCodeEndsTheBot(t *testing.T) {
	for code, cause := range map[int]string{4004: "DISCORD_TOKEN", 4010: "SHARD_ID", 4011: "SHARD_COUNT", 4012: "4012", 4013: "4013", 4014: "4014"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
				r.Discord.SpoilHandshakes(fakediscord.CloseWith(code), 100)
				r.Launch()
				if err := r.Exit(); err == nil || !strings.Contains(err.Error(), cause) {
					t.Errorf("the bot ended with %v, want a word of %s", err, cause)
				}
				if n := r.Discord.Stats().Dials; n != 1 {
					t.Errorf("%d tries", n)
				}
			})
		})
	}
}

func TestATokenThatIsResetWhileRunningEndsTheBot(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		synctest.Wait()
		r.Discord.SpoilHandshakes(fakediscord.CloseWith(4004), 100)
		r.Discord.CloseLinks(4004)
		if err := r.Exit(); !errors.Is(err, discord.ErrToken) {
			t.Errorf("the bot ended with %v", err)
		}
	})
}

func TestAnInteractionsEndpointIsNamedAtTheStart(t *testing.T) {
	bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
		r.Launch()
		if err := r.Exit(); err == nil || !strings.Contains(err.Error(), "Interactions Endpoint URL") {
			t.Errorf("the bot ended with %v", err)
		}
	}, func(d *fakediscord.Options, _ *bot.Config) {
		d.InteractionsEndpointURL = "https://example.com/interactions"
	})
}

func TestTheBotWaitsForDiscordAtTheStart(t *testing.T) {
	bottest.SimulateStopped(t, func(_ *testing.T, r *bottest.Rig) {
		r.Discord.Fail(fakediscord.Fault{Status: 503, Times: 10})
		r.Start()
		answers(r)
	})
}

func TestCommandsWorkWhereverTheApplicationCanBeInstalled(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		elsewhere := r.Player.In(r.Discord.NewGuildWithoutBot("Elsewhere").NewChannel("general"))
		r.Await(elsewhere.Run("/maze size:5"), fakediscord.HasFile)
	})
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) { answers(r) },
		func(d *fakediscord.Options, _ *bot.Config) { d.GuildInstallOnly = true })
}
