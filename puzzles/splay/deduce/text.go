package deduce

import (
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

// String writes a total as "6 👑", with a space that doesn't break.
func (t Total) String() string { return strconv.Itoa(t.Count) + "\u00a0" + t.Icon.Emoji() }

func (p *puzzle) totalTexts() []string {
	texts := make([]string, len(p.totals))
	for i, total := range p.totals {
		texts[i] = total.String()
	}
	return texts
}

func (p position) Goal(lang words.Language) string {
	return lang.Say("Splay every pile (slide it open) so that together they show exactly **%s**. "+
		"You have three checks.",
		words.And(p.totalTexts()...))
}

// Board gives a pile two lines: its top card, and the cards under it.
func (p position) Board(lang words.Language) string {
	lines := []string{"= " + strings.Join(p.totalTexts(), "  ")}
	for pile := range p.piles {
		faces := p.faces(pile)
		lines = append(lines, label(pile, p.setting[pile])+" "+faces[0], "    "+strings.Join(faces[1:], " "))
	}
	return strings.Join(append(lines,
		lang.Say("Under the top card:\n← shows the last slot\n→ the first two\n↑ the last three")), "\n")
}

// faces writes a pile's cards, with brackets round the slots that show.
func (p position) faces(pile int) []string {
	splayed := splay.Pile{Direction: p.setting[pile], Cards: p.piles[pile].cards}
	faces := make([]string, len(splayed.Cards))
	for i := range faces {
		faces[i] = splayed.Face(i)
	}
	return faces
}

// Lost says that the checks have run out, or is nil.
func (p position) Lost() words.Phrase {
	if !p.lost() {
		return nil
	}
	return words.Say("That was the third wrong check.")
}

// Report names a total that a wrong check missed, so that a miscount can be
// found. It is nil for any other setting.
func (p position) Report() words.Phrase {
	total, missed := p.refuted()
	if !missed {
		return nil
	}
	shown := words.Say("Wrong: this shows %s, not %d.", Total{total.Icon, p.count(p.setting, total.Icon)}.String(),
		total.Count)
	if p.lost() {
		return shown
	}
	return words.Join(" ", shown, words.Count(mostChecks-len(p.wrong), "%d check is left.", "%d checks are left."))
}

// Advice tells the next deduction, which ends in the first move of Solve.
func (p position) Advice() (words.Phrase, puzzles.Position) {
	settled := p.settled()
	deductions := p.deductions(settled)
	if len(deductions) == 0 {
		return words.Say("Every pile is right: press **Check**."), p
	}
	var right []string
	for pile, d := range settled {
		if d != 0 {
			right = append(right, label(pile, d))
		}
	}
	if len(right) == 0 {
		return deductions[0], p
	}
	return words.Join(" ", words.Say("Keep %s.", words.And(right...)), deductions[0]), p
}

// In words each elimination, and what is left.
func (d deduction) In(lang words.Language) string {
	var sentences []string
	for _, e := range d.steps {
		tried, nearest := label(e.pile, e.direction), Total{e.total.Icon, e.nearest}.String()
		if e.nearest < e.total.Count {
			sentences = append(sentences, lang.Say("Not %s: all piles could show only %s.", tried, nearest))
		} else {
			sentences = append(sentences, lang.Say("Not %s: all piles would show %s or more.", tried, nearest))
		}
	}
	return strings.Join(append(sentences, lang.Say("That leaves **%s**.", label(d.pile, d.direction))), " ")
}
