package deduce

import (
	"slices"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
	"puzzlebot/words"
)

const (
	name    = "deduce"
	checkID = "check"
	// mostChecks is how many wrong checks lose the game.
	mostChecks = 3
)

// Game is deduce.
func Game() puzzles.Game {
	return puzzles.Game{
		Name:    name,
		Summary: words.Say("work out how each pile is splayed"),
		Lesson:  lesson,
		Checked: true,
		Deal:    deal,
		Open:    open,
		Film:    film,
		Journey: journey(),
		Posers:  []puzzles.Poser{{Name: "pile", Pose: posePile}},
	}
}

func open(description string) (puzzles.Position, error) {
	p, err := read(description)
	if err != nil {
		return nil, err
	}
	return position{puzzle: p}, nil
}

type position struct {
	*puzzle
	setting Setting
	// wrong are the settings that have failed a check.
	wrong []Setting
	// last is the id of the last move.
	last string
}

// Arrow stands for a direction on buttons and in pictures.
func Arrow(d splay.Direction) string {
	return [...]string{0: "?", splay.Left: "←", splay.Right: "→", splay.Up: "↑"}[d]
}

// label has a space that doesn't break, to keep it on one line of a hint.
func label(pile int, d splay.Direction) string { return puzzles.Letter(pile) + "\u00a0" + Arrow(d) }

func splayID(pile int, d splay.Direction) string { return puzzles.Letter(pile) + d.String() }

// Moves has a column for each pile, as the picture has.
func (p position) Moves() [][]puzzles.Move {
	var rows [][]puzzles.Move
	for _, d := range Directions() {
		row := make([]puzzles.Move, len(p.piles))
		for pile := range row {
			chosen := p.setting[pile] == d
			row[pile] = puzzles.Move{
				ID: splayID(pile, d), Label: words.Plain(label(pile, d)), Free: true, Chosen: chosen,
				Blocked: chosen || p.lost(),
			}
		}
		rows = append(rows, row)
	}
	if len(p.piles) == 1 {
		rows = [][]puzzles.Move{slices.Concat(rows...)}
	}
	// No check is spent on what can't be right.
	pointless := slices.Contains(p.setting[:len(p.piles)], 0) || slices.Contains(p.wrong, p.setting)
	return append(rows, []puzzles.Move{{ID: checkID, Label: words.Say("Check"), Binding: true, Blocked: pointless}})
}

func (p position) Play(id string) puzzles.Position {
	p.last = id
	if id != checkID {
		p.setting[id[0]-'A'] = splay.ParseDirection(id[1:])
	} else if !p.Won() {
		p.wrong = append(slices.Clip(p.wrong), p.setting)
	}
	return p
}

func (p position) Won() bool {
	_, missed := p.missed(p.setting)
	return p.last == checkID && !missed
}

func (p position) lost() bool { return len(p.wrong) == mostChecks }

// settled is the part of the setting that is right.
func (p position) settled() Setting {
	answer, _ := p.solve()
	for pile := range answer {
		if p.setting[pile] != answer[pile] {
			answer[pile] = 0
		}
	}
	return answer
}

// Solve splays the piles in the order in which Advice deduces them.
func (p position) Solve() (ids []string, ok bool) {
	if p.Won() || p.lost() {
		return nil, p.Won()
	}
	for _, d := range p.deductions(p.settled()) {
		ids = append(ids, splayID(d.pile, d.direction))
	}
	return append(ids, checkID), true
}

// refuted returns a total that the setting misses, if a check has shown that.
func (p position) refuted() (Total, bool) {
	if !slices.Contains(p.wrong, p.setting) {
		return Total{}, false
	}
	return p.missed(p.setting)
}

// A Scene is a board at one moment, or at several for an animation.
type Scene struct {
	// Piles have their top card first.
	Piles   [][]splay.Card `json:"piles"`
	Totals  []Total        `json:"totals"`
	Moments []Moment       `json:"moments"`
}

// A Moment is what changes as a board is played.
type Moment struct {
	Setting Setting `json:"setting"`
	// Marked is the letter of the pile that was just splayed, or that a question is about.
	Marked string `json:"marked,omitempty"`
	// Wrong counts the wrong checks.
	Wrong int `json:"wrong,omitempty"`
	// Missed is the total that a check found this setting to miss.
	Missed *Total `json:"missed,omitempty"`
	Won    bool   `json:"won,omitempty"`
}

// mostMoments keeps the film of a long game short. It shows the end.
const mostMoments = 16

func (p position) moment() Moment {
	m := Moment{Setting: p.setting, Wrong: len(p.wrong), Won: p.Won()}
	if total, missed := p.refuted(); missed {
		m.Missed = &total
	}
	if p.last != "" && p.last != checkID {
		m.Marked = p.last[:1]
	}
	return m
}

// figure pictures the moments, of which this position is the last.
func (p position) figure(lang words.Language, moments ...Moment) puzzles.Figure {
	scene := Scene{Totals: p.totals, Moments: moments}
	alt := []string{
		lang.Say("Piles that must show %s. Each lists its top card first, with brackets round what shows. Under "+
			"the top card, ← shows the last slot, → the first two and ↑ the last three.", words.And(p.totalTexts()...)),
	}
	for pile := range p.piles {
		scene.Piles = append(scene.Piles, p.piles[pile].cards)
		alt = append(alt, label(pile, p.setting[pile])+" "+strings.Join(p.faces(pile), ", ")+".")
	}
	figure := puzzles.NewFigure(scene, strings.Join(alt, " "))
	figure.Game, figure.Animated = name, len(moments) > 1
	return figure
}

// Figure is the board as a picture.
func (p position) Figure(lang words.Language) puzzles.Figure { return p.figure(lang, p.moment()) }

func film(positions []puzzles.Position, lang words.Language) puzzles.Figure {
	var moments []Moment
	for _, p := range positions[max(0, len(positions)-mostMoments):] {
		moments = append(moments, p.(position).moment())
	}
	return positions[len(positions)-1].(position).figure(lang, moments...)
}

// filmOf is the film of some moves from this position.
func (p position) filmOf(lang words.Language, ids ...string) puzzles.Figure {
	positions := []puzzles.Position{p}
	for i, id := range ids {
		positions = append(positions, positions[i].Play(id))
	}
	return film(positions, lang)
}

const example = "Tools, Pottery; Sailing, Currency = - - 5 - - -"

func lesson(lang words.Language) puzzles.Lesson {
	// The example is a constant, which a test reads.
	p, _ := read(example)
	return puzzles.Lesson{
		Text: lang.Say("To **splay** a pile is to slide its cards open. Splay them to show the given totals. " +
			"A top card shows in full. " +
			"The others show their right edge (**←**), left edge (**→**) or bottom edge (**↑**).\n" +
			"Rule out what gives too many or too few. Here 5 🍃 must show. Pile B shows at most 2, so A needs 3: " +
			"**A ↑**. Then B needs 2: **B →**.\n" +
			"Press **Check** when you are sure. The third wrong check loses."),
		Figure: position{puzzle: p}.filmOf(lang, "Aleft", "Aright", "Aup", "Bleft", "Bright", checkID),
	}
}
