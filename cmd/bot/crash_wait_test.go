package main

import (
	"regexp"
	"strings"
	"time"

	fake "puzzlebot/playground/fakediscord"
)

func (c *crashSite) reply(it *fake.Interaction, phrase string) {
	c.t.Helper()
	if _, err := it.WaitFor(30*time.Second, fake.HasText(phrase)); err != nil {
		c.t.Fatalf("no %q in %v", phrase, it.Message())
	}
}

func (c *crashSite) await(pattern string) fake.Message {
	c.t.Helper()
	wanted := regexp.MustCompile(pattern)
	m, err := c.channel.WaitFor(time.Minute, func(m fake.Message) bool { return !m.Private() && wanted.MatchString(m.Text()) })
	if err != nil {
		c.t.Fatalf("no %q in %v", pattern, c.channel.Public())
	}
	return m
}

// steer gives a command, as soon as its last message is on record.
func (c *crashSite) steer(command string) {
	c.t.Helper()
	c.eventually(command+" is taken", func() bool {
		m, err := c.host.Run(command).WaitFor(30*time.Second, func(m fake.Message) bool { return m.Private() && !m.Loading() })
		return err == nil && !strings.Contains(m.Text(), "on its way")
	})
}

func (c *crashSite) eventually(what string, done func() bool) {
	c.t.Helper()
	for limit := time.Now().Add(30 * time.Second); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(limit) {
			c.t.Fatalf("gave up waiting until %s", what)
		}
	}
}
