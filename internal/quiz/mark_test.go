package quiz_test

import (
	"bytes"
	"encoding/csv"
	"flag"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/xuri/excelize/v2"
	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles/puzzletest"
)

func judge(listed, typed string) quiz.Verdict {
	switch key := quiz.NewKey(strings.Split(listed, " | "), false); {
	case key.Takes(typed):
		return quiz.Right
	case key.IsNear(typed):
		return quiz.Near
	}
	return quiz.Wrong
}

// The cases are model-labelled.
func TestTheReferenceVerdicts(t *testing.T) {
	file, err := os.ReadFile("testdata/answers.tsv")
	if err != nil {
		t.Fatal(err)
	}
	allowed := map[string][]quiz.Verdict{"right": {quiz.Right}, "near": {quiz.Near}, "not right": {quiz.Near, quiz.Wrong}}
	for _, row := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
		c := strings.Split(row, "\t")
		if got := judge(c[0], c[1]); !slices.Contains(allowed[c[2]], got) {
			t.Errorf("%q for %q has verdict %d, want %s", c[1], c[0], got, c[2])
		}
		if c[2] == "not right" && quiz.NewKey(c[:1], true).Takes(c[1]) {
			t.Errorf("%q for %q passes as a typo", c[1], c[0])
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct{ listed, right, near, wrong string }{
		{"a piano | keyboard", "piano|The Piano!|PIANO.|key board|ｐｉａｎｏ|“piano”", "pian|pianos|keybaord|grand piano", "organ|?"},
		{"the cat", "cat|a cat|thecat", "the bat|cats", "dog"},
		{"crème brûlée", "creme brulee|CRÈME-BRÛLÉE|cre\u0300me - brulee", "crem brule|creme", "flan"},
		{"Łódź | Straße | İzmir", "lodz|STRASSE|izmir", "lods", "lodge"},
		{"rock ’n’ roll", "rock 'n' roll|rock n roll|rock´n´roll", "rock and roll", "jazz"},
		{"A", "a|A.", "A+", "an|the|b"},
		{"A minor | A positive", "a minor|A-positive", "minor|the minor|positive|B minor", "C sharp"},
		{"A+", "a+|A +", "A", "A-|B+"},
		{"O- blood", "o- blood|O− Blood", "O blood|O+ blood|O-blood", "plasma"},
		{"1,000,000", "1000000|๑๐๐๐๐๐๐|1,000,000.|a million|one million|1 million", "100000|1000001|1.000.000", "a billion"},
		{"1500000", "1.5 million|one million five hundred thousand", "15000000", "1.5"},
		{"1", "1.0|01|one|I", "first", "1.000|11"},
		{"1984", "nineteen eighty-four|one thousand nine hundred and eighty four|nineteen hundred eighty four", "1985|19 84", "eighty-four"},
		{"3.14", "3,14|3.1400!|three point one four", "", "31.4159"},
		{"-5", "−5|-5.|minus five|- 5", "5|-50", "+4"},
		{"0.5 | 1/2", ".5|½|0,50", "1 2", "7"},
		{"1½", "1 1/2", "11/2|1", "3"},
		{"10²", "10^2", "102|10³", "7"},
		{"H₂O", "h2o", "H2O2", "water"},
		{"5-3", "5 – 3", "5 3|53", "3-5"},
		{"3:30", "3:30.", "330", "3.30|4:15"},
		{"Apollo 11", "Apollo11|Apollo-11|apollo eleven|Apollo XI", "apolo 11|Apollo 12|Apollo", "Gemini"},
		{"21st century", "twenty-first century|21 st century", "21 century|20th century", "now"},
		{"Henry VIII", "HenryVIII|henry 8|Henry the Eighth|Henry Ⅷ", "Henry VII|henri viii", "Edward"},
		{"someone", "some one", "somebone", "nobody"},
		{"50% | €5", "50|50 %|fifty|5|€ 5", "$5|50°", "£7"},
		{"20", "twenty", "$20", "2"},
		{"Louvre (in Paris)", "Louvre in Paris|louvre(in paris)|the Louvre", "Paris|Louvre (or Orsay)", "Orsay"},
		{"O(n) | (a+b)c", "o(n)|(a + b) c", "O|a+bc", "on"},
		{"C++", "c++", "C|C+", "C#"},
		{"≠ | ?", "≠|?", "", "=|!"},
		{"❤️", "❤", "", "💙"},
		{"йод | ёж", "ЙОД|еж", "иод", "бор"},
		{"ข้าว", "ข้าว\u200b|ข้้าว", "ขาว|ข่าว", "นม"},
		{"น้ำตก | ที่", "น้\u0e4d\u0e32ตก|นำ้ตก|ท\u0e48\u0e35", "นำตก|ที", "ภูเขา"},
		{"กรุงเทพ", "กรุงเทพฯ|กรุง เทพ", "กรงเทพ", "เชียงใหม่"},
		{"ガラス", "ｶﾞﾗｽ|がらす", "カラス", "ねこ"},
	} {
		for want, all := range map[quiz.Verdict]string{quiz.Right: c.right, quiz.Near: c.near, quiz.Wrong: c.wrong} {
			for typed := range strings.FieldsFuncSeq(all, func(r rune) bool { return r == '|' }) {
				if got := judge(c.listed, typed); got != want {
					t.Errorf("%q for %q has verdict %d, want %d", typed, c.listed, got, want)
				}
			}
		}
	}
}

func TestTyposOKForgivesOneSlipInALongWord(t *testing.T) {
	for _, c := range []struct{ listed, forgiven, not string }{
		{"a pumpkin", "pumkin|pumpkins|pumpkim|the pupmkin", "pmukim|pumk"},
		{"piano", "piano", "pian|pianos"},
		{"Vitamin N", "vitamn N", "Vitamin|Vitamin M|Vitamin NN"},
		{"Vitamin", "vitamins", "Vitamin D|Vitamin 1"},
		{"Apollo 11", "Apolo eleven", "Apollo 12|Apolo 1"},
		{"million | eighty | eleventh", "1000000", "billion|eight|weighty|seventh"},
		{"United Kingdom", "Untied Kingdom", "Untied Kingdon"},
		{"กรุงเทพ", "กรงเทพ", "กรงเทบ"},
	} {
		key := quiz.NewKey(strings.Split(c.listed, " | "), true)
		for want, all := range map[bool]string{true: c.forgiven, false: c.not} {
			for typed := range strings.SplitSeq(all, "|") {
				if key.Takes(typed) != want {
					t.Errorf("%q for %q: want %v", typed, c.listed, want)
				}
			}
		}
	}
}

// anAnswer is words, numbers and signs. Its words have no letter of a number or an article.
func anAnswer() *rapid.Generator[[]string] {
	piece := rapid.OneOf(
		rapid.StringMatching(`[bcdklmpu]{1,8}`),
		rapid.StringMatching(`[bcdk][#+♀]`),
		rapid.StringMatching(`[กขคม]{2,5}`),
		rapid.StringMatching(`[すしかね]{1,4}`),
		rapid.StringMatching(`[1-9][1-9]?`),
		rapid.StringMatching(`[1-9]{4}`),
	)
	return rapid.SliceOfN(piece, 1, 4)
}

// otherWays lists a piece of an answer as it may also be typed.
func otherWays(piece string) []string {
	shifted := func(from, to, by rune) string {
		return strings.Map(func(r rune) rune {
			if from <= r && r <= to {
				return r + by
			}
			return r
		}, piece)
	}
	ways := []string{
		piece, strings.ToUpper(piece), strings.ReplaceAll(piece, "u", "ü"), "“" + piece + "”",
		shifted('0', '9', '๐'-'0'), shifted('!', '~', '！'-'!'), shifted('ぁ', 'ゖ', 'ァ'-'ぁ'),
	}
	switch n, err := strconv.Atoi(piece); {
	case err != nil, piece[0] == '+':
	case n >= 1000:
		ways = append(ways, piece[:1]+","+piece[1:], piece+".0")
	case n < 10:
		ways = append(ways, strings.Fields("one two three four five six seven eight nine")[n-1])
	case n < 40:
		ways = append(ways, strings.Repeat("X", n/10)+strings.Fields("I II III IV V VI VII VIII IX")[n%10-1])
	}
	return ways
}

func TestMain(m *testing.M) {
	// Rapid would else try other cases on every run.
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func isWord(piece string) bool { return strings.TrimFunc(piece, unicode.IsLetter) == "" }

func rewrite(t *rapid.T, pieces []string) string {
	typed := rapid.SampledFrom([]string{"", " ", "The ", "¿"}).Draw(t, "start")
	for i, piece := range pieces {
		gaps := []string{" ", "   ", ", "}
		if i+1 < len(pieces) && isWord(piece) && isWord(pieces[i+1]) {
			gaps = append(gaps, "", "-", " – ")
		}
		typed += rapid.SampledFrom(otherWays(piece)).Draw(t, "way") + rapid.SampledFrom(gaps).Draw(t, "gap")
	}
	return typed + rapid.SampledFrom([]string{"", ".", "?!"}).Draw(t, "end")
}

func TestRewritingKeepsAnAnswerRightAndChangingItDoesNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := anAnswer().Draw(t, "answer")
		listed := strings.Join(pieces, " ")
		if typed := rewrite(t, pieces); judge(listed, typed) != quiz.Right || quiz.Group(typed) != quiz.Group(listed) {
			t.Fatalf("%q is not taken for %q", typed, listed)
		}

		i := rapid.IntRange(0, len(pieces)-1).Draw(t, "piece")
		old := []rune(pieces[i])
		at := rapid.IntRange(0, len(old)-1).Draw(t, "at")
		other := rapid.SampledFrom([]string{"", "b", "z", "7", "2", "#", "+", "♂", "ข", "ぬ"}).Draw(t, "other")
		kept := rapid.IntRange(0, 1).Draw(t, "kept")
		pieces[i] = string(old[:at]) + other + string(old[at+1-kept:])
		if pieces[i] == string(old) {
			return
		}
		if typed := rewrite(t, pieces); judge(listed, typed) == quiz.Right {
			t.Fatalf("%q is taken for %q", typed, listed)
		}
	})
}

