package quiz

import (
	"cmp"
	"errors"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Sheet is a table's rows, without the empty ones.
type Sheet struct {
	Name string `json:"name"`
	Rows []Row  `json:"rows"`
}

// A Row has its number as the host sees it.
type Row struct {
	Number int      `json:"n"`
	Cells  []string `json:"c"`
}

// A role is what a column holds.
type role int

const (
	unused role = iota
	asks
	right
	// A choice may be the right one, and a wrong one never is.
	choice
	wrong
	// rightLetters, accepted and the rest are in the files that a quiz is saved as.
	rightLetters
	accepted
	closest
	typosOK
	why
	picture
)

// headings are tried in order, on a header's cell in lower case and without its remarks.
var headings = []struct {
	role
	words *regexp.Regexp
}{
	{asks, regexp.MustCompile(`^(?:questions?|question ?text|prompt|คำถาม|โจทย์)$`)},
	{rightLetters, regexp.MustCompile(`^correct letters?$`)},
	{wrong, regexp.MustCompile(`^(?:incorrect|wrong|distractor|ตัวลวง|คำตอบที่ผิด)`)},
	{choice, regexp.MustCompile(
		`^(?:(?:answer|option|choice|alternative|ตัวเลือก) ?#?)?(?:\d|[a-f])$|^(?:options|choices)$`)},
	{right, regexp.MustCompile(`^(?:(?:correct|right)(?: ?(?:answer|option|choice)s?)?(?: key| number| index)?|` +
		`answer(?: key)?|solution|คำตอบ|คำตอบที่ถูก|เฉลย)$`)},
	{accepted, regexp.MustCompile(`^accepted$`)},
	{closest, regexp.MustCompile(`^closest$`)},
	{typosOK, regexp.MustCompile(`^typos ok$`)},
	{why, regexp.MustCompile(`^(?:why|explanation|คำอธิบาย)$`)},
	{picture, regexp.MustCompile(`^(?:picture|image)(?: ?(?:url|link))?$`)},
}

var remark = regexp.MustCompile(`\s*(?:\(| [-–] |[:*?]).*`)

func roleOf(heading string) role {
	heading = remark.ReplaceAllString(OneLine(strings.ReplaceAll(strings.ToLower(heading), "_", " ")), "")
	for _, h := range headings {
		if h.words.MatchString(heading) {
			return h.role
		}
	}
	return unused
}

// header is the place of the first row that names a question and anything else, or -1.
func (s Sheet) header() int {
	const searched = 30
	return slices.IndexFunc(s.Rows[:min(len(s.Rows), searched)], func(row Row) bool {
		roles := rolesOf(row)
		return slices.Contains(roles, asks) && slices.ContainsFunc(roles, func(r role) bool { return r > asks })
	})
}

// rolesOf reads a header. Where it has no more headings, a list of answers runs on.
func rolesOf(header Row) []role {
	roles := make([]role, mostColumns)
	for i := range roles {
		if heading := header.cell(i); heading != "" {
			roles[i] = roleOf(heading)
		} else if i > 0 && slices.Contains([]role{choice, wrong, accepted}, roles[i-1]) {
			roles[i] = roles[i-1]
		}
	}
	return roles
}

func (r Row) cell(column int) string {
	if column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

func (r Row) cells(roles []role, wanted ...role) (cells []string) {
	for i, cell := range r.Cells {
		if cell != "" && slices.Contains(wanted, roles[i]) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// A Topic is something that a host may have to settle about a file.
type Topic int

// The topics, in the order in which they are asked. Rows, columns and sheets are counted from 1.
const (
	WhichSheet Topic = iota
	// ByHand is 1 once the host has chosen to set the header aside.
	ByHand
	FirstRow
	QuestionColumn
	RightColumn
	// FirstChoice is the question's own column if there are none.
	FirstChoice
	LastChoice
	RightMeans
	topics
)

// Replies has what the host has said of each topic, or zero.
type Replies [topics]int

// A Doubt is a question for the host.
type Doubt struct {
	Topic   Topic
	Asks    words.Phrase
	Options []Option
}

// An Option is one reply to a Doubt. Its label is plain text.
type Option struct {
	Label words.Phrase
	Reply int
}

// A Reading is what a file gives, unless it has a Doubt.
type Reading struct {
	Doubt *Doubt
	Pack
	// LeftOut is plain text on each row, column or sheet that gives no question.
	// Faults are the rows that seem meant to.
	LeftOut, Faults []string
	// Sheet is the one that was read.
	Sheet int
}

// Read goes by the header and the host's replies, and guesses nothing.
func (f File) Read(replies Replies, lang words.Language) (Reading, error) {
	r := Reading{LeftOut: f.LeftOut, Faults: f.Faults}
	switch {
	case f.Pack != nil:
		r.Pack = *f.Pack
	case len(f.Sheets) > 0:
		headed := slices.IndexFunc(f.Sheets, func(s Sheet) bool { return s.header() >= 0 })
		r.Sheet = min(cmp.Or(replies[WhichSheet], headed+1, 1), len(f.Sheets))
		r.read(f.Sheets[r.Sheet-1], replies, lang)
		for i, other := range f.Sheets {
			if i != r.Sheet-1 {
				r.LeftOut = append(r.LeftOut, lang.Say("The sheet %s", puzzles.Quote(other.Name)))
			}
		}
	}
	if len(r.Items) > MostQuestions {
		return r, tooManyQuestions()
	}
	return r, nil
}

// A table is the rows of a sheet's questions, with what each column holds.
type table struct {
	header Row
	rows   []Row
	roles  []role
	// byHand says that the host picked the columns, whose choices may then all be wrong ones.
	byHand bool
}

func (r *Reading) read(s Sheet, replies Replies, lang words.Language) {
	var t table
	t, r.Doubt = s.table(replies)
	if r.Doubt != nil {
		return
	}
	means := meaning(replies[RightMeans])
	if means == 0 {
		means, r.Doubt = t.meaning()
	}
	if r.Doubt != nil {
		return
	}
	for column, role := range t.roles {
		if role == unused && t.sample(column) != "" {
			r.LeftOut = append(r.LeftOut, lang.Say("Column %s", t.describe(column)))
		}
	}
	for _, row := range s.Rows[:len(s.Rows)-len(t.rows)] {
		if row.Number != t.header.Number {
			r.LeftOut = append(r.LeftOut, lang.Say("Row %d: %s", row.Number, puzzles.Quote(row.preview())))
		}
	}
	for _, row := range t.rows {
		// A template's rows may have only their numbers, and that column is listed.
		if len(row.cells(t.roles, unused)) == len(slices.DeleteFunc(slices.Clone(row.Cells), isEmpty)) {
			continue
		}
		q, err := t.question(row, means)
		if mistake, ok := errors.AsType[*puzzles.Mistake](err); ok {
			r.Faults = append(r.Faults, lang.Say("Row %d: %s", row.Number, mistake.Problem))
		} else {
			r.Items = append(r.Items, Item{Line: row.Number, Own: q})
		}
	}
}

func isEmpty(cell string) bool { return cell == "" }

func (r Row) preview() string { return OneLine(strings.Join(r.Cells, " ")) }

// table takes a header that leaves no doubt, and else asks until the host has said what it would.
func (s Sheet) table(replies Replies) (table, *Doubt) {
	at := s.header()
	var t table
	if at >= 0 {
		t = table{header: s.Rows[at], rows: s.Rows[at+1:], roles: rolesOf(s.Rows[at])}
		count := func(of ...role) int { return len(t.header.cells(t.roles, of...)) }
		if replies[ByHand] == 0 && count(asks) == 1 && count(right, rightLetters) == 1 {
			return t, nil
		}
	} else if first := replies[FirstRow]; first > 0 && first <= len(s.Rows) {
		t.rows = s.Rows[first-1:]
	} else {
		doubt := &Doubt{Topic: FirstRow, Asks: words.Say("Which row has the first question?")}
		for i, row := range s.Rows[:min(len(s.Rows), mostOptions)] {
			doubt.Options = append(doubt.Options, Option{words.Say("Row %d: %s", row.Number, row.preview()), i + 1})
		}
		return t, doubt
	}
	t.roles, t.byHand = make([]role, mostColumns), true
	return t, t.takeColumns(replies)
}

// mostOptions fit a menu.
const mostOptions = 25

func (t table) takeColumns(replies Replies) *Doubt {
	ask := func(topic Topic, asks words.Phrase, from int, options ...Option) *Doubt {
		for column := from; column < mostColumns && len(options) < mostOptions; column++ {
			if t.roles[column] == unused && t.sample(column) != "" {
				options = append(options, Option{words.Plain(t.describe(column)), column + 1})
			}
		}
		return &Doubt{topic, asks, options}
	}
	if replies[QuestionColumn] == 0 {
		return ask(QuestionColumn, words.Say("Which column has the questions?"), 0)
	}
	t.roles[replies[QuestionColumn]-1] = asks
	if replies[RightColumn] == 0 {
		return ask(RightColumn, words.Say("Which column has the right answers?"), 0)
	}
	t.roles[replies[RightColumn]-1] = right
	switch first := replies[FirstChoice]; {
	case first == 0:
		none := Option{words.Say("None: players type their answers"), replies[QuestionColumn]}
		return ask(FirstChoice, words.Say("Which is the first column of choices, or of wrong answers?"), 0, none)
	case first == replies[QuestionColumn]:
	case replies[LastChoice] == 0:
		return ask(LastChoice, words.Say("And which is the last?"), first-1)
	default:
		for column := first - 1; column < replies[LastChoice]; column++ {
			t.roles[column] = cmp.Or(t.roles[column], choice)
		}
	}
	return nil
}

// sample is a column's first cell that holds anything.
func (t table) sample(column int) string {
	if i := slices.IndexFunc(t.rows, func(row Row) bool { return row.cell(column) != "" }); i >= 0 {
		return t.rows[i].Cells[column]
	}
	return ""
}

func (t table) describe(column int) string {
	// It fails only for a column past 16,384.
	name, _ := excelize.ColumnNumberToName(column + 1)
	return strings.TrimSpace(name+" "+markdown.Clip(OneLine(t.header.cell(column)), 30)) + ": " +
		puzzles.Quote(OneLine(t.sample(column)))
}

// A meaning is how a cell says which choices are right.
type meaning int

const (
	writtenOut meaning = iota + 1
	byLetter
	fromOne
	fromZero
	// oneMore is a right answer that is not among the choices, and joins them.
	oneMore
)

var choiceWord = regexp.MustCompile(`(?i)(?:answer|option|choice)_?`)

// pick returns the choices that a cell names, or nil if it names any that there is not.
func (m meaning) pick(cell string, choices []string) (picked []string) {
	if m == writtenOut {
		at := slices.Index(choices, cell)
		if at < 0 {
			bare := OneLine(ownLetter.ReplaceAllString(cell, ""))
			at = slices.IndexFunc(choices, func(c string) bool { return strings.EqualFold(OneLine(c), bare) })
		}
		if at < 0 || cell == "" {
			return nil
		}
		return []string{choices[at]}
	}
	for _, name := range strings.FieldsFunc(choiceWord.ReplaceAllString(cell, ""), func(r rune) bool {
		return strings.ContainsRune(",; )", r)
	}) {
		at, err := strconv.Atoi(words.Digits(name))
		switch {
		case m == byLetter && len(name) == 1:
			at = int(strings.ToUpper(name)[0]) - 'A'
		case m == byLetter || err != nil:
			return nil
		case m == fromOne:
			at--
		}
		if at < 0 || at >= len(choices) || choices[at] == "" {
			return nil
		}
		picked = append(picked, choices[at])
	}
	return picked
}

// meaning takes the one that suits the rows, unless another suits nearly as many and would give other answers.
func (t table) meaning() (meaning, *Doubt) {
	switch {
	case slices.Contains(t.roles, rightLetters):
		return byLetter, nil
	case !slices.Contains(t.roles, choice):
		return oneMore, nil
	}
	var suited [oneMore]int
	rows := 0
	for _, row := range t.rows {
		cell, choices := t.rightCell(row), t.choices(row)
		if cell != "" && choices != nil {
			rows++
		}
		for m := writtenOut; m < oneMore; m++ {
			suited[m] += min(len(m.pick(cell, choices)), 1)
		}
	}
	most := slices.Max(suited[:])
	best := meaning(slices.Index(suited[:], most))
	if rows == 0 || t.byHand && 5*most < rows {
		return oneMore, nil
	}
	for m := writtenOut; m < oneMore; m++ {
		differs := slices.IndexFunc(t.rows, func(row Row) bool {
			theirs := m.pick(t.rightCell(row), t.choices(row))
			return theirs != nil && !slices.Equal(theirs, best.pick(t.rightCell(row), t.choices(row)))
		})
		if differs >= 0 && 5*suited[m] > 4*most {
			return 0, t.askMeaning(t.rows[differs])
		}
	}
	if 2*most > rows {
		return best, nil
	}
	first := slices.IndexFunc(t.rows, func(row Row) bool { return t.rightCell(row) != "" && t.choices(row) != nil })
	return 0, t.askMeaning(t.rows[first])
}

func (t table) askMeaning(row Row) *Doubt {
	cell := t.rightCell(row)
	doubt := &Doubt{Topic: RightMeans, Asks: words.Say("Row %d asks %s, and has %s as right. What does that mean?",
		row.Number, puzzles.Quote(t.one(row, asks)), puzzles.Quote(cell))}
	for m, name := range []words.Phrase{
		writtenOut: words.Say("The choice, written out"),
		byLetter:   words.Say("Its letter"),
		fromOne:    words.Say("Its place, counted from 1"),
		fromZero:   words.Say("Its place, counted from 0"),
		oneMore:    words.Say("One more choice"),
	}[writtenOut:] {
		m := writtenOut + meaning(m)
		if q, err := t.question(row, m); err == nil {
			name = words.Join(": ", name, words.Plain(strings.Join(q.Answers, ", ")))
		}
		doubt.Options = append(doubt.Options, Option{name, int(m)})
	}
	return doubt
}

func (t table) one(row Row, of ...role) string {
	return html.UnescapeString(strings.Join(row.cells(t.roles, of...), " "))
}

func (t table) rightCell(row Row) string { return t.one(row, right, rightLetters) }

var ownLetter = regexp.MustCompile(`(?i)^\(?([a-e])[).:]\s+`)

// choices keeps the place of an empty one, which a letter or a number may count.
func (t table) choices(row Row) (choices []string) {
	lettered := true
	for column, cell := range row.Cells {
		if t.roles[column] == choice || t.roles[column] == wrong {
			found := ownLetter.FindStringSubmatch(cell)
			lettered = lettered &&
				(cell == "" || found != nil && strings.EqualFold(found[1], puzzles.Letter(len(choices))))
			choices = append(choices, cell)
		}
	}
	if !slices.ContainsFunc(choices, func(cell string) bool { return cell != "" }) {
		return nil
	}
	for i, cell := range choices {
		if lettered {
			cell = ownLetter.ReplaceAllString(cell, "")
		}
		choices[i] = html.UnescapeString(cell)
	}
	return choices
}

func (t table) question(row Row, m meaning) (Question, error) {
	q := Question{
		Text: t.one(row, asks), Why: t.one(row, why), Picture: t.one(row, picture),
		TyposOK: t.one(row, typosOK) != "", Closest: t.one(row, closest) != "",
	}
	cell, choices := t.rightCell(row), t.choices(row)
	switch {
	case cell == "" || choices == nil && (m == writtenOut || m == oneMore):
		for _, answer := range row.cells(t.roles, right, accepted, closest) {
			q.Answers = append(q.Answers, html.UnescapeString(answer))
		}
		if choices != nil {
			return q, puzzles.Mistakef("It has no right answer.")
		}
	case m == oneMore:
		// In the alphabet's order, the right one has no place of its own.
		q.Answers, choices = []string{cell}, append(choices, cell)
		slices.Sort(choices)
	default:
		q.Answers = m.pick(cell, choices)
		if q.Answers == nil {
			return q, puzzles.Mistakef("%s names none of its choices.", puzzles.Quote(cell))
		}
	}
	q.Choices = slices.DeleteFunc(choices, isEmpty)
	err := q.Tidy()
	return q, err
}
