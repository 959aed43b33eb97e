package host_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/markdown"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// events checks the server's events, once the bot has had time to change them, and returns their ids.
func (e *evening) events(want string) (ids []fake.ID) {
	e.t.Helper()
	time.Sleep(5 * time.Second)
	events := e.Channel.Guild.Events()
	slices.SortFunc(events, func(a, b fake.ScheduledEvent) int { return a.Start.Compare(b.Start) })
	var got []string
	for _, event := range events {
		got, ids = append(got, event.Name+" "+event.Start.UTC().Format("2 15:04")), append(ids, event.ID)
	}
	if strings.Join(got, ", ") != want {
		e.t.Fatalf("the events are %q, want %q", got, want)
	}
	return ids
}

func TestAnEventFollowsItsNight(t *testing.T) {
	simulate(t, func(e *evening) {
		party := fake.ScheduledEvent{Name: "Party", Start: utc(time.January, 30, 20, 0), End: utc(time.January, 30, 22, 0)}
		e.Channel.Guild.AddEvent(e.Player.User, party)
		e.run("/night schedule when:fri 20:00 weekly:true")
		first := e.events("Puzzle night 8 20:00, Party 30 20:00")[0]

		e.run("/night edit when:21:00")
		if moved := e.events("Puzzle night 8 21:00, Puzzle night 15 20:00, Party 30 20:00")[0]; moved != first {
			e.t.Error("the moved night has another event, and has lost those who were interested")
		}
		e.run("/night cancel", "series goes on "+markdown.LocalTime(utc(time.January, 15, 20, 0)))
		e.events("Puzzle night 15 20:00, Party 30 20:00")

		e.sleepUntil(utc(time.January, 15, 19, 59))
		e.await("⏳ Starts")
		e.events("Puzzle night 15 20:00, Puzzle night 22 20:00, Party 30 20:00")
		e.run("/night edit night:29 jan minutes:60")
		e.events("Puzzle night 15 20:00, Puzzle night 22 20:00, Puzzle night 29 20:00, Party 30 20:00")
		e.run("/night cancel series:true")
		e.events("Puzzle night 15 20:00, Party 30 20:00")
	})
}

func TestALostAnswerMakesNoSecondEvent(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteEvents, Status: http.StatusBadGateway, AfterEffect: true})
		e.run("/night schedule when:fri 20:00")
		made := e.events("Puzzle night 8 20:00")[0]
		e.Restart()
		time.Sleep(5 * time.Minute)
		e.run("/night edit when:sat 20:00")
		if e.events("Puzzle night 9 20:00")[0] != made {
			e.t.Error("the event was not recognised")
		}
	})
}

func TestAnEventComesWithinADayOfItsPermission(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Channel.Guild.SetBotPermissions(fake.BotPermissions)
		e.run("/night schedule when:fri 20:00")
		e.events("")
		e.Channel.Guild.SetBotPermissions(fake.InvitePermissions)
		e.Stop()
		time.Sleep(25 * time.Hour)
		e.Start()
		e.events("Puzzle night 8 20:00")
	})
}

func hideFromEveryone(c *fake.Channel) {
	c.SetOverwrites(fake.Overwrite{ID: c.Guild.ID, Deny: fake.ViewChannel})
}

func TestANightIsAnEventOnlyWhereEveryMemberSeesItsChannel(t *testing.T) {
	const listed, unlisted = "Puzzle night 8 20:00", ""
	for name, test := range map[string]struct {
		arrange func(*evening, *fake.Guild)
		want    string
	}{
		"a private channel": {func(e *evening, _ *fake.Guild) { hideFromEveryone(e.Channel) }, unlisted},
		"a closed server":   {func(_ *evening, g *fake.Guild) { g.SetEveryonesPermissions(0) }, unlisted},
		"a closed server's open channel": {func(e *evening, g *fake.Guild) {
			g.SetEveryonesPermissions(0)
			e.Channel.SetOverwrites(fake.Overwrite{ID: g.ID, Allow: fake.ViewChannel})
		}, listed},
		"open to one role": {func(e *evening, g *fake.Guild) {
			g.SetEveryonesPermissions(0)
			e.Channel.SetOverwrites(fake.Overwrite{ID: g.NewRole("Member", false).ID, Allow: fake.ViewChannel})
		}, unlisted},
		"hidden from one member": {func(e *evening, _ *fake.Guild) {
			e.Channel.SetOverwrites(fake.Overwrite{ID: e.Player.User.ID, Type: 1, Deny: fake.ViewChannel})
		}, unlisted},
		"a read-only channel": {func(e *evening, g *fake.Guild) {
			e.Channel.SetOverwrites(fake.Overwrite{ID: g.ID, Deny: fake.SendMessages})
		}, listed},
		"a thread": {func(e *evening, g *fake.Guild) { e.Host = e.Host.In(g.NewThread("aside")) }, listed},
		"a private channel's thread": {func(e *evening, g *fake.Guild) {
			hideFromEveryone(e.Channel)
			e.Host = e.Host.In(g.NewThread("aside"))
		}, unlisted},
		"a private thread": {func(e *evening, g *fake.Guild) {
			e.Host = e.Host.In(g.NewPrivateThread("secret"))
			e.Host.Channel.AddBot()
		}, unlisted},
		"a private thread without the bot": {func(e *evening, g *fake.Guild) {
			e.Host = e.Host.In(g.NewPrivateThread("secret"))
		}, unlisted},
		"no answer about the channels": {func(e *evening, _ *fake.Guild) {
			e.Discord.Fail(fake.Fault{Route: fake.RouteChannels, Status: http.StatusBadGateway, Times: -1})
		}, unlisted},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				test.arrange(e, e.Channel.Guild)
				e.run("/night schedule when:fri 20:00", "every member can see")
				e.events(test.want)
			})
		})
	}
}

