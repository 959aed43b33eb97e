package play

import (
	"puzzlebot/internal/chat"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// buttons are the moves, and the controls under them. "How to play" joins the
// last moves if they leave room, since the controls fill a phone's width.
func (v View) buttons(next Press) chat.Rows {
	moves := v.Match.Now().Moves()
	rows := append(v.moveButtons(moves, next), v.controls(next))
	row := len(rows) - 1
	if roomForLesson(moves[len(moves)-1]) {
		row--
	} else if len(rows) < chat.MaxRows {
		rows, row = append(rows, nil), row+1
	}
	rows[row] = append(rows[row], LessonButton(v.Language, v.Match.Game.Name))
	return rows
}

// roomForLesson reports whether a phone shows "How to play" on the moves' line.
// It goes by the English, so that every language has its buttons in the same places.
func roomForLesson(moves []puzzles.Move) bool {
	// These are in letters' widths.
	const room, padding = 30, 4
	width := 0
	for _, move := range moves {
		width += puzzles.Columns(move.Label.In(words.English)) + padding
	}
	return len(moves) < chat.ButtonsInRow && width <= room
}

// button is green if it is the one that the status line advises.
func (v View) button(p Press, label string, style chat.Style, enabled bool, next Press) chat.Button {
	if p == next {
		style = chat.Green
	}
	button := v.Route(p.Action, p.Move).Styled(label, style)
	button.Disabled = !enabled
	return button
}

func (v View) moveButtons(all [][]puzzles.Move, next Press) (rows chat.Rows) {
	for _, moves := range all {
		row := make([]chat.Button, len(moves))
		for i, move := range moves {
			style := chat.Blue
			if (move.Blocked || move.Free) && !move.Chosen {
				style = chat.Grey
			}
			row[i] = v.button(Press{Action: actionMove, Move: move.ID}, move.Label.In(v.Language), style, !move.Blocked && !v.asking(), next)
		}
		rows = append(rows, row)
	}
	return rows
}

// controls is the row under the moves.
func (v View) controls(next Press) []chat.Button {
	m, lang := v.Match, v.Language
	control := func(action, label string, enabled bool) chat.Button {
		return v.button(Press{Action: action}, label, chat.Grey, enabled, next)
	}
	if v.asking() {
		confirm := v.Route(actionConfirm, "").Styled(lang.Say("Yes, give up"), chat.Red)
		return []chat.Button{control(actionCancel, lang.Say("Keep playing"), true), confirm}
	}
	return []chat.Button{
		control(actionUndo, lang.Say("Undo"), m.CanUndo()),
		control(actionRestart, lang.Say("Restart"), m.TakeBacks() > 0),
		control(actionHint, lang.Say("Hint"), !m.Hinted),
		control(actionGiveUp, lang.Say("Give up"), true),
	}
}
