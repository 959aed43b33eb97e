package main

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlebot/commands"
	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
)

func TestAPostedBoardSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	storetest.EachURL(t, func(t *testing.T, url string) {
		t.Parallel()
		c := openCrashSite(t, url)
		// Without pictures, the board can be read from the card.
		c.channel.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)

		t.Log("between the card's post and its record")
		c.hangUpAfterPosts()
		c.host.Run("/challenge puzzle:relay level:easy")
		card := c.await("challenges everyone")
		c.crash()

		relay, _ := commands.All().Kinds().Games().Find("relay")
		description, err := relay.Read(strings.Trim(strings.Split(card.Text(), "```")[1], "\n"), 1)
		if err != nil {
			t.Fatal(err)
		}
		win := winningLabels(t, "relay", description)

		winners := []string{"Player 1", "Player 2"}
		for _, name := range winners {
			t.Log("within a try, and between its win and the card's edit")
			player := c.channel.Join(name)
			try := c.play(player, card, "Play", win[0])
			c.crash()
			c.discord.Fail(fake.Fault{Method: http.MethodPatch, Route: fake.RouteChannelMessage, Times: -1, HangUp: true})
			c.play(player, try, win[1:]...)
			if now, _ := c.channel.Message(card.ID); strings.Contains(now.Text(), name) {
				t.Fatalf("the edit was not held back: %v", now)
			}
			c.crash()
		}

		listed := regexp.MustCompile(`Player \d`).FindAllString(c.await("Player 2").Text(), -1)
		if posts := c.channel.Public(); len(posts) != 1 || !slices.Equal(listed, winners) {
			t.Errorf("the posts are %v", posts)
		}
	})
}
