package commands_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// The ids of the stored server's host, player and third member.
const storedHost, storedPlayer, storedThird = "1589614372454400003", "1589614372454400004", "1589614372538286080"

// An upgrade is today's bot on the database, and the posted buttons, of an earlier release.
type upgrade struct {
	*bottest.Rig
	third fake.Actor
	races *fake.Channel
	// pinged is the role of the weekly series.
	pinged fake.Role
	// ids turns those of the stored server into the rig's.
	ids *strings.Replacer
}

// upgradeFrom starts the bot at a given moment on the fixture of a format, in each engine.
func upgradeFrom(t *testing.T, format int64, start time.Time, test func(*testing.T, upgrade)) {
	rows, err := os.ReadFile(fmt.Sprintf("testdata/format%d.sql", format))
	if err != nil {
		t.Fatal(err)
	}
	storetest.EachURL(t, func(t *testing.T, url string) {
		bottest.SimulateStopped(t, func(t *testing.T, r *bottest.Rig) {
			guild := r.Channel.Guild
			u := upgrade{
				Rig: r, third: r.Channel.Join("Third"),
				races: guild.NewChannel("races"), pinged: guild.NewRole("Puzzlers", true),
			}
			u.ids = strings.NewReplacer(
				"1589614372458594303", guild.ID.String(),
				"1589614372454400002", r.Channel.ID.String(),
				"1589614372538286082", u.races.ID.String(),
				"1589614372538286083", u.pinged.ID.String(),
				"1589614372538286084", guild.NewRole("Champion", false).ID.String(),
				storedHost, r.Host.User.ID.String(),
				storedPlayer, r.Player.User.ID.String(),
				storedThird, u.third.User.ID.String())
			storetest.Restore(t, url, os.DirFS("../internal/store/migrations"), format, u.ids.Replace(string(rows)))
			r.Config.Store.URL = url
			time.Sleep(time.Until(start))
			r.Start()
			test(t, u)
		})
	})
}

// tap presses a button that the earlier release posted.
func (u upgrade) tap(who fake.Actor, id string) fake.Response {
	id = u.ids.Replace(id)
	posted := who.PostComponents("", fake.Component{Type: 1, Components: []fake.Component{{Type: 2, CustomID: id}}})
	return u.Reply(who.Press(posted, id))
}

func (u upgrade) press(who fake.Actor, id string) fake.Message { return u.tap(who, id).Message }

// await returns the channel's message with a phrase, once the bot has had time to record it.
func await(t *testing.T, channel *fake.Channel, phrase string) fake.Message {
	t.Helper()
	m, err := channel.WaitFor(15*time.Minute, fake.Announces(phrase))
	if err != nil {
		t.Fatalf("no %q in %v", phrase, channel.Public())
	}
	time.Sleep(time.Second)
	return m
}

func TestTheBotGoesOnFromFormat3(t *testing.T) {
	upgradeFrom(t, 3, time.Date(2027, time.January, 4, 12, 5, 0, 0, time.UTC), func(t *testing.T, u upgrade) {
		u.finishTheNight(t)
		u.pressOldButtons()
		u.Told(u.Host.Run("/night schedule"), "<t:1799413200:F>", "weekly", "Asia/Bangkok")
		// 25 for the stored night, and 25 for the one just finished.
		u.Says(u.Reply(u.Host.Run("/leaderboard show:season")).Message, "Player · **50**")
		u.Says(u.Reply(u.Host.Run("/leaderboard show:streaks")).Message, "Player · **1**")
		u.Told(u.Player.Run("/stats"), "Streak: 1 day", "2 nights played here\n- Monday 4 January · **1st** of 3\n")
	})
}

func (u upgrade) finishTheNight(t *testing.T) {
	u.Says(u.press(u.Player, "answer:0:5k5292bmn2o9:1:1"), "Databases")
	reveal := await(t, u.Channel, "the answer is **Databases**")
	u.Says(reveal, "**Quantum Theory** · 1 player")
	if !regexp.MustCompile(`Player, in [3-6]\.\d`).MatchString(reveal.Text()) {
		t.Errorf("the time since the stop was not given back: %v", reveal)
	}
	u.Reply(u.Host.Run("/night end"))
	await(t, u.Channel, "Player wins!")
	time.Sleep(5 * time.Second)
}

