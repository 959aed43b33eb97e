package night_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
)

const halloween = `title Halloween quiz
question What has keys but opens no lock?
answer a piano | keyboard
why Its keys play notes.

question Which of these is a fruit?
picture https://example.org/garden.jpg
choices Turnip | *Pumpkin | Leek

random 5
play hunt hard
mancala 12
`

func read(text string) night.Programme { return must(readPack(text)) }

func TestAQuizAsPeopleSaveIt(t *testing.T) {
	p := read(halloween)
	if typed, chosen, game := p[0], p[1].Question, p[7]; len(p) != 9 || p.Title() != "Halloween quiz" || p.Scored() != 9 ||
		!typed.Own() || typed.Question.Answer != "a piano" || typed.Question.Why != "Its keys play notes." ||
		chosen.Picture != "https://example.org/garden.jpg" || chosen.Answer != "Pumpkin" || !slices.Equal(chosen.OptionIDs(), []string{"Turnip", "Pumpkin", "Leek"}) ||
		game.Kind != night.Played || game.Puzzle != "hunt" || game.Level != puzzles.Hard || p[8].Puzzle != "mancala" {
		t.Fatalf("got %+v", p)
	}
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(halloween) }
	for name, text := range map[string]string{
		"CRLF":           replace("\n", "\r\n"),
		"indented":       replace("\n", " \n\t"),
		"blank lines":    replace("\n", "\n\n"),
		"no blank lines": replace("\n\n", "\n"),
		"colons":         replace("title", "Title:", "question", "Question:", "answer ", "ANSWER:", "why", "Why:", "picture", "Picture:", "random", "Random:", "play h", "Play: h"),
		"comments":       replace("\nwhy", " // both count\n// really\nwhy", ".jpg", ".jpg // ours", "Leek", "Leek\t// hm", "5", "5// or more"),
		"code fence":     "```" + strings.TrimSpace(halloween) + "```",
		"no-break space": replace(" ", "\u00a0"),
		"tight bars":     replace(" | ", "|"),
		"two stars":      replace("*Pumpkin", "*Pumpkin*"),
		"bold":           replace("*Pumpkin", "**Pumpkin**"),
		"quiet link":     replace("https", "<https", ".jpg", ".jpg>"),
		"as a command":   replace("play hunt hard", "/play puzzle:Hunt level:hard", "5", "๕"),
	} {
		if got, err := readPack(text); err != nil || !reflect.DeepEqual(got, p) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAHostsTextStaysText(t *testing.T) {
	q := read("question # Is 7 // 2 **3**, @everyone? See https://example.org\nchoices + | ** | - // minus")
	if want := "\\# Is 7 // 2 \\*\\*3\\*\\*, @\u2060everyone? See https\\://example.org"; q[0].Question.Prompt != want || q[0].Question.Answer != "*" || len(q[0].Question.Options) != 3 {
		t.Errorf("got %q", q[0].Question.Prompt)
	}
}

func TestAPacksGeneratedRounds(t *testing.T) {
	code := puzzles.NewCode("relay", int(puzzles.Easy), 7)
	pack := read("random 6\n/play code:" + strings.ToLower(code.String()))
	n := night.New(1, 1, 1, night.Settings{Minutes: 30, Practice: true}, pack, time.Now()).Outline(1, kinds(), newServer())
	formats := map[night.Format]bool{}
	for turn, planned := range n.Programme {
		r := must(n.Deal(planned, turn, 0, kinds()))
		formats[r.Format()] = true
		if r.Number != turn+1 || r.Kind == night.Played != (turn == 6) || r.Kind == night.Played && r.Board.Code != code.String() {
			t.Errorf("turn %d is %+v", turn, r)
		}
	}
	if len(formats) != 7 || pack[0].Puzzle != "" {
		t.Errorf("dealt %v from %v", formats, pack[0])
	}
}

func wrongLines(text string) (lines []int) {
	_, err := readPack(text)
	if wrong, ok := errors.AsType[*quiz.PackError](err); ok {
		for _, m := range wrong.Mistakes {
			var line int
			_, _ = fmt.Sscanf(strings.TrimPrefix(m.Error(), "Line "), "%d", &line)
			lines = append(lines, line)
		}
	}
	return lines
}

func TestEveryWrongLineOfAQuizIsNamed(t *testing.T) {
	for text, want := range map[string][]int{
		"answer x\nwhy y\npicture https://a.org/b\nchoices *a | b": {1, 2, 3, 4},
		"question a\nquestion b\nanswer c\nchoices *d | e":         {1, 2},
		"question a\nanser b\nwhy\nmancala 3\nanswer b":            {1, 2, 3, 5},
		"question\nWhat is it?\nanswer b\nanswer c":                {1, 2, 4},
		"title a\ntitle b\nrandom\nrandom 0\nrandom 5 hard":        {2, 3, 4, 5},
		"random 60\nrandom 41":                                     {2},
		"play\nplay chess\nplay hunt hard easy\nplay hunt-12345":   {1, 2, 3, 4},
		"question " + strings.Repeat("a", 801) + "\nanswer a | ":   {1, 2},
	} {
		if got := wrongLines(text); !slices.Equal(got, want) {
			t.Errorf("%.60q: lines %v are named, want %v", text, got, want)
		}
	}
	for _, line := range []string{
		"choices a | b", "choices *a", "choices *a|b|c|d|e|f", "choices *a | a", "choices *a || b", "choices *a | " + strings.Repeat("b", 181),
		"answer // none", "answer " + strings.Repeat("b", 101), "picture garden.jpg\nanswer a", "picture ftp://a.org/b\nanswer a",
		"picture https://garden\nanswer a", "picture https://a.org/b c\nanswer a",
	} {
		if got := wrongLines("question a\n" + line); !slices.Equal(got, []int{2}) {
			t.Errorf("%q: lines %v are named", line, got)
		}
	}
}

func TestNoLineOfAQuizIsDroppedInSilence(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(halloween), "\n")
	rapid.Check(t, func(t *rapid.T) {
		extra := rapid.OneOf(rapid.SampledFrom(slices.DeleteFunc(slices.Clone(lines), func(l string) bool { return l == "" })),
			rapid.StringMatching(`[a-z#|*ก-ฮ0-9][a-z #|*ก-ฮ0-9]{0,12}`)).Draw(t, "extra")
		text := strings.Join(slices.Insert(slices.Clone(lines), rapid.IntRange(0, len(lines)).Draw(t, "line"), extra), "\n")
		if p, err := readPack(text); !isMistake(err) && (err != nil || reflect.DeepEqual(p, read(halloween))) {
			t.Fatalf("%q changed nothing: %v", text, err)
		}
	})
}

