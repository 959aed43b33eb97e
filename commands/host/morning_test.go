package host_test

import (
	"database/sql"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func mornings(c *fake.Channel) []fake.Message {
	return slices.DeleteFunc(c.Public(), func(m fake.Message) bool { return !strings.Contains(m.Text(), "## ☀️") })
}

// New York's clocks change on 14 March. On 20 February the server moves there
// from Bangkok, at an hour when it is still yesterday in New York.
func TestNinetyDaysHaveOneMorningPostEachAndNoPuzzleTwice(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		e.Told(e.owner().Run("/settings zone:Bangkok daily-channel:#puzzles"), "saved")
		zone, err := time.LoadLocation("Asia/Bangkok")
		e.must(err)
		seen := map[string]bool{}
		for day := 1; day <= 90; day++ {
			nine := time.Date(2027, time.January, 4+day, 9, 0, 0, 0, zone)
			switch day {
			case 1, 2, 3, 48, 49, 61, 69, 70:
				// The bot runs through the night at the start, and after each change.
			case 20:
				time.Sleep(time.Until(nine) - time.Minute)
				e.Restart()
			case 60:
				// This restart comes after Discord has taken the post, and before the bot has heard so.
				e.Discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Delay: 30 * time.Second, AfterEffect: true})
				time.Sleep(time.Until(nine) + 10*time.Second)
				e.sleepUntil(nine.Add(20 * time.Minute))
			default:
				// An idle day takes most of a second to simulate.
				e.sleepUntil(nine.Add(-time.Minute))
			}
			time.Sleep(time.Until(nine.Add(time.Hour)))
			posts := mornings(e.Channel)
			if len(posts) != day {
				e.t.Fatalf("by day %d there are %d posts", day, len(posts))
			}
			post := posts[day-1]
			e.Says(post, nine.Format("Monday 2 January"))
			e.between("the post's delay", post.Timestamp.Sub(nine), 0, 3)
			if fake.HasFile(post) != (day > 1) {
				e.t.Errorf("day %d's post has the files %v", day, post.Attachments)
			}
			var puzzle string
			e.database(func(db *sql.DB) {
				e.must(db.QueryRow(`SELECT puzzle || description FROM dailies ORDER BY day DESC LIMIT 1`).Scan(&puzzle))
			})
			if seen[puzzle] {
				e.t.Errorf("day %d repeats %s", day, puzzle)
			}
			seen[puzzle] = true
			if day == 47 {
				e.Told(e.owner().Run("/settings zone:America/New_York"), "saved")
				zone, err = time.LoadLocation("America/New_York")
				e.must(err)
			}
		}
	})
}

func TestAZoneWhereItIsPastNineGetsThatDaysPostAtOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Told(e.owner().Run("/settings zone:America/New_York daily-channel:#puzzles"), "saved")
		for _, zone := range []string{"Tokyo", "America/New_York"} {
			e.Told(e.owner().Run("/settings zone:"+zone), "saved")
			time.Sleep(5 * time.Second)
			e.posted("· Monday 4 January", 1)
		}
		e.sleepUntil(utc(time.January, 4, 14, 0))
		time.Sleep(time.Minute)
		e.posted("## ☀️", 1)
	})
}

func TestChoosingADailyChannelSaysWhatTheBotLacksThere(t *testing.T) {
	simulate(t, func(e *evening) {
		daily := e.Channel.Guild.NewChannel("daily")
		for lacking, want := range map[fake.Permissions]string{
			fake.ViewChannel:                     "give me: View Channel.",
			fake.SendMessages | fake.AttachFiles: "give me: Send Messages, Attach Files.",
		} {
			daily.SetBotPermissions(fake.BotPermissions &^ lacking)
			e.Told(e.owner().Run("/settings zone:Tokyo daily-channel:#daily"), "nothing is changed", want)
		}
		e.Told(e.owner().Run("/settings"), "**UTC**", "don't post the daily puzzle")

		daily.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)
		e.Told(e.owner().Run("/settings daily-channel:#daily"), "saved", "**Attach Files**", "yesterday's solution")
		daily.SetBotPermissions(fake.BotPermissions &^ fake.ReadMessageHistory)
		e.Told(e.owner().Run("/settings daily-channel:#daily"), "saved", "**Read Message History**", "twice")

		daily.SetBotPermissions(fake.BotPermissions)
		e.Channel.SetBotPermissions(fake.ViewChannel)
		reply := e.Reply(e.owner().Run("/settings daily-channel:#daily")).Message
		e.Says(reply, "saved")
		if strings.Contains(reply.Text(), "** there") {
			e.t.Errorf("a channel that lacks nothing gets %v", reply)
		}
	})
}

func TestALostDailyChannelIsNoticedOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		daily := e.Channel.Guild.NewChannel("daily")
		daily.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)
		e.Told(e.owner().Run("/settings daily-channel:#daily"), "saved")
		pass := func(day, wantPosts int) {
			e.t.Helper()
			e.sleepUntil(utc(time.January, day, 8, 59))
			time.Sleep(10 * time.Minute)
			if got := len(mornings(daily)); got != wantPosts {
				e.t.Fatalf("by day %d there are %d posts, want %d", day, got, wantPosts)
			}
		}
		pass(5, 1)
		pass(6, 2)
		daily.SetBotPermissions(0)
		pass(7, 2)
		tries := e.requests(http.MethodPost, fake.RouteChannelMessages)
		pass(8, 2)
		if e.requests(http.MethodPost, fake.RouteChannelMessages) != tries {
			e.t.Error("the lost channel was tried again")
		}
		e.Told(e.owner().Run("/settings"), "stopped posting")
		daily.SetBotPermissions(fake.BotPermissions)
		e.Told(e.owner().Run("/settings daily-channel:#daily"), "saved")
		pass(9, 3)
		e.Told(e.owner().Run("/settings clear:daily-channel"), "saved")
		pass(10, 3)
	})
}
