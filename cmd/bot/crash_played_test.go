package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
)

// stored uses the bot's database beside it, as a shard that serves nobody.
func stored(t testing.TB, url string, use func(*store.Store) error) {
	t.Helper()
	db, err := store.Open(t.Context(), store.Config{URL: url, Shard: 99})
	if err == nil {
		defer db.Close()
		err = use(db)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// shortestWin returns the labels that win the open round of the one running night or race.
func shortestWin(t testing.TB, url string) (labels []string) {
	t.Helper()
	stored(t, url, func(db *store.Store) error {
		running, err := db.LiveNights(t.Context())
		if err != nil {
			return err
		}
		n, err := db.Night(t.Context(), running[0].ID)
		if err != nil {
			return err
		}
		board := n.Programme[n.Turn()].Board
		labels = winningLabels(t, board.Game, board.Description)
		return nil
	})
	return labels
}

func winningLabels(t testing.TB, name, description string) []string {
	t.Helper()
	game, _ := commands.All().Kinds().Games().Find(name)
	start, err := game.Open(description)
	if err != nil {
		t.Fatal(err)
	}
	return puzzletest.WinningLabels(start)
}

// play presses labels in a player's copy, slowly enough to be no double taps.
func (c *crashSite) play(player fake.Actor, m fake.Message, labels ...string) fake.Message {
	c.t.Helper()
	for _, label := range labels {
		time.Sleep(thumb)
		shown, err := player.Press(m, label).WaitFor(30*time.Second, func(now fake.Message) bool {
			return now.Private() && (now.ID != m.ID || now.Edits > m.Edits)
		})
		m = shown
		if err != nil {
			c.t.Fatalf("%s: %v", label, err)
		}
	}
	return m
}

func TestARaceSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	storetest.EachURL(t, func(t *testing.T, url string) {
		t.Parallel()
		c := openCrashSite(t, url)
		c.reply(c.host.Run("/race puzzle:glide"), "The race is on")
		c.crashFor(c.await("Starts"))
		board, win := c.await("Closes"), shortestWin(t, url)

		crowd, copies := make([]fake.Actor, 40), make([]*fake.Interaction, 40)
		for i := range crowd {
			crowd[i] = c.channel.Join(fmt.Sprint("Player ", i))
			copies[i] = crowd[i].Press(board, "Play")
		}
		mine := c.play(c.host, board, "Play", win[0], win[1])
		for i, player := range crowd {
			c.reply(copies[i], "0 moves")
			copies[i] = player.Press(copies[i].Message(), win[0])
		}
		c.reply(copies[0], "1 move")
		c.crashFor(board)
		for i, player := range crowd {
			if strings.Contains(copies[i].Message().Text(), "1 move") {
				c.reply(player.Press(board, "Play"), "1 move")
			}
		}
		c.play(c.host, mine, win[2:]...)

		// Discord makes the result, and the bot dies before it knows.
		c.hangUpAfterPosts()
		for _, press := range []string{"Play", "Give up", "Yes, give up"} {
			time.Sleep(time.Second)
			for i, player := range crowd {
				m := board
				if press != "Play" {
					c.reply(copies[i], map[string]string{"Give up": "Closes", "Yes, give up": "Give up?"}[press])
					m = copies[i].Message()
				}
				copies[i] = player.Press(m, press)
			}
		}
		c.await("Host wins")
		c.crash()
		c.eventually("the race is rated once", func() (rated bool) {
			stored(t, url, func(db *store.Store) error {
				r, _ := db.Rating(t.Context(), ids.ID(c.channel.Guild.ID), ids.ID(c.host.User.ID))
				rated = r.Races == 1 && r.Rounded() == 1016
				return nil
			})
			return rated
		})
		if posts := c.channel.Public(); len(posts) != 3 {
			t.Errorf("the posts are %v", posts)
		}
	})
}

func TestAPlayedRoundSurvivesSIGKILLInEachPhase(t *testing.T) {
	t.Parallel()
	storetest.EachURL(t, func(t *testing.T, url string) {
		t.Parallel()
		c := openCrashSite(t, url)
		game, _ := commands.All().Kinds().Games().Find("glide")
		practice, err := night.PlayedRound(game, puzzles.Easy, puzzles.NewCode(game.Name, int(puzzles.Easy), 1))
		if err != nil {
			t.Fatal(err)
		}
		final := practice
		final.Number, final.Final = 1, true
		stored(t, url, func(db *store.Store) error {
			n := night.New(1, ids.ID(c.channel.Guild.ID), ids.ID(c.channel.ID), night.Settings{}, night.Programme{practice, final}, time.Now())
			err := db.CreateNight(t.Context(), n)
			return err
		})
		c.crash()
		c.await("Starts")
		c.crashAfterPost("/night next", "How to play glide")
		c.crashAfterPost("/night next", "## Practice ·")
		c.crashAfterPost("/night next", "Practice: glide is over")
		c.steer("/night next")

		board, win := c.await("🔥 The final"), shortestWin(t, url)
		mine := c.play(c.host, board, "Play", win[0])
		c.crashFor(board)
		c.play(c.host, mine, win[1:]...)
		c.steer("/night next")
		c.crash()
		c.await(regexp.QuoteMeta("**+2,000**"))
		c.crashAfterPost("/night next", "Host wins")
		c.receipts["Host"] = night.Result{Moves: len(win)}.Text()
		c.check()
	})
}