func TestOnlyAnAttachmentsAddressLosesItsParameters(t *testing.T) {
	const (
		cdn, media = "https://cdn.discordapp.com", "https://media.discordapp.net"
		file       = "/attachments/1/2/my%20garden.png"
		private    = "/ephemeral-attachments/1/2/a.png"
		signature  = "?ex=6b3b7a40&is=6b3a28c0&hm=0f&"
	)
	for given, want := range map[string]string{
		cdn + file:             cdn + file,
		cdn + file + signature: cdn + file,
		media + file + signature + "=&format=webp&quality=lossless&width=550&height=310": cdn + file,
		"http://CDN.discordapp.com" + file + signature:                                   cdn + file,
		media + private + signature:                                                      cdn + private,
	} {
		if got := quiz.LastingAddress(given); got != want {
			t.Errorf("%s became %s, want %s", given, got, want)
		}
	}
	for _, other := range []string{
		"https://example.org" + file + signature,
		cdn + ".example.org" + file + signature,
		cdn + "/emojis/1.png?size=128",
		media + "/stickers/1.gif?size=160",
	} {
		if got := quiz.LastingAddress(other); got != other {
			t.Errorf("%s became %s", other, got)
		}
	}
}

func TestALineThatCanBeReadInTwoWaysIsNamed(t *testing.T) {
	const unclear, why = "Line 2: I can't tell where the text starts", "Line 2: Is this more of the question"
	for line, want := range map[string]string{
		"Answer 1: Jupiter": unclear, "Answer 1:Jupiter": unclear, "answer 2. Jupiter": unclear, "Answer #3) Jupiter": unclear,
		"Answer 1 - Jupiter": unclear, "Answer B) Jupiter": unclear, "Answer = 8": unclear, "Answer=8": unclear,
		"Answer - 8": unclear, "Answer -> 8": unclear, "Answer. 8": unclear, "Answer is 8": unclear, "Answer-8": unclear,
		"Choices 1: *a | b": unclear, "Why is that?\nanswer the dive is over": why, "why\nanswer a": why,
	} {
		_, err := readPack("Question 1: Which?\n" + line)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", line, err)
		}
	}
	for line, want := range map[string]string{
		"answer: 1: Jupiter": "1: Jupiter", "Answer : 8": "8", "answer：8": "8", "answer -5": "-5", "answer 3.14": "3.14",
		"answer 12:30": "12:30", "answer 3 - 2": "3 - 2", "answer 7-Eleven": "7-Eleven", "answer :)": ":)", "answer .NET": ".NET",
		"answer 2001: A Space Odyssey": "2001: A Space Odyssey", "answer = | equals": "=", "answer C. S. Lewis": "C. S. Lewis",
		"answer island": "island", "why: It is.\nanswer a": "a",
	} {
		p, err := readPack("question Which?\n" + line)
		if err != nil || p[0].Question.Answer != want {
			t.Errorf("%q gave %+v, %v", line, p, err)
		}
	}
}

func TestAPackInAnOldEncodingIsRefusedWithTheRemedy(t *testing.T) {
	for name, file := range map[string]string{
		"Thai":               "// quiz\r\nquestion \xe1\xc1\xc7?\r\nanswer a",
		"Western":            "question Where?\nanswer Z\xfcrich",
		"after a UTF-8 mark": "\xef\xbb\xbfquestion Where?\nanswer Z\xfcrich",
	} {
		text, _ := puzzles.Text([]byte(file))
		_, err := readPack(text)
		if err == nil || !strings.Contains(err.Error(), "not saved as UTF-8, so I can't read line 2") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestTyposOKIsForAllQuestionsOrForOne(t *testing.T) {
	const question = "question Which?\nanswer pumpkin\n"
	for pack, want := range map[string][2]float64{
		question + question:                  {0, 0},
		"Typos OK\n" + question + question:   {1, 1},
		question + "typos ok\n" + question:   {1, 0},
		question + question + "typos: ok //": {0, 1},
	} {
		p, err := readPack(pack)
		if err != nil || [2]float64{p[0].Task().Credit(night.Answer{Text: "pumkin"}), p[1].Task().Credit(night.Answer{Text: "pumkin"})} != want {
			t.Errorf("%q gave %+v, %v", pack, p, err)
		}
	}
	for pack, want := range map[string]string{
		"typos no\n" + question:                     "Line 1: Only “ok”",
		question + "title T\ntypos ok\n" + question: "Line 4: Put this line",
	} {
		if _, err := readPack(pack); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", pack, err)
		}
	}
}
