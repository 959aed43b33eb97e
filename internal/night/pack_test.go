package night_test

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const pack = "// Halloween warm-up\nsplay > 03#0 #331 355# 144#\nmancala 4\nmaze\n### #\n#   #\n# ###\nmancala 1\n"

func TestPacksAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(pack) }
	for name, text := range map[string]string{
		"clean":          pack,
		"CRLF":           replace("\n", "\r\n"),
		"CR":             replace("\n", "\r"),
		"upper case":     strings.ToUpper(pack),
		"no last break":  strings.TrimSpace(pack),
		"indented":       replace("\n", "\n\t"),
		"blank lines":    replace("\nma", "\n\n \nma"),
		"as commands":    replace("splay", "/splay pile:", "mancala ", "/mancala beads:", "maze", "/maze"),
		"colons":         replace("splay", "Splay:", "mancala", "Mancala:", "maze", "Maze:"),
		"comments":       replace("mancala 4", "mancala 4 // easy", "maze", "maze // small\n// really", "#   #", "#   # // middle"),
		"code fence":     "```\n" + pack + "```",
		"no-break space": replace(" ", "\u00a0"),
		"joined files":   replace("\nma", "\n\ufeffma"),
	} {
		p, err := readPack(text)
		var answers []string
		for _, r := range p {
			answers = append(answers, r.Question.Answer)
		}
		if want := []string{"2 1 0 3 1 1", "[0, 1, 3]", "4", "[1]"}; err != nil || !slices.Equal(answers, want) {
			t.Errorf("%s: got %q, %v", name, answers, err)
		}
	}
}

func TestBadPacks(t *testing.T) {
	wide := strings.Repeat("#", 60)
	for text, phrases := range map[string][]string{
		"// nothing":                                                     {"no questions or puzzles"},
		"mancala 3\n\nmancla 4\nmancala":                                 {"Line 3", "mancla", "Line 4"},
		"mazes\n# #\n# #\nmancala x":                                     {"Line 1", "Line 4"},
		"mancala 3\nsplay > 03#0; < #331":                                {"Line 2", "one pile"},
		"splay 03#0 #331":                                                {"Line 1", "direction"},
		"mancala 5000":                                                   {"Line 1", "12 cups"},
		"mancala 3\nmaze\n# #\n###\n# #":                                 {"line 2"},
		"mancala 3\nmaze\n\n// a\n# #\n#?#\n# #":                         {"line 2", "ine 6"},
		"maze\n" + strings.Repeat(wide+"\n", 60):                         {"line 1", "one message"},
		strings.Repeat("mancala 3\n", 101):                               {"Line 101", "100 rounds"},
		strings.Repeat("mancala x\n", 50):                                {"Line 6", "6 of its 50 mistakes"},
		"random 1\n" + strings.Repeat("what\n", 5000):                    {"201 mistakes"},
		"maze\n### #\n#   #\n# ###\n\nmancla 6\nsplay up Tools, Writing": {"Line 6", "Did you mean mancala?"},
		"mancala 3\nmaze\n### #\n#   #\n# ###\n\nRound 3: mancala 9\nRound 4: splay left Oars, Archery": {"Line 7", "Line 8"},
		"maze\n### #\n#   #\n# ###\n2. mancala 9\nmzae\n# #\n# #":                                       {"Line 5", "Line 6", "Did you mean maze?"},
		"mancala 3\n```mancala x```":           {"Line 2"},
		"maze\n# #\n// a\n// b\n# #\n#?#\n# #": {"ine 6"},
		"/mancala to:12":                       {"Line 1"},
	} {
		_, err := readPack(text)
		for _, phrase := range phrases {
			if !isMistake(err) || !strings.Contains(err.Error(), phrase) {
				t.Errorf("%.50q gave %q, want %q", text, err, phrase)
			}
		}
	}
}

func TestNonsenseInAPackIsNamedWhereverItStands(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(pack), "\n")[1:]
	rapid.Check(t, func(t *rapid.T) {
		// It has three strange letters, because two in a maze are its ends.
		nonsense := rapid.StringMatching(`[a-z]{0,3}(qzj|ฆฏฐ)[a-z]{0,3}( [0-9]{1,2})?`).Draw(t, "nonsense")
		i := rapid.IntRange(0, len(lines)-1).Draw(t, "line")
		for _, changed := range []string{nonsense, lines[i] + " " + nonsense, nonsense + " " + lines[i], lines[i] + "\n" + nonsense} {
			text := strings.Join(slices.Replace(slices.Clone(lines), i, i+1, changed), "\n")
			if p, err := readPack(text); !isMistake(err) {
				t.Fatalf("%q gave %d rounds, %v", text, len(p), err)
			}
		}
	})
}

func FuzzReadPack(f *testing.F) {
	f.Add(pack)
	f.Add(halloween)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := readPack(text)
		if isMistake(err) {
			return
		}
		if err != nil || len(p) == 0 || len(p) > quiz.MaxPackRounds {
			t.Fatalf("%d rounds, %v", len(p), err)
		}
		for _, r := range p {
			if r.Undealt {
				continue
			}
			sent := r.Question.Answer
			if len(r.Question.Options) > 0 {
				sent = strconv.Itoa(slices.Index(r.Question.OptionIDs(), sent))
			}
			if entry, err := r.Task().Read(sent, kinds()); err != nil || !r.Counts(entry) || utf8.RuneCountInString(sent) > 100 {
				t.Errorf("%q can't be given: %q, %v", r.Question.Answer, entry, err)
			}
		}
	})
}

func readPack(text string) (night.Programme, error) {
	file, err := quiz.ReadFile("pack.txt", []byte(text), kinds(), words.English, quiz.MaxPackRounds)
	if err != nil || file.Pack == nil {
		return nil, cmp.Or[error](err, puzzles.Mistakef("It is a sheet."))
	}
	return night.Settings{}.Pack(*file.Pack), nil
}

func TestTheClosestGuessesFallEvenlyFromAThousandToAHundred(t *testing.T) {
	n := night.Night{Programme: read("question When?\nclosest 1,969"), Finished: make([]night.Clock, 1)}
	sheet, task := night.Sheet{Night: n}, n.Programme[0].Task()
	for _, guess := range []string{"1970", "๑๙๖๘", "1 972", "1969.5", "−5"} {
		sheet.Answers = append(sheet.Answers, night.Answer{Text: must(task.Read(guess, nil))})
	}
	var points []int
	for _, mark := range sheet.Marks(0) {
		points = append(points, mark.Points)
	}
	if !slices.Equal(points, []int{700, 700, 400, 1000, 100}) {
		t.Errorf("the points are %v", points)
	}
	for _, guess := range []string{"", "1,5", "1e9", "1/2", "about 3", "0x10", "-", strings.Repeat("9", 90)} {
		if _, err := task.Read(guess, nil); !isMistake(err) {
			t.Errorf("%q gave %v", guess, err)
		}
	}
}

func TestAPackPlaysABoardThatItsHostDrew(t *testing.T) {
	n := night.Night{Programme: read("play relay easy\ncup 1 2\nbeads 1 2\nbasket 0 of 3\n\nplay hunt")}
	if r := must(n.Deal(n.Programme[0], 0, 0, kinds())); r.Board.Description != "1 2 = 3" || r.Board.Par != 3 {
		t.Errorf("the board is %+v", r.Board)
	}
	if _, err := readPack("title A\nplay hunt\n+--+--+\n|A  X |"); err == nil || !strings.Contains(err.Error(), "Line 4") {
		t.Errorf("got %v", err)
	}
}
