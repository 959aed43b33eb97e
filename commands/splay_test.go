package commands_test

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/puzzles/splay"
)

func splayPile(r *bottest.Rig, pile string) *fakediscord.Interaction {
	return r.Player.Slash("splay", fakediscord.String("pile", pile))
}

func TestSplayReferenceCases(t *testing.T) {
	file, err := os.ReadFile("../puzzles/splay/testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
			pile, counts, _ := strings.Cut(strings.TrimSpace(line), "\t")
			if first := r.Reply(splayPile(r, pile)); first.Private || !strings.HasPrefix(first.Message.Text(), "`"+counts+"`") {
				t.Errorf("%s gives %v, want %s in public", pile, first.Message, counts)
			}
		}
	})
}

func TestSplayAnswersInTextAndThenDrawsThePile(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/splay pile:archery writing 355x 144x direction:right")
		const want = "`2 1 0 3 1 1`\n🏰 2 castles · 👑 1 crown · 🍃 0 leaves\n💡 3 lightbulbs · 🏭 1 factory · 🕒 1 clock\n-# `> Archery, Writing, 355#, 144#`"
		if first := r.Reply(it).Message; first.Text() != want || len(first.Attachments) != 0 {
			t.Errorf("the first response is %v", first)
		}
		last := r.Await(it, fakediscord.HasFile)
		picture := last.Attachments[0]
		if _, err := png.Decode(bytes.NewReader(picture.Data)); err != nil || last.Text() != want || !strings.Contains(picture.Description, "3 lightbulbs") {
			t.Errorf("the edit is %v, with alt text %q: %v", last, picture.Description, err)
		}
	})
}

func TestSplayWithNoOptionsShowsAnExample(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		r.Says(r.Await(r.Player.Run("/splay"), fakediscord.HasFile), "`2 1 0 3 1 1`", splay.Example, "by name", "aslant")
	})
}

func TestSplayTablesFitAPhone(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for pile, rows := range map[string][]string{
			"03#0 #331 355# 144#":                                               {"none    2  0  0  1  0  0", "right   2  1  0  3  1  1", "aslant  2  2  0  4  2  2"},
			"> Archery, Oars; ^ Tools, Writing; Sailing":                        {"`4 4 1 5 0 0` in total", "pile 2  1  1  0  4  0  0", "total   4  4  1  5  0  0"},
			strings.Repeat("012# 345# ", 100):                                   {"asl 100 100 100 100 100 100"},
			strings.Repeat("/"+strings.Repeat("012# 345# ", 20)+";", 5):         {"5    20  20", "tot 100 100"},
			strings.Repeat("^"+strings.Repeat("Industrialization ", 40)+";", 5): {"`0 5 0 0 400 0`"},
		} {
			m := r.Await(splayPile(r, pile), fakediscord.HasFile)
			r.Says(m, rows...)
			puzzletest.FitsPhone(t, strings.Split(m.Text(), "```")[1])
		}
	})
}

// The local Discord refuses a message that is too long, which fails the test.
func TestSplayComparesTheLargestBoards(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		board := strings.Repeat("/"+strings.Repeat("Industrialization ", 40)+";", 5)
		it := r.Player.Slash("splay", fakediscord.String("pile", board), fakediscord.String("versus", board))
		r.Says(r.Reply(it).Message, "factories, 400 to 400")
		r.Told(r.Player.Run("/splay pile:Sailing versus:Archery, Oars"), "versus", "no direction")
	})
}

func TestSplayMistakesArePrivate(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Told(splayPile(r, "> 03#0 #331 355"), "Card 3", "too short", splay.Example)
		r.Told(splayPile(r, "up Oars Archry"), "Card 2", "Did you mean Archery?")
		r.Told(splayPile(r, strings.Repeat("113# ", splay.MaxCards+1)), "200 cards")
		r.Told(splayPile(r, strings.Repeat("113#;", splay.MaxPiles+1)), "at most 5")
		r.Told(splayPile(r, strings.Repeat("z", 6000)), "Card 1", "…")
		r.Told(r.Player.Run("/splay direction:up"), "no card")
		r.Told(r.Player.Run("/splay pile:> 113# direction:up"), "disagree")
		if public := r.Channel.Public(); len(public) != 0 {
			t.Errorf("the channel saw %v", public)
		}
	})
}

func TestSplaySuggestionsCanBeSent(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		for typed, first := range map[string]string{
			"":              "right Archery, Oars, Gunpowder",
			"> oars, metal": "> Oars, Metalworking",
			"^ " + strings.Repeat("Industrialization, ", 5) + "expl": "^Industrialization 144# " + strings.Repeat("Industrialization ", 3) + "Explosives",
		} {
			choices := r.Reply(r.Player.Autocomplete("splay", fakediscord.String("pile", typed))).Choices
			if len(choices) == 0 || choices[0].Name != first {
				t.Fatalf("%q gives %v, want %q first", typed, choices, first)
			}
			for _, choice := range choices {
				if reply := r.Reply(splayPile(r, choice.Name)); reply.Private {
					t.Errorf("the suggestion %q is refused: %v", choice.Name, reply.Message)
				}
			}
		}
		if choices := r.Reply(r.Player.Autocomplete("splay", fakediscord.String("pile", "qqq zzz"))).Choices; len(choices) != 0 {
			t.Errorf("nonsense gives %v", choices)
		}
	})
}

func BenchmarkSplayText(b *testing.B) {
	run := commands.All()[0].Commands(catalog.Shelf{})[0].Run
	for name, pile := range map[string]string{
		"example": splay.Example, "five ways": "Archery, Oars, Gunpowder", "200 names": "> " + strings.Repeat("Code of Laws, ", splay.MaxCards),
	} {
		b.Run(name, func(b *testing.B) {
			request := &chat.Request{Options: chat.Options{{Name: "pile", Value: pile}}}
			for b.Loop() {
				if _, err := run(b.Context(), request); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