// A listing is the answers that a file gives for one question.
type listing struct{ right, wrong []string }

func listingsOf(t *testing.T, path string) (all []listing) {
	file, err := os.ReadFile(path)
	var rows [][]string
	var list map[string]yaml.Node
	switch name := filepath.Base(path); {
	case err != nil:
	case strings.HasSuffix(name, ".yaml"):
		err = yaml.Unmarshal(file, &list)
	case strings.HasSuffix(name, ".csv"):
		reader := csv.NewReader(bytes.NewReader(file))
		reader.FieldsPerRecord, reader.LazyQuotes = -1, true
		rows, err = reader.ReadAll()
	case strings.HasSuffix(name, ".xlsx"):
		var book *excelize.File
		book, err = excelize.OpenFile(path)
		if err == nil {
			rows, err = book.GetRows(book.GetSheetName(0))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	// No cell of a row is right for another, whichever of them is the answer.
	for _, row := range rows {
		for i, cell := range row {
			row[i] = html.UnescapeString(cell)
			all = append(all, listing{row[i : i+1], row})
		}
	}
	// In a list, the other questions' answers are the wrong ones.
	var every []string
	var questions []listing
	for _, node := range list {
		var l listing
		if node.Decode(&l.right) == nil {
			every, questions = append(every, l.right...), append(questions, l)
		}
	}
	for _, l := range questions {
		all = append(all, listing{l.right, every})
	}
	return all
}

func TestNoWrongAnswerOfARealQuizIsRight(t *testing.T) {
	puzzletest.Long(t)
	folder := os.Getenv("PUZZLEBOT_QUIZZES")
	if folder == "" {
		t.Skip("set PUZZLEBOT_QUIZZES to a folder of question files")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	tried := 0
	for _, path := range paths {
		for _, l := range listingsOf(t, path) {
			key := quiz.NewKey(l.right, false)
			for _, typed := range l.wrong {
				listed := slices.ContainsFunc(l.right, func(right string) bool { return strings.TrimSpace(right) == strings.TrimSpace(typed) })
				tried++
				if typed != "" && key.Takes(typed) != listed {
					t.Errorf("%s: %q for %q", filepath.Base(path), typed, l.right)
				}
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d answers were tried", tried)
	}
}
