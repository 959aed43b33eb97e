package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// TestTheFullestMessagesAreWhole has the longest names, answers and explanations
// meet in one scheduled night in each language, and prints its transcript under -v.
func TestTheFullestMessagesAreWhole(t *testing.T) {
	puzzletest.Long(t)
	for _, lang := range words.Languages() {
		t.Run(string(lang), func(t *testing.T) { simulate(t, func(e *evening) { playFullest(e, lang) }) })
	}
}

func playFullest(e *evening, lang words.Language) {
	e.Host = e.Host.Speaking(string(lang))
	text := "splay / " + strings.Repeat("Computers, ", 29) + "Tools\nmancala 57"
	e.Reply(e.Host.Slash("night schedule", fake.String("when", "9am"), fake.String("zone", "Auckland"), fake.Int("teams", 8), pack(text)))
	e.sleepUntil(utc(time.January, 4, 20, 0))
	var players []fake.Actor
	for i := range 40 {
		players = append(players, e.Channel.Join(strings.Repeat([]string{"*", "_", "@", "ש", "🎃"}[i%5], 32)))
	}
	for number, ending := range []string{lang.Say("Next: round %d, %s.", 2, "mancala"), lang.Say("Next: the podium!")} {
		question := e.await(lang.Say("Round %d of %d", number+1, 2))
		round, _ := e.night().Open()
		for i, p := range players {
			typed := round.Question.Answer
			if i%4 == 3 {
				typed = strings.Repeat(fmt.Sprint(10+i, " "), 6*(number+1))
			}
			// The night keeps its language, and a private reply is in the player's.
			e.Told(p.Submit(e.Reply(p.Press(question, lang.Say("Answer"))).Form, typed), "Got it")
		}
		e.Says(e.await(ending), round.Question.Why)
	}
	e.Says(e.await(lang.Say("A tie for first place!")), lang.Say("`/leaderboard show:season` has the season."))
	e.run("/leaderboard", lang.Say("Page %d of %d", 1, 3))
	e.run("/leaderboard show:season", lang.Say("Page %d of %d", 1, 2))
	if name := e.Await(e.Host.Run("/night export"), fake.HasFile).Attachments[0].Filename; name != "night-2027-01-05.csv" {
		e.t.Errorf("Tuesday's night is exported as %s", name)
	}
	e.t.Log(e.transcript())
}

func TestTheFullestCardsOfAHostsOwnQuestionsAreWhole(t *testing.T) {
	puzzletest.Long(t)
	stars := func(n int) string { return "x" + strings.Repeat("_", n-2) + "x" }
	text := "title " + stars(80) + "\n"
	for range 6 {
		text += "question " + stars(800) + "\nchoices *a" + stars(79)
		for _, letter := range "bcde" {
			text += " | " + string(letter) + stars(79)
		}
		text += "\nwhy " + stars(500) + "\npicture https://example.org/a.png\n"
	}
	simulate(t, func(e *evening) {
		e.Told(e.Host.Slash("night start", fake.Int("teams", 8), pack(text)), "lobby is open")
		e.run("/night next")
		var players []fake.Actor
		for range 25 {
			players = append(players, e.Channel.Join(strings.Repeat("@", 32)))
		}
		for round := 1; round <= 6; round++ {
			question := e.await(fmt.Sprint("Round ", round, " of"))
			for i, p := range players {
				time.Sleep(10 * time.Millisecond)
				e.Told(p.Press(question, question.Buttons()[i%5].CustomID), "Got it")
			}
		}
		podium := e.await("🏆")
		e.posted("the answer is", 6)
		e.Told(players[1].Press(podium, "My night"), "Round 6")
	})
}

func TestThePodiumShowsTheAvatarsOfItsFirstThreeUntilTheyAreForgotten(t *testing.T) {
	simulate(t, func(e *evening) {
		p, _ := e.typeAnswers("question Dublin?\nanswer Ireland", "Ireland", "Ireland", "Ireland", "Ireland", "Eire")
		podium := e.await("🏆")
		first := "https://cdn.discordapp.com/avatars/" + p[0].User.ID.String() + "/a1b2c3.png"
		if shown := podium.Linked(); len(shown) != 3 || shown[0] != first {
			e.t.Errorf("the podium shows %q", shown)
		}
		e.Reply(p[0].Press(e.Reply(p[0].Run("/forget-me")).Message, "Forget me"))
		e.run("/night accept round:1 answer:Eire")
		time.Sleep(2 * time.Second)
		if shown := e.now(podium).Linked(); len(shown) != 2 || slices.Contains(shown, first) {
			e.t.Errorf("the corrected podium shows %q", shown)
		}
	})
}

func TestAQuestionKeepsItsPictureIfDiscordRefusesToReuseIt(t *testing.T) {
	simulate(t, func(e *evening) {
		question := e.begin("puzzle:maze")
		time.Sleep(time.Second)
		e.Discord.Fail(fake.Fault{Method: "PATCH", Path: question.ID.String(), Status: 400, Code: 50035})
		time.Sleep(10 * time.Second)
		if now := e.now(question); now.Edits == 0 || !fake.HasFile(now) {
			e.t.Errorf("after %d edits the question is %v", now.Edits, now)
		}
	})
}
