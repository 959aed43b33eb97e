package commands_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebot/commands"
	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// These are pixels, as the playground lays a message out at 390 × 720.
const (
	messageWidth, lineHeight, lettersInLine = 292, 21, 40
	// What a heading, a clock or a footnote, and the buttons leave for text and picture.
	roomForQuestion, roomForLesson = 440, 540
)

func heightOnPhone(t *testing.T, text string, files []chat.File) (height int) {
	t.Helper()
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "**", ""), "\n") {
		height += lineHeight * (1 + puzzles.Columns(line)/lettersInLine)
	}
	for _, file := range files {
		data, err := file.Make(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		picture, _, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		height += picture.Height * min(messageWidth, picture.Width) / picture.Width
	}
	return height
}

func TestEveryQuestionOfANightFitsAPhone(t *testing.T) {
	puzzletest.Long(t)
	ps, r := commands.All(), rand.New(rand.NewPCG(1, 2))
	for _, name := range ps.Kinds().Games().Names() {
		for _, poser := range ps.Kinds().Posers(name) {
			for _, level := range puzzles.Levels() {
				for _, lang := range words.Languages() {
					q := poser.Pose(r, level, lang)
					if height := heightOnPhone(t, q.Prompt, ps.Family(name).Files(q.Figure)); height > roomForQuestion {
						t.Errorf("%s %s, %s, in %s is %d pixels tall", name, poser.Name, level, lang, height)
					}
				}
			}
		}
	}
}

func TestEveryLessonFitsAPhone(t *testing.T) {
	puzzletest.Long(t)
	ps := commands.All()
	check := func(name string, teach func(words.Language) puzzles.Lesson) {
		for _, lang := range words.Languages() {
			lesson := teach(lang)
			if height := heightOnPhone(t, lesson.Text, ps.Family(name).Files(lesson.Figure)); height > roomForLesson {
				t.Errorf("a lesson of %s in %s is %d pixels tall", name, lang, height)
			}
		}
	}
	for _, kind := range ps.Kinds() {
		check(kind.Name, kind.Lesson)
		for _, game := range kind.Games {
			check(game.Name, game.Lesson)
		}
	}
}
