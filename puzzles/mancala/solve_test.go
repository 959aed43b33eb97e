package mancala

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

func answerTo(t *testing.T, input string) string {
	t.Helper()
	solution, err := Kind().Solve(input, words.English)
	if err != nil {
		t.Fatalf("%.40q: %v", input, err)
	}
	return slices.Collect(solution.Pages)[0]
}

func TestReferenceCases(t *testing.T) {
	file, err := os.ReadFile("testdata/cases.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var list []string
	for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		beads, board, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if got := answerTo(t, beads); got != board {
			t.Errorf("%s beads give %s, want %s", beads, got, board)
		}
		list = append(list, beads+" => "+board)
	}
	if got := answerTo(t, "1 to 20"); got != strings.Join(list, "\n") {
		t.Errorf("the list is\n%s", got)
	}
}

func TestInputAsPeopleTypeIt(t *testing.T) {
	for clean, variants := range map[string][]string{
		"20":      {" 20\r\n", "\ufeff20", "２０", "`20`", "20 beads", "๒๐ เม็ด", "٢٠", "20。", "Beads: 20", "beads=20", "20.", "20,", `"20"`, "\n\n20\n\n", "```\n20\n```"},
		"1000000": {"1,000,000", "1 000 000", "1\u202f000\u202f000", "1_000_000", "1'000'000"},
		"3 to 5":  {"3-5", "๓ ถึง ๕", "3〜5", "3 – 5", "3..5", "3…5", "From 3 TO 5 beads", "beads:3 to:5"},
		"0 1 3": {
			"[0, 1, 3]", "0,1,3", "(0;1;3)", "{0 1 3}", "0|1|3", "0\t1\t3", "0\u00a01\u00a03", "0，1，3", "0 1 3 0 0", "0, 1, 3,",
			"`[0, 1, 3]`.", "4 => [0, 1, 3]", "board:0 1 3", "[\n  0,\n  1,\n  3\n]\n", "| 0 | 1 | 3 |",
		},
		"4\n5\n1 1": {"4\r\n5\r\n1 1\r\n", "4\r5\r1 1", "4\n\n 5 \n[1, 1]"},
	} {
		want := answerTo(t, clean)
		for _, variant := range variants {
			if got := answerTo(t, variant); got != want {
				t.Errorf("%q gives %.60q, want %.60q", variant, got, want)
			}
		}
	}
}

func TestVerdicts(t *testing.T) {
	for input, want := range map[string]string{
		"1 1 3":  "[1, 1, 3] can be won.",
		"3 1 0":  "[3, 1] can't be won: cup 1 holds 3 beads, more than its number, so it can never be sown. The winnable board of 4 beads is [0, 1, 3]. " + BackwardsNote().In(words.English),
		"3 1 1":  "[3, 1, 1] can't be won: cup 1 holds 3 beads, more than its number, so it can never be sown. The winnable board of 5 beads is [1, 1, 3]. " + BackwardsNote().In(words.English),
		"[2]":    "[2] can't be won: cup 1 holds 2 beads, more than its number, so it can never be sown. The winnable board of 2 beads is [0, 2].",
		"1 1 2":  "[1, 1, 2] can't be won: cup 3 holds 2 beads and no higher cup feeds it, so it never reaches 3. The winnable board of 4 beads is [0, 1, 3].",
		"0 2 3":  "[0, 2, 3] can't be won: cup 2 holds 2 beads and would get 1 from higher cups. It is only ever sown with exactly 2, so 1 of those 3 would stay in it. The winnable board of 5 beads is [1, 1, 3].",
		"2\n1 2": "[0, 2]\n[1, 2] can be won.",
	} {
		if got := answerTo(t, input); got != want {
			t.Errorf("%q gives %q", input, got)
		}
	}
}

func TestMistakesNameTheirCause(t *testing.T) {
	for input, cause := range map[string]string{
		"":                          "Give a number of beads",
		"0":                         "from 1 to 9,007,199,254,740,991",
		"-4":                        "from 1 to",
		"9007199254740992":          "from 1 to",
		strings.Repeat("9", 30):     "from 1 to",
		"1.5":                       "“1.5” is not a whole number",
		"1.000":                     "not a whole number",
		"1e6":                       "digits alone",
		"10³":                       "digits alone",
		"013":                       "Put spaces between",
		"0 -1 3":                    "Cup 2: “-1”",
		"0 1 x":                     "Cup 3: “x”",
		"5 => [0, 1, 3]":            "its cups hold 4 beads",
		"1 to 0":                    "from 1 to",
		",1,3":                      "Cup 1 has no number",
		"0,,3":                      "Cup 2 has no number",
		"[0 1] [3]":                 "Cup 2",
		"[]":                        "no beads",
		"0 0":                       "no beads",
		"1 1000000000":              "Cup 2",
		"4\n\nfive":                 "Line 3: “five”",
		"9 to 2":                    "starts at 9 and ends at 2",
		"1 to 1001":                 "up to 1,000 boards, and this one has 1,001",
		"1 to 9007199254740991":     "up to 1,000 boards",
		"1000000 to 1000999":        "5 MB, and this one passes that after",
		strings.Repeat("1\n", 1001): "Line 1,001",
		strings.Repeat("1 ", 3e6):   "over the limit of 5 MB",

		"9007199254740990 to 9007199254740991": "alone is more",
	} {
		_, err := solve(input, words.English)
		mistake, ok := errors.AsType[*puzzles.Mistake](err)
		if !ok || !strings.Contains(mistake.Error(), cause) {
			t.Errorf("%.40q gives %v, want a mistake with %q", input, err, cause)
		} else if mistake.Example != "" {
			answerTo(t, mistake.Example)
		}
	}
}

func TestTheSizeLimitIsExact(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	whole, outlined := int64(1e9), int64(1e12)
	for outlined-whole > 1 {
		if middle := (whole + outlined) / 2; TextSize(middle) <= MaxText {
			whole = middle
		} else {
			outlined = middle
		}
	}
	text := answerTo(t, fmt.Sprint(whole))
	if len(text) > MaxText || len(Winnable(outlined).String()) <= MaxText || !strings.HasSuffix(answerTo(t, fmt.Sprint(outlined)), " cups)") {
		t.Errorf("%d beads take %d bytes, and one more should be outlined", whole, len(text))
	}
	if answerTo(t, text+"\n") != text+" can be won." {
		t.Error("the longest board is not read back")
	}
	for _, from := range []int64{1, 9990, 300001} {
		if span, err := NewSpan(from, from+MaxBoards-1); err != nil || span.Size != len(span.String()) {
			t.Errorf("the list from %d is measured as %d and takes %d: %v", from, span.Size, len(span.String()), err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"20", "1,000 to 1,002", "[0, 1, 3]", "4 => [0, 1, 3]", "０；２", "1\r\n0 2", "-1", "1,,2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		board, boardErr := ReadBoard(input)
		_, queryErr := readQuery(input)
		for _, err := range []error{boardErr, queryErr} {
			if _, ok := errors.AsType[*puzzles.Mistake](err); err != nil && !ok {
				t.Fatalf("%v is no mistake", err)
			}
		}
		if boardErr != nil {
			return
		}
		if again, err := readQuery(board.String()); err != nil || !slices.Equal(again.board, board) {
			t.Fatalf("%v is read back as %+v: %v", board, again, err)
		}
		if _, flawed := board.Flaw(); flawed == slices.Equal(board.Trimmed(), Winnable(board.Beads())) {
			t.Fatalf("%v: flawed is %t", board, flawed)
		}
	})
}