func TestAnEventFollowsItsChannelWithinADay(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:sun 20:00")
		e.Reply(e.Host.In(e.Channel.Guild.NewChannel("open")).Run("/night schedule when:sun 21:00"))
		const both, other = "Puzzle night 10 20:00, Puzzle night 10 21:00", "Puzzle night 10 21:00"
		e.events(both)
		aDayLater := func(want string) {
			e.t.Helper()
			e.sleepUntil(time.Now().Add(24 * time.Hour))
			e.events(want)
		}
		hideFromEveryone(e.Channel)
		aDayLater(other)
		e.Channel.SetOverwrites()
		aDayLater(both)
		// Discord no longer lists the channel.
		e.Channel.SetBotPermissions(0)
		aDayLater(other)
	})
}

func TestNoTroubleWithEventsDelaysANight(t *testing.T) {
	puzzletest.Long(t)
	for name, trouble := range map[string]func(*evening){
		"no permission": func(e *evening) { e.Channel.Guild.SetBotPermissions(fake.BotPermissions) },
		"no answer": func(e *evening) {
			e.Discord.Fail(fake.Fault{Route: fake.RouteEvents, Delay: 10 * time.Minute, Times: -1})
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				trouble(e)
				e.run("/night schedule when:12:02 weekly:true")
				e.between("the lobby's delay", e.await("⏳ Starts").Timestamp.Sub(utc(time.January, 4, 12, 2)), 0, 2)
				time.Sleep(10 * time.Minute)
				e.events("")
				if tries := e.requests(http.MethodPost, fake.RouteEvents); tries > 2 {
					e.t.Errorf("it tried %d times for two nights", tries)
				}
			})
		})
	}
}

func (e *evening) requests(method, route string) int {
	return len(slices.DeleteFunc(e.Discord.Requests(), func(r fake.Request) bool { return r.Method != method || r.Route != route }))
}

func TestALaterWeekGetsItsOwnPackAndAnotherIsCancelled(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:13:00 weekly:true minutes:45 teams:2")
		weeks := e.Reply(e.Host.Autocomplete("night edit", fake.String("night", ""))).Choices
		e.Reply(e.Host.Slash("night edit", fake.String("night", weeks[1].Value.Text), pack("mancala 4")))
		e.run("/night cancel night:18 jan", "cancelled")
		e.run("/night edit night:4 jan minutes:20 weekly:true")
		for _, week := range []struct {
			day  int
			want string
		}{{4, "20 minutes"}, {11, "1 round"}, {18, ""}, {25, "20 minutes"}} {
			e.sleepUntil(utc(time.January, week.day, 12, 59))
			before := len(e.Channel.Public())
			time.Sleep(70 * time.Second)
			posts := fmt.Sprint(e.Channel.Public()[before:])
			if lobbies := strings.Count(posts, "⏳ Starts"); lobbies != min(len(week.want), 1) || !strings.Contains(posts, week.want) {
				e.t.Errorf("on day %d came %s", week.day, posts)
			}
			e.Reply(e.Host.Run("/night end"))
			time.Sleep(5 * time.Second)
		}
		e.posted("skipped", 0)
	})
}

func TestANightIsNotGuessedWhileOneIsRunning(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:12:01 weekly:true")
		e.await("⏳ Starts")
		for _, command := range []string{"/night cancel", "/night edit minutes:60"} {
			e.Told(e.Host.Run(command), "running here, or that of Monday 11 January", "/night end", "night:11 Jan")
		}
		e.run("/night cancel night:11 Jan", "goes on "+markdown.LocalTime(utc(time.January, 18, 12, 1)))
	})
}

func TestARoleCanBeTakenOffAgain(t *testing.T) {
	simulate(t, func(e *evening) {
		role := "<@&" + e.Channel.Guild.NewRole("Puzzlers", true).ID.String() + ">"
		e.run("/night schedule when:12:15 role:Puzzlers")
		e.run("/night edit clear:role", "`role`: "+role+" → **not set**")
		if reminder := e.awaitFor(10*time.Minute, "opens right here"); len(reminder.Pings) > 0 {
			e.t.Errorf("the reminder pings %v", reminder.Pings)
		}
	})
}

func TestAMissedNightNamesAChangedWeekAsTheNext(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:13:00 weekly:true")
		e.run("/night edit night:11 jan when:14:00")
		e.sleepUntil(utc(time.January, 4, 14, 0))
		e.Says(e.await("skipped"), "next is "+markdown.LocalTime(utc(time.January, 11, 14, 0)))
	})
}

func TestTheFullestListHasEveryNightOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		for i := range 20 {
			first := utc(time.January, 5+i/4, 13+i%4*3, 0)
			day := func(week int) string { return first.AddDate(0, 0, 7*week).Format("2 Jan 15:04") }
			e.run("/night schedule weekly:true minutes:180 when:" + day(0))
			e.run("/night cancel series:true night:"+day(3), "Earlier weeks stay")
			e.run("/night cancel night:"+day(1), "goes on")
		}
		page := e.Reply(e.Host.Run("/night schedule")).Message
		all := page.Text()
		for fake.HasButton("Next")(page) {
			page = e.tap(page, "Next")
			all += page.Text()
		}
		if nights, cancelled := strings.Count(all, "**<t:"), strings.Count(all, "~~<t:"); nights != 40 || cancelled != 20 {
			e.t.Errorf("the list has %d nights and %d cancelled weeks", nights, cancelled)
		}
	})
}

func TestSchedulingInAPrivateThreadWarns(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Host = e.Host.In(e.Channel.Guild.NewPrivateThread("secret"))
		e.run("/night schedule when:fri 20:00", "private thread")
	})
}
