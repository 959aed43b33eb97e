package host_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"puzzlebot/internal/markdown"
	fake "puzzlebot/playground/fakediscord"
)

// sleepUntil stops the bot until a moment, since weeks of idle seconds take a while to simulate.
func (e *evening) sleepUntil(t time.Time) {
	e.Stop()
	time.Sleep(time.Until(t))
	e.Start()
}

func utc(month time.Month, day, hour, minute int) time.Time {
	return time.Date(2027, month, day, hour, minute, 0, 0, time.UTC)
}

func TestAWeeklyNightAcrossDaylightSaving(t *testing.T) {
	simulate(t, func(e *evening) {
		role := e.Channel.Guild.NewRole("Puzzlers", true)
		winter, summer := utc(time.March, 26, 19, 0), utc(time.April, 2, 18, 0)
		e.Told(e.Host.Run("/night schedule zone:berlin"), "Europe/Berlin", "Monday 4 January at 13:00")
		reply := e.Reply(e.Host.Slash("night schedule",
			fake.String("when", "2027-03-26 8pm"), fake.Bool("weekly", true), fake.Mention("role", role), pack("mancala 4"), fake.Int("minutes", 45))).Message
		e.Says(reply, markdown.LocalTime(winter), "serves once", "ten minutes before")
		e.posted("no effect", 0)

		for start, programme := range []string{"**1 round** of mancala", "**45 minutes**"} {
			start := []time.Time{winter, summer}[start]
			e.Told(e.Host.Run("/night schedule"), markdown.LocalTime(start), "weekly")
			e.sleepUntil(start.Add(-12 * time.Minute))
			reminder := e.await(fmt.Sprintf("opens right here at <t:%d:t>", start.Unix()))
			e.between("the reminder's lead", start.Sub(reminder.Timestamp), 597, 600)
			if !slices.Equal(reminder.Pings, []string{"<@&" + role.ID.String() + ">"}) || len(reply.Pings) > 0 {
				e.t.Errorf("the reminder pings %v, and the confirmation %v", reminder.Pings, reply.Pings)
			}
			e.Restart()
			lobby := e.awaitFor(11*time.Minute, "⏳ Starts")
			e.Says(lobby, programme)
			e.between("the lobby's delay", lobby.Timestamp.Sub(start), 0, 3)
			e.run("/night end")
			time.Sleep(5 * time.Second)
		}
		e.posted("opens right here", 2)
	})
}

func TestASeriesIsDroppedOnceItsChannelIsLost(t *testing.T) {
	simulate(t, func(e *evening) {
		elsewhere := e.Host.In(e.Channel.Guild.NewChannel("other"))
		e.run("/night schedule when:13:00 weekly:true")
		e.Channel.Delete()
		for _, week := range []struct {
			day  int
			want string
		}{{4, markdown.LocalTime(utc(time.January, 11, 13, 0))}, {11, "No night is scheduled"}} {
			e.sleepUntil(utc(time.January, week.day, 12, 59))
			time.Sleep(90 * time.Second)
			e.Told(elsewhere.Run("/night schedule"), week.want)
		}
	})
}

func TestALateNight(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:13:00 weekly:true", "in UTC. Not what you meant?")
		e.sleepUntil(utc(time.January, 18, 13, 16))
		e.Says(e.await("skipped"), markdown.LocalTime(utc(time.January, 25, 13, 0)))
		e.posted("# 🧩", 0)
		e.sleepUntil(utc(time.January, 25, 13, 14))
		e.await("⏳ Starts")
		e.posted("skipped", 1)
	})
}

func TestAScheduledNightWaitsForItsChannel(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/night schedule when:12:01")
		e.run("/night start")
		e.run("/night pause")
		time.Sleep(5 * time.Minute)
		e.posted("# 🧩", 1)
		e.run("/night end")
		time.Sleep(10 * time.Second)
		e.posted("# 🧩", 2)
	})
}

func TestCancel(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Told(e.Host.Run("/night cancel"), "No night is scheduled")
		e.run("/night schedule when:fri 20:00 weekly:true")
		e.run("/night cancel", "series goes on "+markdown.LocalTime(utc(time.January, 15, 20, 0)))
		e.run("/night schedule when:12:30")
		e.Told(e.Host.Run("/night cancel"), "Which night?")
		choices := e.Reply(e.Host.Autocomplete("night cancel", fake.String("night", ""))).Choices
		if len(choices) != 25 || choices[0].Name != "Monday 4 January at 12:30 · UTC · 30 minutes" {
			e.t.Fatal(choices)
		}
		e.run("/night cancel night:"+choices[0].Value.Text, "cancelled")
		e.run("/night cancel series:true", "rest of its weekly series")
		e.Told(e.Host.Run("/night schedule"), "No night is scheduled")
		e.sleepUntil(utc(time.January, 4, 12, 31))
		time.Sleep(time.Minute)
		e.posted("🧩", 0)
	})
}

func TestSchedulingMistakes(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Told(e.Host.Run("/night schedule weekly:true"), "Say when")
		e.Told(e.Host.Run("/night schedule when:soon zone:Tokyo"), "“soon”", "fri 20:00")
		e.Told(e.Host.Run("/night schedule when:fri 8pm zone:PST"), "not a time zone", "America/Los_Angeles")
		e.Told(e.Host.Run("/night schedule"), "time zone is UTC")
		if choices := e.Reply(e.Host.Autocomplete("night schedule", fake.String("zone", "a"))).Choices; len(choices) != 25 {
			e.t.Errorf("%d zones are offered", len(choices))
		}
		e.Channel.Guild.NewRole("Quiet", false)
		for i := range 20 {
			e.run(fmt.Sprintf("/night schedule when:%d jan %02d:00 weekly:true minutes:180 role:Quiet", 5+i/4, i%4*3+13), "can't be mentioned")
		}
		e.Told(e.Host.Run("/night schedule when:fri 8pm"), "the limit")
		e.Told(e.Host.Run("/night schedule"), "Scheduled nights")
	})
}

func TestANightThatIsNearIsAnnouncedAtOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Channel.Guild.NewRole("Puzzlers", true)
		e.run("/night schedule when:in 2 minutes role:Puzzlers", "> now.")
		time.Sleep(5 * time.Second)
		e.posted("opens right here", 1)
		e.posted("ten minutes", 0)
	})
}