func (u upgrade) pressOldButtons() {
	const player = storedPlayer
	for id, want := range map[string]string{
		"night-rank:0:2mmuhxz8x00f:-1":                                           "2,000 points",
		"night-rank:0:5k5292bmn2o9:0":                                            "You said **2**",
		"leaderboard:0:2mmuhxz8x00f:0":                                           "Third · **1,000**",
		"night-lesson:0:splay":                                                   "To **splay** a pile",
		"help:0:maze":                                                            "Adve the ghost",
		"play:0:mancala:=4":                                                      "Mancala",
		"play:0:maze:HYWQ8fFAdsDvWjtRcps_iRdk":                                   "Maze",
		"mancala-watch:" + player + ":4":                                         "[0, 1, 3]",
		"share:" + player + ":maze:1589614892631982080:14":                       "Today's card",
		"game:" + player + ":maze:1589614892631982098:2:move:r":                  "2 moves",
		"maze-replay:" + player + ":::HYWQ8fFAdsDvWjtRcps_iRdk:maze-40E0Z-ZC9CY": "###E#",
	} {
		u.Says(u.press(u.Player, id), want)
	}
	u.Says(u.press(u.Host, "game:1589614372454400003:maze:1589614892631982096:0:move:d"), "Daily", "1 move")
	u.Says(u.Reply(u.third.Run("/maze look:text code:maze-40E0Z-ZC9CY")).Message, "# # # #\n# #   #\n# ### #\n#     #\n#####E#")
}

func TestTheBotGoesOnFromFormat12(t *testing.T) {
	puzzletest.Long(t)
	upgradeFrom(t, 12, time.Date(2027, time.April, 5, 12, 10, 0, 0, time.UTC), func(t *testing.T, u upgrade) {
		u.checkTheFinishedNight()
		u.Says(u.press(u.Player, "answer:0:o07kq7ahlfl3:2:1"), "Mars")
		u.finishTheRace(t)
		u.finishTheNightInTeams(t)
		u.pressTheButtonsOfFormat12()

		u.Says(u.Reply(u.Host.Run("/leaderboard show:season")).Message, "Player · **50**")
		u.Says(u.Reply(u.Host.Run("/leaderboard season:2027-Q1")).Message, "Third · **25**")
		u.Told(u.Player.Run("/stats"), "Streak: 1 day", "after 2 races", "**Deduce** · 1 ⭐", "3 nights played here")
		u.followTheSeries(t)
	})
}

func TestASeriesOfFormat12MovesAsAWhole(t *testing.T) {
	upgradeFrom(t, 12, time.Date(2027, time.April, 5, 12, 10, 0, 0, time.UTC), func(_ *testing.T, u upgrade) {
		line := func(day, hour int, mark, details string) string {
			start := time.Date(2027, time.April, day, hour, 0, 0, 0, time.UTC)
			return fmt.Sprintf("<t:%d:F>%s\n-# <#%s> · %s\n", start.Unix(), mark, u.Channel.ID, details)
		}
		u.Told(u.Host.Run("/night schedule"),
			line(9, 13, "**", "a pack of 1 · weekly"), line(16, 13, "~~", "**cancelled**"),
			line(23, 14, "**", "30 minutes · a changed week"))
		u.Reply(u.Host.Run("/night edit night:9 apr when:mon 9pm weekly:true"))
		u.Told(u.Host.Run("/night schedule"),
			"nights\n**"+line(5, 14, "**", "a pack of 1 · weekly")+"~~"+line(12, 14, "~~", "**cancelled**")+"**"+line(19, 14, "**", "30 minutes · weekly"))
	})
}

