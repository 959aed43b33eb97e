package commands

import (
	"strings"
	"testing"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/runner"
	"puzzlebot/words"
)

func TestADuplicateFailsAtStart(t *testing.T) {
	command := func(name string, route chat.Pattern) chat.Command {
		return chat.Command{Name: name,
			About: words.Plain("A test"), Buttons: []chat.Destination{{Route: route}}}
	}
	for want, list := range map[string][]chat.Command{
		`two commands are called "a"`: {command("a", "x"), command("a", "y")},
		`two routes are called "x"`:   {command("a", "x:{one}"), command("b", "x:{two}")},
	} {
		if _, err := newRouter(list, new(runner.Runner)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
