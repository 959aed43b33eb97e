package quiz

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"html"
	"io"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"go.yaml.in/yaml/v3"

	"puzzlebot/internal/fault"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const (
	// mostUnpacked is many times what the most questions take in a spreadsheet.
	mostUnpacked = 20 << 20
	// These bound the cells that are kept. A sheet has room for notes and empty rows beside its questions.
	mostRows, mostColumns, mostSheets = 4 * MostQuestions, 50, 25
	// The time and memory of reading go by a spreadsheet's elements, and by a text's lines or a list's parts.
	mostElements, mostParts, longestLine = 360_000, 150_000, 30_000
)

var errFormat = puzzles.Mistakef(
	"I can't read that as a pack, a spreadsheet (XLSX or CSV) or a trivia list of Red (YAML). " +
		"Put its questions in a spreadsheet, one a row, under a header like this, and save that as XLSX or CSV.").
	Like("Question,Answer,Wrong 1,Wrong 2")

// A File is what a host attached: sheets whose columns are still to be told apart, or else a pack.
// It is stored as JSON while the host is asked about it.
type File struct {
	Sheets []Sheet `json:"sheets,omitempty"`
	Pack   *Pack   `json:"pack,omitempty"`
	// LeftOut has what a trivia list holds beside its questions, and Faults its entries that are none.
	LeftOut []string `json:"left_out,omitempty"`
	Faults  []string `json:"faults,omitempty"`
}

// ReadFile takes a pack of at most so many rounds, a spreadsheet, or a trivia list.
func ReadFile(name string, data []byte, kinds puzzles.Kinds, lang words.Language, most int) (f File, err error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		f.Sheets, err = readWorkbook(data)
		return f, err
	}
	text, err := puzzles.Text(data)
	if err != nil || strings.ContainsRune(text, 0) {
		return f, errFormat
	}
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		return f, puzzles.Mistakef("The file is not saved as UTF-8, so I can't read line %d. "+
			"Choose Save As, and then UTF-8 as the encoding, or for a spreadsheet XLSX.",
			1+strings.Count(puzzles.UnixLines(text[:at]), "\n"))
	}
	text = puzzles.UnixLines(text)
	if strings.Count(text, "\n") > mostParts {
		return f, tooManyCells()
	}
	for line := range strings.Lines(text) {
		if len(line) > longestLine {
			return f, errFormat
		}
	}
	ending := strings.ToLower(path.Ext(name))
	if ending == ".yaml" || ending == ".yml" {
		return readTriviaList(text, lang)
	}
	sheet, err := readSeparated(text)
	isEmpty := err == nil && len(sheet.Rows) == 0
	if (ending == ".csv" || ending == ".tsv") && !isEmpty || sheet.header() >= 0 {
		return File{Sheets: []Sheet{sheet}}, err
	}
	f.Pack, err = readPack(text, kinds, lang, most)
	return f, err
}

func tooManyCells() error {
	return puzzles.Mistakef("That file is too large for a quiz: I read up to %d rows of %d columns, in %d sheets.",
		mostRows, mostColumns, mostSheets)
}

// add keeps a row that holds anything.
func (s *Sheet) add(number int, cells []string) error {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > mostColumns || number > mostRows && len(cells) > 0 {
		return tooManyCells()
	}
	if len(cells) > 0 {
		s.Rows = append(s.Rows, Row{number, slices.Clone(cells)})
	}
	return nil
}

// checkUnpacked is many times quicker than opening the spreadsheet.
func checkUnpacked(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errFormat
	}
	var size uint64
	var elements int
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, mostUnpacked+1)
		if size > mostUnpacked {
			return puzzles.Mistakef("That spreadsheet unpacks to over %d MiB. Copy only its questions into a new one.",
				mostUnpacked>>20)
		}
		content, err := unpack(part)
		if err != nil {
			return errFormat
		}
		elements += bytes.Count(content, []byte("<")) - bytes.Count(content, []byte("</"))
		if elements > mostElements {
			return tooManyCells()
		}
	}
	return nil
}

func unpack(part *zip.File) ([]byte, error) {
	content, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func readWorkbook(data []byte) (sheets []Sheet, err error) {
	if err := checkUnpacked(data); err != nil {
		return nil, err
	}
	// A date in the reader's own style is stored with none, so it gets the one that means only one thing.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: mostUnpacked, UnzipXMLSizeLimit: mostUnpacked, ShortDatePattern: "yyyy-mm-dd",
	})
	if err != nil || book.SheetCount == 0 {
		return nil, errFormat
	}
	defer book.Close()
	if book.SheetCount > mostSheets {
		return nil, tooManyCells()
	}
	rowsLeft := mostRows

	for _, name := range book.GetSheetList() {
		sheet, err := readSheet(book, name)
		rowsLeft -= len(sheet.Rows)
		if err == nil && rowsLeft < 0 {
			err = tooManyCells()
		}
		if err != nil {
			return nil, err
		}
		if len(sheet.Rows) > 0 {
			sheets = append(sheets, sheet)
		}
	}
	return sheets, nil
}

func readSheet(book *excelize.File, name string) (Sheet, error) {
	sheet := Sheet{Name: name}
	rows, err := book.Rows(name)
	if err != nil {
		return sheet, errFormat
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns()
		if err != nil {
			return sheet, errFormat
		}
		// The library makes every empty cell before a far one.
		if len(cells) > mostColumns {
			return sheet, tooManyCells()
		}
		if err := sheet.add(number, cells); err != nil {
			return sheet, err
		}
	}
	if rows.Error() != nil {
		return sheet, errFormat
	}
	return sheet, nil
}

