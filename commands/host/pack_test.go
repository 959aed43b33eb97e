package host_test

import (
	"os"
	"strings"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func pack(text string) fake.Option {
	return fake.Upload("pack", fake.File{Name: "pack.txt", Data: []byte(text)})
}

func TestTheLargestQuestionsFitTheirMessages(t *testing.T) {
	puzzletest.Long(t)
	for _, lang := range words.Languages() {
		t.Run(string(lang), func(t *testing.T) {
			simulate(t, func(e *evening) {
				wall := "# " + strings.Repeat("#", 47) + "\n"
				text := "maze\n" + strings.Repeat(wall, 35) + "splay / " + strings.Repeat("Computers, ", 29) + "Tools\nmancala 57"
				e.Told(e.Host.Speaking(string(lang)).Slash("night start", pack(text)), lang.Say("The lobby is open."))
				e.awaitFor(time.Hour, lang.Say("That's all for tonight"))
				e.posted(lang.Say("Nobody answered."), 3)
			})
		})
	}
}

func TestAPictureThatWasUploadedToDiscordOutlastsItsSignature(t *testing.T) {
	simulate(t, func(e *evening) {
		const address = "https://cdn.discordapp.com/attachments/1/2/garden.png"
		text := "question Which?\nanswer a\npicture " + address + "?ex=6b3b7a40&is=6b3a28c0&hm=0f&"
		e.Reply(e.Host.Slash("night schedule", fake.String("when", "fri 20:00"), pack(text)))
		e.sleepUntil(utc(time.January, 8, 19, 59))
		if got := e.awaitFor(time.Hour, "Which?").Linked()[0]; got != address {
			e.t.Errorf("the picture is %s", got)
		}
	})
}

func TestPreview(t *testing.T) {
	simulate(t, func(e *evening) {
		example, err := os.ReadFile("../../docs/example-pack.txt")
		e.must(err)
		e.Told(e.Host.Slash("night preview", pack(string(example))), "ready to play", "**12 rounds**", "minutes")
		e.Told(e.Host.Run("/night preview"), "about **30 minutes**", "practice", "standings", "final", "podium")
		long := e.Await(e.Host.Run("/night preview minutes:180 seconds:5"), fake.HasFile)
		e.Says(long, "…", "podium")

		e.Told(e.Host.Slash("night preview", pack("mancala 3\nmancala 999")), "Line 2")
		e.Says(e.Await(e.Host.Slash("night preview", pack("random 1\n"+strings.Repeat("mancla 3\n", 100))), fake.HasFile), "All 100 mistakes")
		e.Told(e.Host.Slash("night start", pack("PK\x03\x04\x00")), "a spreadsheet")
		downloads := e.Discord.Stats().Downloads
		e.Told(e.Host.Slash("night start", pack(strings.Repeat("x", 10<<20+1))), "10 MiB")
		if e.Discord.Stats().Downloads != downloads || len(e.Channel.Public()) > 0 {
			e.t.Errorf("an oversized pack was downloaded, or something was posted:\n%s", e.transcript())
		}
	})
}
