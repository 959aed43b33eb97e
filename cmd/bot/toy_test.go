package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/internal/catalog"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// toy is a whole fourth puzzle: how many halvings take a number down to 1?
func toy() catalog.Puzzle {
	read := func(text string) (halving, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 {
			return 0, puzzles.Mistakef("%s is not a number from 1.", puzzles.Quote(text)).Like("12")
		}
		return halving(n), nil
	}
	lesson := func(lang words.Language) puzzles.Lesson {
		return puzzles.Lesson{Text: "Halve, rounding down, until 1 is left.", Figure: halving(12).Figure(lang)}
	}
	return catalog.Puzzle{
		Kind: puzzles.Kind{
			Name: "halve", Summary: words.Say("count the halvings down to 1"),
			Lesson: lesson,
			Solve: func(text string, _ words.Language) (puzzles.Solution, error) {
				h, err := read(text)
				return puzzles.Solution{Pages: slices.Values([]string{h.question().Answer})}, err
			},
			Posers: []puzzles.Poser{{Name: "count", Pose: func(r *rand.Rand, _ puzzles.Level, _ words.Language) puzzles.Question {
				q := halving(256 + r.IntN(768)).question()
				q.Options = puzzles.PlainOptions("8", "9")
				return q
			}}},
			Ask: func(text string, _ words.Language) (puzzles.Question, error) {
				h, err := read(text)
				return h.question(), err
			},
			ReadAnswer: func(text string) (string, error) {
				h, err := read(text)
				return h.Board(words.English), err
			},
			Games: puzzles.Games{{
				Name: "halve", Summary: words.Plain("halve down to 1"), Lesson: lesson,
				Film: func(game []puzzles.Position, lang words.Language) puzzles.Figure { return game[0].Figure(lang) },
				Deal: func(c puzzles.Code) (string, error) { return fmt.Sprint(2 + c.Rand().IntN(2)), nil },
				Open: func(description string) (puzzles.Position, error) { return read(description) },
			}},
		},
		Draw: func(puzzles.Figure) ([]byte, error) {
			var file bytes.Buffer
			err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 12, 12)))
			return file.Bytes(), err
		},
	}
}

type halving int

func (h halving) Goal(lang words.Language) string  { return "Get down to 1." }
func (h halving) Board(lang words.Language) string { return strconv.Itoa(int(h)) }
func (h halving) Moves() [][]puzzles.Move {
	return [][]puzzles.Move{{{ID: "h", Label: words.Plain("Halve")}}}
}
func (h halving) Play(string) puzzles.Position { return h / 2 }
func (h halving) Won() bool                    { return h == 1 }

func (h halving) Lost() words.Phrase { return nil }

func (h halving) Figure(words.Language) puzzles.Figure { return puzzles.NewFigure(h, "A square") }

func (h halving) Solve() (ids []string, ok bool) {
	for ; h > 1; h /= 2 {
		ids = append(ids, "h")
	}
	return ids, true
}

func (h halving) question() puzzles.Question {
	ids, _ := h.Solve()
	prompt := "How many halvings take " + h.Board(words.English) + " to 1?"
	return puzzles.Question{Prompt: prompt, Brief: prompt, Seconds: 20, Answer: strconv.Itoa(len(ids)), Why: "Count them."}
}

func TestAFourthPuzzleAppearsInTheTerminal(t *testing.T) {
	p := program{puzzles: append(commands.All(), toy())}
	if got := runProgram(p, "", "halve", "12"); got.stdout != "3\n" {
		t.Errorf("got %+v", got)
	}
	if got := runProgram(p, "", "help"); !strings.Contains(got.stdout, "count the halvings") {
		t.Errorf("got %+v", got)
	}
}

func TestAFourthPuzzleAppearsOnDiscord(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Says(r.Await(r.Player.Press(r.Reply(r.Player.Run("/help")).Message, "Halve"), fakediscord.HasFile), "rounding down")
		r.Says(r.Reply(r.Player.Press(r.Reply(r.Player.Run("/play puzzle:halve")).Message, "Halve")).Message, "Solved!")

		pack := fakediscord.File{Name: "pack.txt", Data: []byte("halve 12\n")}
		for command, question := range map[string]string{"/night start puzzle:halve": "How many halvings", "/night start pack:pack.txt": "take 12 to 1"} {
			channel := r.Channel.Guild.NewChannel("night")
			r.Reply(r.Host.In(channel).Run(command, pack))
			if _, err := channel.WaitFor(5*time.Minute, fakediscord.HasText(question)); err != nil {
				t.Errorf("%s: %v", command, err)
			}
			r.Reply(r.Host.In(channel).Run("/night end"))
			time.Sleep(time.Minute)
		}

		var dailies strings.Builder
		// Every game but maze and mancala has its day.
		for range len(r.Config.Puzzles.Kinds().Games()) - 2 {
			r.Stop()
			time.Sleep(24 * time.Hour)
			r.Start()
			dailies.WriteString(r.Reply(r.Player.Run("/daily")).Message.Text())
		}
		if strings.Count(dailies.String(), "Daily halve") != 1 {
			t.Errorf("one turn of days had:\n%s", &dailies)
		}
	}, bottest.Puzzles(toy()))
}
