package main

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/playground/fakediscord/openapi"
)

// downtime is how long a killed bot stays down.
const downtime = 4 * time.Second

// plainChoices is a pack whose export has each answer just as its button does, which a dealt question's may not.
var plainChoices = fake.File{Name: "pack.txt", Data: []byte(`
question Which is a fruit?
choices *Pumpkin | Leek
question Which flies?
choices *Bat | Spider
question Which is larger?
choices *Sun | Moon
`)}

// A crashSite is a night that the real program runs, and is killed in.
type crashSite struct {
	t        *testing.T
	discord  *fake.Server
	channel  *fake.Channel
	host     fake.Actor
	database string
	bot      *process
	// receipts has what each player was told had been stored.
	receipts map[string]string
}

// TestANightSurvivesSIGKILL goes through one night, since each kill must also
// leave whole what the earlier ones spared.
func TestANightSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	storetest.EachURL(t, func(t *testing.T, url string) {
		t.Parallel()
		c := openCrashSite(t, url)
		c.reply(c.host.Run("/night start pack:pack.txt seconds:60", plainChoices), "lobby is open")

		t.Log("in the lobby")
		lobby := c.await("Starts")
		c.reply(c.host.Press(lobby, "I'm in"), "You're in")
		c.crashFor(lobby)
		c.reply(c.channel.Join("Latecomer").Press(lobby, "I'm in"), "You're in")
		c.steer("/night next")

		t.Log("among the answers")
		question := c.await("Round 1 of")
		var presses []*fake.Interaction
		for i := range 200 {
			presses = append(presses, c.channel.Join(fmt.Sprint("Player ", i)).Press(question, question.Buttons()[i%2].Label))
			if i == 100 {
				c.reply(presses[50], "Got it")
			}
		}
		c.crashFor(question)
		for i, press := range presses {
			if r, err := press.Wait(); err == nil && strings.HasPrefix(r.Message.Text(), "Got it") {
				c.receipts[fmt.Sprint("Player ", i)] = question.Buttons()[i%2].Label
			}
		}
		c.reply(c.host.Press(question, question.Buttons()[0].Label), "Got it")
		c.receipts["Host"] = question.Buttons()[0].Label

		t.Log("between the close and the reveal")
		c.steer("/night next")
		c.crash()
		reveal := c.await("Round 1: the answer")
		c.reply(c.host.Press(reveal, "My rank"), "You said")

		t.Log("between a round's post and its record")
		c.crashAfterPost("/night next", "Round 2 of")
		second := c.await("Round 2 of")
		c.reply(c.channel.Join("Newcomer").Press(second, second.Buttons()[0].Label), "Got it")
		c.steer("/night next")
		c.await("Round 2: the answer")

		t.Log("at the podium")
		c.crashAfterPost("/night end", "Thanks for playing|podium stays empty")
		c.eventually("the night is over", func() bool {
			r, err := c.host.Run("/night end").Wait()
			return err == nil && strings.Contains(r.Message.Text(), "No night is running")
		})
		c.check()
	})
}

func openCrashSite(t *testing.T, database string) *crashSite {
	d, err := fake.Start(fake.Options{Validate: openapi.Validator(), IdentifyInterval: -1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	channel := d.NewGuild("Puzzlers").NewChannel("puzzles")
	c := &crashSite{t: t, discord: d, channel: channel, host: channel.Join("Host").With(fake.ManageEvents), database: database, receipts: map[string]string{}}
	c.start()
	return c
}

func (c *crashSite) start() {
	c.t.Helper()
	c.eventually("the old link is gone", func() bool { return c.discord.Stats().Connected == 0 })
	c.bot = spawn(c.t, c.discord, "DATABASE_URL="+c.database)
	if err := c.discord.WaitReady(time.Minute); err != nil {
		c.t.Fatal(err)
	}
}

// crash kills the bot, and starts it again on a Discord with no faults.
func (c *crashSite) crash() {
	c.t.Helper()
	c.bot.kill()
	c.discord.Heal()
	c.start()
}

// hangUpAfterPosts has Discord make each message, but never tell the bot so.
func (c *crashSite) hangUpAfterPosts() {
	c.discord.Fail(fake.Fault{Method: http.MethodPost, Route: fake.RouteChannelMessages, Times: -1, HangUp: true, AfterEffect: true})
}

// crashFor kills the bot for a while, and checks that a countdown gets that time back.
func (c *crashSite) crashFor(m fake.Message) {
	c.t.Helper()
	deadline := func() time.Time {
		now, _ := c.channel.Message(m.ID)
		seconds, _ := strconv.ParseInt(regexp.MustCompile(`<t:(\d+):R>`).FindStringSubmatch(now.Text())[1], 10, 64)
		return time.Unix(seconds, 0)
	}
	before, killed := deadline(), time.Now()
	c.bot.kill()
	time.Sleep(downtime)
	c.start()
	c.eventually("the lost time is given back", func() bool { return deadline().Sub(before) >= downtime-time.Second })
	if back := deadline().Sub(before); back > time.Since(killed)+5*time.Second {
		c.t.Errorf("%v was given back for %v", back, time.Since(killed))
	}
}

// crashAfterPost kills the bot once Discord has made a message, but before the bot knows.
func (c *crashSite) crashAfterPost(command, pattern string) {
	c.t.Helper()
	c.hangUpAfterPosts()
	c.steer(command)
	c.await(pattern)
	c.crash()
}

func (c *crashSite) check() {
	export, err := c.host.Run("/night export").WaitFor(time.Minute, fake.HasFile)
	if err != nil {
		c.t.Fatal(err)
	}
	for name, answer := range c.receipts {
		if n := strings.Count(string(export.Attachments[0].Data), ","+name+","+answer+","); n != 1 {
			c.t.Errorf("%s has a receipt for %q, and %d rows", name, answer, n)
		}
	}
	headings := map[string]bool{}
	for _, m := range c.channel.Public() {
		heading, _, _ := strings.Cut(m.Text(), "\n")
		if headings[heading] {
			c.t.Errorf("%q was posted twice", heading)
		}
		headings[heading] = true
	}
	for _, violation := range c.discord.Violations() {
		// A new process can't know how much of a rate limit the killed one used.
		if !strings.Contains(violation, ": 429 ") {
			c.t.Error(violation)
		}
	}
	c.t.Logf("%d receipts, %d messages", len(c.receipts), len(headings))
}
