package fakediscord

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

const hi = `{"content":"hi"}`

func TestTheClocksOfAnInteraction(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		prompt, late := c.user.Run("/echo"), c.user.Run("/echo")
		c.call("PATCH", c.originalPath(prompt), hi).want(404, 10015)
		time.Sleep(2999 * time.Millisecond)
		c.callback(prompt, `{"type":5}`).want(204, 0)
		c.callback(prompt, `{"type":5}`).want(400, 40060)
		response, err := prompt.Wait()
		must(t, err)
		equal(t, response.Latency, 2999*time.Millisecond)
		equal(t, prompt.Callbacks(), 2)

		_, err = late.Wait()
		equal(t, errors.Is(err, ErrNoResponse), true)
		c.callback(late, `{"type":5}`).want(404, 10062)

		time.Sleep(15*time.Minute - 4*time.Second)
		c.call("PATCH", c.webhookPath(prompt)+"/messages/%40original", hi).want(200, 0)
		time.Sleep(time.Second)
		c.call("PATCH", c.originalPath(prompt), hi).want(401, 50027)
		c.wantViolations("10015", "40060", "10062", "50027")
	})
}

func TestAFollowUpFillsThePlaceholderAndKeepsItPrivate(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		it := c.user.Run("/echo")
		c.callback(it, `{"type":5,"data":{"flags":64}}`).want(204, 0)
		equal(t, it.Message().Loading(), true)
		first := c.call("POST", c.webhookPath(it), hi).message()
		second := c.call("POST", c.webhookPath(it), hi).message()
		equal(t, first.ID, it.Message().ID)
		equal(t, first.Private() && !first.Loading() && !second.Private(), true)
		equal(t, it.FollowUps()[0].ID, second.ID)
		equal(t, first.VisibleTo(c.NewUser("Player 2")), false)

		c.call("PATCH", c.messagesPath()+"/"+first.ID.String(), hi).want(404, 10008)
		c.call("DELETE", c.originalPath(it), "").want(204, 0)
		c.call("GET", c.originalPath(it), "").want(404, 10008)
		equal(t, len(c.channel.Messages()), 1)
		c.wantViolations()
	})
}

func TestAnEditChangesOnlyWhatItNames(t *testing.T) {
	file := func(name string) File { return File{Name: name, Data: []byte(name)} }
	simulate(t, Options{}, func(t *testing.T, c *client) {
		it := c.replied()
		edit := func(payload string, files ...File) string {
			time.Sleep(time.Second)
			return c.call("PATCH", c.originalPath(it), payload, files...).message().String()
		}
		equal(t, edit(`{}`, file("a.png")), "hi [Go] (a.png)")
		equal(t, edit(`{"components":[]}`, file("b.png")), "hi (a.png) (b.png)")
		kept := it.Message().Attachments[1].ID
		listed := fmt.Sprintf(`{"content":null,"attachments":[{"id":"%s"},{"id":0,"description":"alt"}]}`, kept)
		equal(t, edit(listed, file("c.png")), " (b.png) (c.png)")
		equal(t, it.Message().Attachments[1].Description, "alt")
		equal(t, edit(`{"content":"bye","embeds":[],"attachments":[]}`), "bye")

		versions := it.Versions()
		equal(t, len(versions), 5)
		equal(t, versions[4].At.Sub(versions[0].At), 4*time.Second)
		c.wantViolations()
		c.call("PATCH", c.originalPath(it), `{"attachments":[]}`, file("lost.png")).want(400, 50035)
	})
}

func TestAnEditMakesACardOfAPlainMessageButNotTheReverse(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		path := c.originalPath(c.replied())
		parts := `"flags":32768,"components":[` + container(text("card")+","+gallery(1, "attachment://a.png")) + `]`
		picture := File{Name: "a.png", Data: []byte("a")}
		c.call("PATCH", path, `{`+parts+`}`, picture).want(400, 50035)
		equal(t, c.call("PATCH", path, `{"content":null,`+parts+`}`, picture).message().String(), "card (a.png)")
		c.call("PATCH", path, `{"content":"plain","components":[]}`).want(400, 50035)
		c.call("PATCH", path, `{"components":[`+text("the picture is hidden")+`]}`).want(400, 50035)
	})
}

