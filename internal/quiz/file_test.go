package quiz_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// reading answers each doubt with the next reply, by the start of its label.
func reading(name string, data []byte, replies ...string) (quiz.Reading, error) {
	file, err := quiz.ReadFile(name, data, nil, words.English, quiz.MostQuestions)
	if err != nil {
		return quiz.Reading{}, err
	}
	var given quiz.Replies
	for _, reply := range replies {
		r, _ := file.Read(given, words.English)
		if r.Doubt == nil {
			return r, errors.New("nothing was asked for " + reply)
		}
		for _, option := range r.Doubt.Options {
			if strings.HasPrefix(option.Label.In(words.English), reply) {
				given[r.Doubt.Topic] = option.Reply
			}
		}
	}
	return file.Read(given, words.English)
}

// told writes a reading in a line, with a star before each right choice.
func told(r quiz.Reading, err error) string {
	if err != nil {
		return err.Error()
	}
	if r.Doubt != nil {
		return "asks: " + r.Doubt.Asks.In(words.English)
	}
	var parts []string
	for _, item := range r.Items {
		q, answers := item.Own, item.Own.Answers
		if q.Choices != nil {
			answers = q.Starred()
		}
		parts = append(parts, strings.TrimSpace(q.Text+" "+strings.Join(answers, "|")+" "+q.Picture))
	}
	return strings.Join(append(append(parts, r.Faults...), r.LeftOut...), " / ")
}

func TestSheetsAreReadOrAskedAbout(t *testing.T) {
	for _, c := range []struct{ text, replies, want string }{
		{"Question,Answer\nWho&#039;s there?,Tom &amp; Jerry", "", "Who's there? Tom & Jerry"},
		{"\ufeffsep=;\r\nquestion;a;b;correct\r\n\r\n\"One, two?\";x;y;B\r\n;;;\r\n", "", "One, two? x|*y / Row 1: “sep=”"},
		{"My quiz\nLevel\tQuestion\tCorrect answer\tWrong answers\neasy\tQ\tm\tz\ta", "",
			"Q a|*m|z / Column A Level: “easy” / Row 1: “My quiz”"},
		{"Question,Option 1,Option 2,Option 3,Answer\nQ,3,2,1,1", "", "asks: Row 2 asks “Q”, and has “1” as right. What does that mean?"},
		{"Question,Option 1,Option 2,Option 3,Answer\nQ,3,2,1,1", "The choice", "Q 3|2|*1"},
		{"Question,Option 1,Option 2,Option 3,Answer\nQ,3,2,1,1", "Its place, counted from 1", "Q *3|2|1"},
		{"Question,Option 1,Option 2,Option 3,Answer\nQ,3,2,1,1", "Its place, counted from 0", "Q 3|*2|1"},
		{"Question,A,B,C,Correct\nQ,A) x,B) y,C) z,\"1,3\"", "", "Q *x|y|*z"},
		{"Question,A,B,Correct\nQ,x,y,x\nR,x,y,y\nS,x,y,z\n,x,y,x\nT,x,y,", "", "Q *x|y / R x|*y / Row 4: “z” names none of its choices. / " +
			"Row 5: It has no question. / Row 6: It has no right answer."},
		{"Question,Option A,Option B,Answer\nQ,x,y,Option B", "", "Q x|*y"},
		{"Question,Option A,Option B,Answer\nQ,x,y,w", "One more", "Q *w|x|y"},
		{"Question,Answer,Correct\nQ,x,y", "", "asks: Which column has the questions?"},
		{"Frage,Antwort\nQ,x", "Row 2;A;B;None", "Q x / Row 1: “Frage Antwort”"},
		{"k,Q,x,z,y\nk,R,TRUE,FALSE,", "Row 1;B;C;D;E", "Q *x|y|z / R FALSE|*TRUE / Column A: “k”"},
		{"Question,Answer\nCaf\xe9,x", "", "The file is not saved as UTF-8, so I can't read line 2."},
		{"\xd0\xcf\x11\xe0\x00", "", "I can't read that as a pack"},
	} {
		replies := strings.FieldsFunc(c.replies, func(r rune) bool { return r == ';' })
		got := told(reading("quiz.csv", []byte(c.text), replies...))
		if refusal := strings.HasPrefix(c.want, "The file") || strings.HasPrefix(c.want, "I can't"); got != c.want && (!refusal || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%q gave %q, want %q", c.text, got, c.want)
		}
	}
}

