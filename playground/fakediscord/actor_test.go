package fakediscord

import (
	"fmt"
	"testing"
	"time"
)

func TestATypedLineBecomesOptions(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		link, _ := c.connect(0, 1)
		role := c.channel.Guild.NewRole("Puzzlers", true)
		host := c.user.With(ManageEvents)
		for line, want := range map[string]string{
			"/echo text:> 03#0 at:20:00 times: 9007199254740991": `[{"name":"text","type":3,"value":"\u003e 03#0 at:20:00"},{"name":"times","type":4,"value":9007199254740991}]`,
			" /Echo a\nb Loud:True way:up (^)":                   `[{"name":"text","type":3,"value":"a\nb"},{"name":"loud","type":5,"value":true},{"name":"way","type":3,"value":"up"}]`,
			"/echo role:@puzzlers":                               fmt.Sprintf(`"resolved":{"roles":{"%s":{"id":"%[1]s","name":"Puzzlers"`, role.ID),
			"/echo file:my maze.txt":                             `"filename":"my maze.txt","content_type":"text/plain; charset=utf-8","size":3`,
			"/party start 5":                                     `[{"name":"start","type":1,"options":[{"name":"minutes","type":4,"value":5}]}]`,
			"/echo 20:00":                                        `"value":"20:00"`,
			"/party end":                                         `[{"name":"end","type":1,"options":[]}]`,
		} {
			must(t, host.Run(line, File{Name: "my maze.txt", Data: []byte("# #")}).Err())
			contains(t, link.event(), want)
		}
	})
}

func TestTheClientHoldsBackWhatIsNotAllowed(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		host := c.user.With(Administrator)
		private := c.user.Run("/echo")
		c.callback(private, message(`"flags":64,`+row(button("go"))))
		for want, it := range map[string]*Interaction{
			"no command “nope”":        host.Run("/nope"),
			"no option “colour”":       host.Run("/echo colour:red"),
			"whole number from 1":      host.Run("/echo times:0"),
			"one of: Up":               host.Run("/echo way:down"),
			"takes a file":             host.Run("/echo file:absent.txt"),
			"option type 4, not 3":     host.Slash("echo", String("times", "1")),
			"needs “minutes”":          host.Run("/party start"),
			"/party start, /party end": host.Run("/party"),
			"Player 1 can't use":       c.user.Run("/party end"),
			"can't use":                host.In(c.NewDM()).Run("/party end"),
			"“party” here":             host.In(c.NewGuildWithoutBot("Elsewhere").NewChannel("general")).Run("/party end"),
			"no autocomplete":          host.Autocomplete("echo", Typed("way", "u")),
			`no button "Stop"`:         host.Press(private.Message(), "Stop"),
			"is gone":                  c.channel.Join("Player 2").Press(private.Message(), "Go"),
		} {
			_, err := it.Wait()
			contains(t, fmt.Sprint(err), want)
		}
		must(t, c.user.Unchecked().Slash("nope", Int("n", 0)).Err())
		must(t, c.user.Unchecked().Press(private.Message(), "forged:1").Err())
	})
}

func TestAnEventTellsWhereItCameFrom(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		link, _ := c.connect(0, 1)
		c.user.Nick = "Nick"
		c.user.Run("/echo")
		contains(t, link.event(), `"nick":"Nick"`, `"global_name":"Player 1"`, `"app_permissions":"274878024704"`, `"context":0`,
			`"authorizing_integration_owners":{"0":"`+c.channel.Guild.ID.String(), `"entitlements":[]`, `"attachment_size_limit":10485760`)
		c.user.In(c.NewDM()).Run("/echo")
		contains(t, link.event(), `},"user":{"id":"`+c.user.User.ID.String(), `"context":1`, `{"0":"0"}`)
		c.user.In(c.NewGuildWithoutBot("Elsewhere").NewChannel("general")).Run("/echo")
		contains(t, link.event(), `{"1":"`+c.user.User.ID.String())

		c.user.MessageCommand("Read this", c.user.PostComponents("a maze", Component{Type: 17}))
		contains(t, link.event(), `"target_id"`, `"content":"a maze"`, `"components":[{"type":17}]`)
	})
}

func TestAButtonOpensAFormThatUpdatesItsMessage(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		first := c.replied()
		link, _ := c.connect(0, 1)
		press := c.user.Press(first.Message(), "go")
		contains(t, link.event(), `"custom_id":"go","component_type":2`, `"interaction_metadata":{"id":"`+first.ID.String())
		c.callback(press, form("Title", 1, "Answer", "")).want(204, 0)
		response, err := press.Wait()
		must(t, err)

		contains(t, fmt.Sprint(c.user.Submit(response.Form, "").Err()), "1 to 4,000")
		c.user.Submit(response.Form, " a\n")
		contains(t, link.event(), `{"type":18,"id":1,"component":{"type":4,"id":2,"custom_id":"0","value":" a\n"}}`)
		submit := c.user.Submit(response.Form, "a")
		c.callback(submit, form("Again", 1, "Answer", "")).want(400, 50035)
		c.callback(submit, `{"type":7,"data":{"content":"done"}}`).want(204, 0)
		equal(t, first.Message().Content, "done")
	})
}

func TestAFocusedIntegerIsText(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		link, _ := c.connect(0, 1)
		it := c.user.Autocomplete("echo", Typed("times", "1"))
		contains(t, link.event(), `"type":4,"value":"1","focused":true`)
		c.callback(it, `{"type":8,"data":{}}`).want(400, 50035)
		c.callback(it, `{"type":8,"data":{"choices":[{"name":"ten","value":10}]}}`).want(204, 0)
		response, err := it.Wait()
		must(t, err)
		equal(t, fmt.Sprint(response.Choices), "[{ten map[] 10}]")
	})
}

func TestEventsCanComeLateAndTwice(t *testing.T) {
	simulate(t, Options{}, func(t *testing.T, c *client) {
		link, _ := c.connect(0, 1)
		late, prompt := c.user.Late(2*time.Second).Twice().Run("/echo"), c.user.Run("/echo")
		equal(t, late.ID < prompt.ID, true)
		for _, it := range []*Interaction{prompt, late, late} {
			contains(t, link.event(), it.Token())
		}
		equal(t, time.Since(late.ID.Time()), 2*time.Second)
	})
}