func TestPings(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		open, closed := c.channel.Guild.NewRole("Open", true).ID, c.channel.Guild.NewRole("Closed", false).ID
		content := fmt.Sprintf(`"content":"<@7> <@&%s> <@&%s> @everyone"`, open, closed)
		for allowed, want := range map[string]string{
			`null`:         fmt.Sprintf("<@7> <@&%s>", open),
			`{"parse":[]}`: "",
			fmt.Sprintf(`{"roles":["%s","%s"]}`, open, closed): fmt.Sprintf("<@&%s>", open),
		} {
			m, _ := c.channel.Message(c.call("POST", c.messagesPath(), `{`+content+`,"allowed_mentions":`+allowed+`}`).message().ID)
			equal(t, strings.Join(m.Pings, " "), want)
		}
	})
}

func TestANonceMakesARepeatHarmlessForAWhile(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		post := func(enforce bool) ID {
			return c.call("POST", c.messagesPath(), fmt.Sprintf(`{"content":"hi","nonce":"n","enforce_nonce":%t}`, enforce)).message().ID
		}
		first := post(true)
		equal(t, post(true), first)
		equal(t, post(false) > first, true)
		time.Sleep(10 * time.Minute)
		post(true)
		equal(t, len(c.channel.Messages()), 3)
	})
}

func TestPermissionsAndDeletionsAreNotTheBotsFault(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		it := c.replied()
		c.channel.SetBotPermissions(ViewChannel)
		equal(t, string(c.call("GET", c.messagesPath(), "").want(200, 0).body), "[]\n")
		c.channel.SetBotPermissions(ViewChannel | ReadMessageHistory)
		contains(t, string(c.call("GET", c.messagesPath()+"?limit=1", "").body), `"content":"hi"`)
		c.call("POST", c.messagesPath(), hi).want(403, 50013)
		c.call("PATCH", c.originalPath(it), hi, File{Name: "a", Data: []byte("a")}).want(403, 50013)
		c.channel.SetBotPermissions(0)
		c.call("POST", c.messagesPath(), hi).want(403, 50001)
		c.channel.DeleteMessage(it.Message().ID)
		c.call("PATCH", c.originalPath(it), hi).want(404, 10008)
		c.channel.Delete()
		c.call("POST", c.messagesPath(), hi).want(404, 10003)
		c.channel = c.channel.Guild.NewThread("aside")
		c.channel.SetBotPermissions(ViewChannel | SendMessages)
		c.call("POST", c.messagesPath(), hi).want(403, 50013)
		c.channel = c.NewGuildWithoutBot("Elsewhere").NewChannel("general")
		c.call("POST", c.messagesPath(), hi).want(403, 50001)
		c.wantViolations()
	})
}

func TestBuckets(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		it, other := c.replied(), c.replied()
		exhaust := func(method, path string, requests int, wait string) {
			t.Helper()
			for i := range requests {
				header := c.call(method, path, hi).want(200, 0).header
				equal(t, header.Get("X-RateLimit-Remaining"), fmt.Sprint(requests-1-i))
				equal(t, header.Get("X-RateLimit-Reset-After"), wait+".000")
			}
			limited := c.call(method, path, hi).want(429, 0)
			equal(t, limited.header.Get("Retry-After"), wait)
			contains(t, string(limited.body), `"retry_after":`+wait, `"global":false`)
		}
		exhaust("PATCH", c.originalPath(it), 5, "2")
		exhaust("PATCH", c.originalPath(other), 5, "2")
		exhaust("POST", c.messagesPath(), 5, "5")
		time.Sleep(2 * time.Second)

		for range 50 {
			c.call("GET", "/gateway/bot", "").want(200, 0)
		}
		equal(t, c.call("GET", "/gateway/bot", "").want(429, 0).header.Get("X-RateLimit-Global"), "true")
		c.call("PATCH", c.originalPath(it), hi).want(200, 0)

		time.Sleep(time.Hour)
		old := c.messagesPath() + "/" + it.Message().ID.String()
		for range 3 {
			c.call("PATCH", old, hi).want(200, 0)
		}
		c.call("PATCH", old, hi).want(429, 30046)
		equal(t, c.Stats().RateLimited, 5)
	})
}