func TestATriviaListKeepsItsAnswersAsWritten(t *testing.T) {
	got := told(reading("list.YML", []byte("AUTHOR: x\nNobelium?:\n- No\n- 007\nWhose? https://example.org/a.png: [Ours]\nEmpty?:\n")))
	if want := "Nobelium? No|007 / Whose? Ours https://example.org/a.png / Line 6: It has no right answer. / Line 1: AUTHOR"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestCellsAreReadAsTheSheetShowsThem(t *testing.T) {
	book := excelize.NewFile()
	style := func(format int) int {
		id, _ := book.NewStyle(&excelize.Style{NumFmt: format})
		return id
	}
	moon := time.Date(1969, time.July, 20, 0, 0, 0, 0, time.UTC)
	sheet, _ := book.NewStreamWriter("Sheet1")
	err := errors.Join(
		sheet.SetRow("A1", []any{"Question", "Answer"}),
		sheet.SetRow("A2", []any{"a", excelize.Cell{StyleID: style(14), Value: moon}}),
		sheet.SetRow("A3", []any{"b", excelize.Cell{StyleID: style(15), Value: moon}}),
		sheet.SetRow("A4", []any{"c", excelize.Cell{StyleID: style(9), Value: 0.71}}),
		sheet.SetRow("A5", []any{"d", excelize.Cell{StyleID: style(3), Value: 9460730472580}}),
		sheet.SetRow("A6", []any{"e", 299792458}),
		sheet.SetRow("A7", []any{"f", 0.1 + 0.2}),
		sheet.Flush(),
	)
	_, _ = book.NewSheet("Notes")
	_ = book.SetCellStr("Notes", "A1", "Bring snacks")
	file, writeErr := book.WriteToBuffer()
	if err != nil || writeErr != nil {
		t.Fatal(err, writeErr)
	}
	want := "a 1969-07-20 / b 20-Jul-69 / c 71% / d 9,460,730,472,580 / e 299792458 / f 0.3 / The sheet “Notes”"
	if got := told(reading("quiz.xlsx", file.Bytes())); got != want {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsTooLargeIsRefusedWithItsCause(t *testing.T) {
	zipped := func(sheet string) string {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		part, _ := archive.Create("xl/worksheets/sheet1.xml")
		_, err := part.Write([]byte(sheet))
		if err := errors.Join(err, archive.Close()); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	for name, c := range map[string]struct{ data, want string }{
		"bomb.xlsx":    {zipped(strings.Repeat(" ", 21<<20)), "unpacks to over 20 MiB"},
		"dense.xlsx":   {zipped(strings.Repeat("<c/>", 400_000)), "too large for a quiz"},
		"lines.txt":    {strings.Repeat("\n", 200_000), "too large for a quiz"},
		"one-line.txt": {"question " + strings.Repeat("x", 40_000), "Put its questions in a spreadsheet"},
		"empty.csv":    {"", "no questions"},
		"wide.csv":     {"Question,Answer\n" + strings.Repeat(strings.Repeat(",", 999)+"\n", 2000), "too large for a quiz"},
		"long.csv":     {"Question,Answer\n" + strings.Repeat("q,a\n", 5001), "at most 5,000"},
		"long.yaml":    {"q: [" + strings.Repeat("a,a,a,\n", 1<<16), "at most 5,000"},
		"other.json":   {strings.Repeat("{\"question\": \"What\"}\n\n", 300), "Put its questions in a spreadsheet"},
	} {
		_, err := reading(name, []byte(c.data))
		if !errors.As(err, new(*puzzles.Mistake)) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %.200v", name, err)
		}
	}
}

func TestASavedQuizIsReadBackWhole(t *testing.T) {
	text := rapid.SampledFrom([]string{
		"plain", "=1+1", "007", "2", "A", "A) x", "B) y", "a|b // c", "*args", `\*`, "&amp; &lt", "ไทย", "'", "1,5", "_x000D_",
	})
	rapid.Check(t, func(t *rapid.T) {
		var want []quiz.Stored
		for range 3 {
			q := quiz.Question{Text: text.Draw(t, "text"), Why: text.Draw(t, "why"), Picture: "https://example.org/a?b=1&copy=2"}
			q.Answers = rapid.SliceOfNDistinct(text, 2, 5, rapid.ID).Draw(t, "answers")
			switch rapid.IntRange(0, 3).Draw(t, "way") {
			case 0:
				q.Choices, q.Answers = q.Answers, q.Answers[1:]
				var again quiz.Question
				again.SetChoices(q.Starred())
				if !reflect.DeepEqual(again.Choices, q.Choices) || !reflect.DeepEqual(again.Answers, q.Answers) {
					t.Fatalf("the form turns %q into %q", q.Starred(), again.Starred())
				}
			case 1:
				q.Closest, q.Answers = true, []string{"-1,969.5"}
			case 2:
				q.TyposOK = true
			}
			want = append(want, quiz.Stored{Question: q})
		}
		file, err := quiz.Workbook(want)
		r, readErr := reading("quiz.xlsx", file)
		var got []quiz.Stored
		for _, item := range r.Items {
			got = append(got, quiz.Stored{Question: item.Own})
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v\n%s", got, want, told(r, readErr))
		}
	})
}

func TestOtherPeoplesFiles(t *testing.T) {
	folder := os.Getenv("PUZZLEBOT_QUIZZES")
	if folder == "" {
		t.Skip("set PUZZLEBOT_QUIZZES")
	}
	for name, c := range map[string]struct {
		replies   []string
		questions int
		// first has a star for each of the first question's right choices, and a dot for a wrong one.
		first string
	}{
		"answer-as-text.csv":       {nil, 40, "*.."},
		"wrong-answers-run-on.csv": {nil, 40, "..*."},
		"counted-from-0.csv":       {[]string{"Its place, counted from 0"}, 20, "..*."},
		"no-header.csv":            {[]string{"Row 1:", "D", "E", "F", "H"}, 40, "..*."},
		"kahoot.xlsx":              {nil, 1, "****"},
		"lettered.xlsx":            {[]string{"Its place, counted from 1"}, 2, "*..."},
		"red-elements.yaml":        {nil, 118, ""},
		"red-flags.yaml":           {nil, 19, ""},
	} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		r, err := reading(name, data, c.replies...)
		if len(r.Items) != c.questions || len(r.Faults) > 0 || strings.Contains(told(r, err), "&#") {
			t.Errorf("%s gave %d: %.300s %v", name, len(r.Items), told(r, err), r.Faults)
			continue
		}
		first := ""
		for _, label := range r.Items[0].Own.Starred() {
			first += map[bool]string{true: "*", false: "."}[label[0] == '*']
		}
		if first != c.first {
			t.Errorf("%s starts with %+v", name, r.Items[0].Own)
		}
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add("a.csv", "Question,A,B,Correct\nQ,A) x,B) y,1")
	f.Add("a.yaml", "q: &a [x]\nr: *a")
	f.Fuzz(func(t *testing.T, name, text string) {
		r, err := reading(name, []byte(text))
		if err != nil && !errors.As(err, new(*puzzles.Mistake)) {
			t.Fatal(err)
		}
		for _, item := range r.Items {
			if item.Source == quiz.Written && item.Own.Tidy() != nil {
				t.Errorf("%+v can't be asked", item.Own)
			}
		}
	})
}
