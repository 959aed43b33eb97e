package night

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
)

// WriteCSV writes a row for each answer to a scored round. A void round's rows
// have no points, so that the points always add up to the table.
func (s Sheet) WriteCSV(w io.Writer) error {
	// Without a byte-order mark, Excel takes the file for one of an old encoding.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	// A csv.Writer keeps its first error for Error.
	_ = out.Write([]string{"round", "user_id", "name", "answer", "correct", "milliseconds", "points"})
	for turn, round := range s.Night.Programme[:s.Night.Turn()] {
		if round.Practice() {
			continue
		}
		marks := s.Marks(turn)
		for i, a := range s.Turn(turn) {
			player, mark, user := s.Players[a.Seat], marks[i], ""
			if player.User != 0 {
				user = player.User.String()
			}
			_ = out.Write([]string{
				strconv.Itoa(round.Number), user, noFormula(player.Name), noFormula(a.Text),
				strconv.FormatBool(mark.Right), strconv.FormatInt(mark.Took.Milliseconds(), 10),
				strconv.Itoa(mark.Points),
			})
		}
	}
	out.Flush()
	return out.Error()
}

var negativeNumber = regexp.MustCompile(`^-[\d.,]*\d$`)

// noFormula keeps a spreadsheet from running a cell.
func noFormula(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 && !negativeNumber.MatchString(text) {
		return "'" + text
	}
	return text
}