func TestBadMannersAreServedButNoted(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		withToken := http.Header{"Authorization": {"Bot " + c.Token()}}
		c.do("GET", c.URL()+"/v9"+c.originalPath(c.replied()), withToken, nil).want(200, 0)
		c.call("GET", "/guilds/1/emojis", "").want(404, 0)

		file := c.user.Post("", File{Name: "a maze.txt", Data: []byte("# #"), StatedSize: 99}).Attachments[0]
		equal(t, file.Size, 99)
		equal(t, string(c.do("GET", file.URL, withToken, nil).body), "# #")
		c.do("GET", strings.Replace(file.URL, "hm=", "hm=0", 1), http.Header{}, nil).want(404, 0)
		time.Sleep(25 * time.Hour)
		c.do("GET", file.URL, http.Header{}, nil).want(404, 0)
		equal(t, c.Stats().Downloads, 3)
		c.wantViolations("User-Agent", "interaction route", "unknown route", "download")
	})
}

func TestInjectedFaults(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		post := func() answer { return c.call("POST", c.messagesPath(), hi) }
		c.Fail(Fault{Route: RouteChannelMessages, Skip: 1, Times: 2, Status: 502})
		post().want(200, 0)
		post().want(502, 0)
		post().want(502, 0)
		c.Fail(Fault{HangUp: true, AfterEffect: true})
		post().want(0, 0)
		equal(t, len(c.channel.Messages()), 2)

		c.Fail(Fault{Status: 429})
		ban := post().want(429, 0)
		equal(t, ban.header.Get("Retry-After")+ban.header.Get("Content-Type"), "text/html")
		c.Fail(Fault{RetryAfter: 1500 * time.Millisecond, Times: -1})
		contains(t, string(post().want(429, 0).body), `"retry_after":1.5`)
		post().want(429, 0)
		c.Heal()

		it := c.user.Run("/echo")
		c.SetLatency(100 * time.Millisecond)
		c.Fail(Fault{Path: it.Token(), Status: 502, AfterEffect: true})
		c.callback(it, `{"type":5}`).want(502, 0)
		c.callback(it, `{"type":5}`).want(400, 40060)
		equal(t, time.Since(it.At), 200*time.Millisecond)
		c.wantViolations()
	})
}

func TestHistoryCanBeBounded(t *testing.T) {
	simulate(t, Options{NoHistory: true, MaxMessages: 2}, func(t *testing.T, c *client) {
		oldest := c.replied()
		for range 5 {
			c.replied().Forget()
		}
		c.call("PATCH", c.originalPath(oldest), hi, File{Name: "a", Data: []byte("a")}).want(200, 0)
		equal(t, len(oldest.Versions()), 1)
		equal(t, fmt.Sprint(len(c.channel.Messages()), len(c.Requests()), len(c.posts), len(c.files), len(c.interactions)), "2 0 2 0 1")
	})
}

func TestWaitsWakeOnChangeAndEndOnClose(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		it := c.replied()
		press := c.user.Press(it.Message(), "Go")
		time.AfterFunc(time.Second, func() { c.callback(press, `{"type":7,"data":{"content":"gone"}}`) })
		_, err := it.WaitFor(time.Minute, HasText("gone"))
		must(t, err)
		time.AfterFunc(time.Second, func() { c.user.Post("later") })
		_, err = c.channel.WaitFor(time.Minute, HasText("later"))
		must(t, err)
		equal(t, time.Since(it.At), 2*time.Second)

		_, err = c.channel.WaitFor(time.Minute, HasFile)
		equal(t, errors.Is(err, ErrTimeout), true)
		time.AfterFunc(time.Second, c.Close)
		_, err = it.WaitFor(time.Minute, HasFile)
		equal(t, errors.Is(err, ErrClosed), true)
	})
}

func BenchmarkCommand(b *testing.B) {
	s, err := Start(Options{NoHistory: true, MaxMessages: 100})
	must(b, err)
	c := newClient(b, s)
	link, _ := c.connect(0, 1)
	b.ReportAllocs()
	for b.Loop() {
		it := c.user.Slash("echo", String("text", "> 03#0 #331"))
		_, _, err := link.ReadMessage()
		must(b, err)
		c.callback(it, message(`"content":"2 1 0 3 1 1"`)).want(204, 0)
		it.Forget()
	}
}