// readSeparated takes the separator that gives a header, or else the one that splits the most rows most evenly.
func readSeparated(text string) (Sheet, error) {
	const sampled = 50
	best, mostEven := ',', 0
	for _, separator := range ",;\t" {
		sample, _ := splitAt(text, separator, sampled)
		rowsByWidth, even := map[int]int{}, 0
		for _, row := range sample.Rows {
			rowsByWidth[len(row.Cells)]++
			even = max(even, rowsByWidth[len(row.Cells)]*min(len(row.Cells)-1, mostChoices))
		}
		if sample.header() >= 0 {
			even = math.MaxInt
		}
		if even > mostEven {
			best, mostEven = separator, even
		}
	}
	return splitAt(text, best, math.MaxInt)
}

func splitAt(text string, separator rune, most int) (sheet Sheet, err error) {
	// The reader makes all of a row's cells before they can be counted.
	if strings.Count(text, string(separator)) > mostRows*mostColumns {
		return sheet, tooManyCells()
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t'
	for len(sheet.Rows) < most && err == nil {
		var cells []string
		cells, err = r.Read()
		if err == nil {
			line, _ := r.FieldPos(0)
			err = sheet.add(line, cells)
		}
	}
	return sheet, fault.Unless(err, io.EOF)
}

var endsInPicture = regexp.MustCompile(`(?i)(?:^|\s)<?(https?://\S+\.(?:png|jpe?g|gif|webp)(?:\?[^\s>]*)?)>?$`)

// readTriviaList reads each question with the list of its answers. They stay as written, so No is not false.
func readTriviaList(text string, lang words.Language) (File, error) {
	if strings.Count(text, "\n")+strings.Count(text, ",")+strings.Count(text, "[") > mostParts {
		return File{}, tooManyQuestions()
	}
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return File{}, puzzles.Mistakef("That is not a trivia list that I can read (%s).",
			markdown.Clip(err.Error(), 200))
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return File{}, errFormat
	}
	f := File{Pack: &Pack{}}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		key, answers := pair[0], cmp.Or(pair[1].Alias, pair[1])
		if slices.Contains([]string{"AUTHOR", "DESCRIPTION", "CONFIG", "$schema"}, key.Value) {
			f.LeftOut = append(f.LeftOut, lang.Say("Line %d: %s", key.Line, key.Value))
			continue
		}
		q := Question{Text: html.UnescapeString(strings.TrimSpace(key.Value))}
		if found := endsInPicture.FindStringSubmatch(q.Text); found != nil {
			q.Text, q.Picture = cmp.Or(strings.TrimSuffix(q.Text, found[0]), "❓"), found[1]
		}
		if answers.Kind == yaml.ScalarNode {
			answers = &yaml.Node{Content: []*yaml.Node{answers}}
		}
		for _, answer := range answers.Content[:min(len(answers.Content), mostAnswers+1)] {
			q.Answers = append(q.Answers, html.UnescapeString(cmp.Or(answer.Alias, answer).Value))
		}
		if wrong, ok := errors.AsType[*puzzles.Mistake](q.Tidy()); ok {
			f.Faults = append(f.Faults, lang.Say("Line %d: %s", key.Line, wrong.Problem))
		} else {
			f.Pack.Items = append(f.Pack.Items, Item{Line: key.Line, Own: q})
		}
	}
	return f, nil
}

func tooManyQuestions() error {
	return puzzles.Mistakef("A quiz holds at most %d questions. Split the file.", MostQuestions)
}

// Workbook saves questions so that ReadFile gives them back. Every cell is text, and so no formula.
func Workbook(questions []Stored) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	sheet, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return nil, err
	}
	rows := [][]string{strings.Split("Question,Choice A,Choice B,Choice C,Choice D,Choice E,Correct letters,"+
		"Closest,Typos ok,Why,Picture,Accepted", ",")}
	for _, q := range questions {
		rows = append(rows, q.cells())
	}
	for i, row := range rows {
		cells := make([]any, len(row))
		for column, cell := range row {
			if cell != "" {
				cells[column] = keepAsWritten(cell)
			}
		}
		if err := sheet.SetRow("A"+strconv.Itoa(i+1), cells); err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	err = errors.Join(sheet.Flush(), book.Write(&file))
	return file.Bytes(), err
}

func (q Question) cells() []string {
	choices, typed := make([]string, mostChoices), q.Answers
	var letters []string
	for i, choice := range q.Choices {
		choices[i], typed = choice, nil
		if slices.Contains(q.Answers, choice) {
			letters = append(letters, puzzles.Letter(i))
		}
	}
	var closest, typos string
	if q.Closest {
		closest, typed = q.Answers[0], nil
	}
	if q.TyposOK {
		typos = "yes"
	}
	return slices.Concat([]string{q.Text}, choices, []string{
		strings.Join(letters, ", "), closest, typos, q.Why, q.Picture,
	}, typed)
}

// keepAsWritten hides from the reader what it would take for an entity, or for a choice's letter.
func keepAsWritten(cell string) string {
	if html.UnescapeString(cell) != cell {
		cell = strings.ReplaceAll(cell, "&", "&amp;")
	}
	if strings.HasPrefix(strings.ToUpper(ownLetter.FindString(cell)), "A") {
		return fmt.Sprintf("&#%d;%s", cell[0], cell[1:])
	}
	return cell
}
