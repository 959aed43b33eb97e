package fakediscord

import (
	"fmt"
	"strings"
	"testing"
)

func ghosts(n int) string { return strings.Repeat("👻", n) }

// list repeats an item, with its index in place of each #.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func message(fields string) string  { return `{"type":4,"data":{` + fields + `}}` }
func text(content string) string    { return `{"type":10,"content":"` + content + `"}` }
func container(parts string) string { return `{"type":17,"components":[` + parts + `]}` }
func card(parts string) string {
	return message(`"flags":32768,"components":[` + container(parts) + `]`)
}
func gallery(pictures int, address string) string {
	return `{"type":12,"items":[` + list(pictures, `{"media":{"url":"`+address+`"}}`) + `]}`
}

func form(title string, inputs int, label, value string) string {
	return `{"type":9,"data":{"custom_id":"f","title":"` + title + `","components":[` +
		list(inputs, `{"type":18,"label":"`+label+`","component":{"type":4,"style":1,"custom_id":"#","value":"`+value+`"}}`) + `]}}`
}

func TestEachLimitAllowsItsBoundAndNoMore(t *testing.T) {
	for name, limit := range map[string]struct {
		bound   int
		payload func(n int) string
	}{
		"content":    {2000, func(n int) string { return message(`"content":"` + ghosts(n) + `"`) }},
		"components": {40, func(n int) string { return card(list(n-1, text("t"))) }},
		"card text":  {4000, func(n int) string { return card(text("t") + "," + text(ghosts(n-1))) }},
		"gallery":    {10, func(n int) string { return card(gallery(n, "https://example.org/#.png")) }},
		"section": {3, func(n int) string {
			return card(`{"type":9,"accessory":` + button("a") + `,"components":[` + list(n, text("t")) + `]}`)
		}},
		"rows": {5, func(n int) string {
			return message(`"components":[` + list(n, `{"type":1,`+`"components":[`+button("#")+`]}`) + `]`)
		}},
		"buttons": {5, func(n int) string { return message(row(list(n, button("#")))) }},
		"label": {80, func(n int) string {
			return message(row(`{"type":2,"style":1,"custom_id":"a","label":"` + ghosts(n) + `"}`))
		}},
		"custom id": {100, func(n int) string { return message(row(button(ghosts(n)))) }},
		"same id":   {1, func(n int) string { return message(row(list(n, button("a")))) }},
		"options": {25, func(n int) string {
			return message(row(`{"type":3,"custom_id":"s","options":[` + list(n, `{"label":"l","value":"#"}`) + `]}`))
		}},
		"form title":  {45, func(n int) string { return form(ghosts(n), 1, "l", "") }},
		"form inputs": {5, func(n int) string { return form("t", n, "l", "") }},
		"form label":  {45, func(n int) string { return form("t", 1, ghosts(n), "") }},
		"form value":  {4000, func(n int) string { return form("t", 1, "l", ghosts(n)) }},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, Options{}, func(_ *testing.T, c *client) {
				c.callback(c.user.Run("/echo"), limit.payload(limit.bound)).want(204, 0)
				c.callback(c.user.Run("/echo"), limit.payload(limit.bound+1)).want(400, 50035)
				c.wantViolations("50035")
			})
		})
	}
}

func TestMalformedCallbacksAreRefused(t *testing.T) {
	emoji := func(name string) string {
		return message(row(`{"type":2,"style":1,"custom_id":"a","emoji":{"name":"` + name + `"}}`))
	}
	simulate(t, Options{}, func(_ *testing.T, c *client) {
		for payload, code := range map[string]int{
			`{"type":4`:                50109,
			message(`"content":" \n"`): 50006,
			message(`"content":1`):     50035,
			message(row(`{"type":2,"style":0,"label":"l","custom_id":"a"}`)):              50035,
			message(`"content":"a","allowed_mentions":{"parse":["roles"],"roles":["1"]}`): 50035,
			card(gallery(1, "attachment://gone.png")):                                     50035,
			card(container(text("nested"))):                                               50035,
			card(`{"type":9,"components":[` + text("alone") + `]}`):                       50035,
			card(button("a")): 50035,
			card(text(" ")):   50035,
			message(`"components":[` + text("no flag") + `]`):                       50035,
			message(`"flags":32768,"content":"a","components":[` + text("b") + `]`): 50035,
			emoji("←"):                          50035,
			emoji("🎃🎃"):                         50035,
			`{"type":7,"data":{"content":"a"}}`: 50035,
			`{"type":8,"data":{"choices":[]}}`:  50035,
			`{"type":5,"data":{"flags":32768}}`: 50035,
		} {
			c.callback(c.user.Run("/echo"), payload).want(400, code)
		}
		for _, name := range []string{"⬅️", "▶", "🎃", "1️⃣", "🧑‍🏫", "🇳🇱"} {
			c.callback(c.user.Run("/echo"), emoji(name)).want(204, 0)
		}
	})
}

func TestFileLimits(t *testing.T) {
	simulate(t, Options{}, func(_ *testing.T, c *client) {
		send := func(payload string, count, size int) answer {
			files := make([]File, count)
			for i := range files {
				files[i] = File{Name: "a.txt", Data: make([]byte, size)}
			}
			return c.callback(c.user.Run("/echo"), message(payload), files...)
		}
		send("", 10, 1).want(204, 0)
		send("", 11, 1).want(400, 50035)
		send("", 1, 0).want(400, 50035)
		send("", 1, 10<<20).want(204, 0)
		send("", 1, 10<<20+1).want(413, 40005)
		send(`"attachments":[{"id":0,"description":"`+ghosts(1024)+`"}]`, 1, 1).want(204, 0)
		send(`"attachments":[{"id":0,"description":"`+ghosts(1025)+`"}]`, 1, 1).want(400, 50035)
	})
}

func TestBadDefinitionsAreRefused(t *testing.T) {
	options := func(items string) string { return `{"name":"a","description":"d","options":[` + items + `]}` }
	simulate(t, Options{}, func(t *testing.T, c *client) {
		for _, commands := range []string{
			`{"name":"Upper","description":"d"}`,
			`{"name":"a"}`,
			`{"name":"a","description":"d","integration_types":[2]}`,
			`{"name":"a","description":"` + ghosts(101) + `"}`,
			`{"name":"a","description":"d","default_member_permissions":8}`,
			`{"type":3,"name":"Menu","description":"d"}`,
			list(2, `{"name":"a","description":"d"}`),
			options(list(26, `{"type":3,"name":"o#","description":"d"}`)),
			options(`{"type":3,"name":"a","description":"d"},{"type":3,"name":"b","description":"d","required":true}`),
			options(`{"type":1,"name":"a","description":"d"},{"type":3,"name":"b","description":"d"}`),
			options(`{"type":4,"name":"a","description":"d","max_value":9007199254740992}`),
			options(`{"type":4,"name":"a","description":"d","choices":[{"name":"n","value":"1"}]}`),
			options(`{"type":3,"name":"a","description":"d","choices":[` + list(26, `{"name":"n","value":"#"}`) + `]}`),
		} {
			c.call("PUT", c.commandsPath(), "["+commands+"]").want(400, 50035)
		}
		equal(t, len(c.Commands()), 3)
	})
}