// checkTheFinishedNight wants the scores that the release showed. It forgave Player's
// Iceland for Ireland, Third's organ was accepted, and the third round is void.
func (u upgrade) checkTheFinishedNight() {
	u.Says(u.press(u.Player, "leaderboard:0:h2uem19akvi3:0"), "Owls **2,957**", "Bats **1,000**",
		"` 1st` Player · **2,957**", "` 2nd` Host · **1,000**", "` 2nd` Third · **1,000**")
	u.Says(u.press(u.Player, "my-night:0:h2uem19akvi3"), "2,957", "Dublin? · +1,000", "Iceland", "fruit? · void")
	u.Says(u.press(u.third, "my-night:0:h2uem19akvi3"), "1,000 points", "lock? · +1,000", "organ")
	u.Says(u.press(u.Host, "night-rank:0:h2uem19akvi3:-1"), "1,000 points")
}

func (u upgrade) finishTheRace(t *testing.T) {
	player, third := u.Player.In(u.races), u.third.In(u.races)
	u.Says(u.press(player, "round-open:0:cbsp4bl43aiq:0:text"), "1 move")
	board := u.press(player, "round-move:"+storedPlayer+":cbsp4bl43aiq:0:text:2:move:d")
	u.Says(board, "2 moves")
	u.Says(u.press(third, "round-move:"+storedThird+":cbsp4bl43aiq:0::1:move:d"), "1 move")
	for _, move := range []string{"← Left", "↓ Down"} {
		time.Sleep(time.Second)
		board = u.Reply(player.Press(board, move)).Message
	}
	u.Says(await(t, u.races, "Player wins!"), "rating 1,031", "rating 969")
}

func (u upgrade) finishTheNightInTeams(t *testing.T) {
	u.Says(await(t, u.Channel, "the answer is **Mars**"), "**Mars** ✅ · 2 players")
	await(t, u.Channel, "Capital of Thailand?")
	u.Told(u.third.Submit(u.tap(u.third, "answer:0:o07kq7ahlfl3:3:0").Form, "bangkok"), "Got it")
	u.Says(await(t, u.Channel, "Bats win!"), "Bats · **1,497**", "Third\n**1,998 points**", "Host\n**995 points**")
	u.Says(u.press(u.Player, "my-night:0:o07kq7ahlfl3"), "+973", "hunt-4020Q-T2XAJ", "+998")
}

func (u upgrade) pressTheButtonsOfFormat12() {
	const maze = "p0o0WOs7yMr6ym0kpCgNZhig"
	for id, want := range map[string]string{
		"night-lesson:0:deduce": "How to play deduce",
		"lesson:0:hunt":         "hunter",
		"play:0:maze:" + maze:   "Maze",
		"maze-replay:" + storedPlayer + ":::" + maze + ":maze-40FBE-TDC6J": "###E#",
		"share:" + storedPlayer + ":deduce:1622592025322848274::":          "Today's card",
		"game:" + storedPlayer + ":maze:1622592058877280258:1:move:l:":     "2 moves",
		"game:0:maze:1622592063071584258:1:move:l:":                        "2 moves",
	} {
		u.Says(u.press(u.Player, id), want)
	}
	u.Says(u.press(u.Player.In(u.races), "rematch:0:glide:easy"), "The race is on")
}

// followTheSeries meets a week with a pack, a cancelled week, one put off by an hour, and a plain one.
func (u upgrade) followTheSeries(t *testing.T) {
	for _, week := range []struct {
		day, hour int
		lobby     string
	}{{9, 13, "Friday quiz"}, {16, 13, ""}, {23, 13, ""}, {23, 14, "Puzzle night"}, {30, 13, "Puzzle night"}} {
		u.Stop()
		time.Sleep(time.Until(time.Date(2027, time.April, week.day, week.hour, -5, 0, 0, time.UTC)))
		earlier := len(u.Channel.Public())
		u.Start()
		time.Sleep(6 * time.Minute)
		var lobby fake.Message
		var pinged bool
		for _, m := range u.Channel.Public()[earlier:] {
			pinged = pinged || strings.Contains(m.Text(), "<@&"+u.pinged.ID.String()+">")
			if fake.HasButton("I'm in")(m) {
				lobby = m
			}
		}
		if held := week.lobby != ""; pinged != held || (lobby.ID != 0) != held {
			t.Errorf("%+v brought %v", week, u.Channel.Public()[earlier:])
		}
		u.Says(lobby, week.lobby)
	}
}
