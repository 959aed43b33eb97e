package splay

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Each poser first draws which option is right, and then looks for cards that
// fit. That way no button is right more often than another.

// partlyShowing lists the directions that questions use. Aslant hides nothing, and
// none leaves nothing to work out.
func partlyShowing() []Direction { return []Direction{Left, Right, Up} }

// drawCards takes n different cards at random. The list must have that many.
func drawCards(r *rand.Rand, from []Card, n int) []Card {
	cards := make([]Card, 0, n)
	for len(cards) < n {
		if card := puzzles.Pick(r, from); !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// drawPile takes cards of one colour, as in the real game.
func drawPile(r *rand.Rand, d Direction, n int) Pile {
	return Pile{Direction: d, Cards: drawCards(r, puzzles.Pick(r, deck().colours), n)}
}

// underTop counts some icons on the cards below the top one: those that show, and all.
func (p Pile) underTop(icons ...Icon) (visible, all int) {
	top, shown, held := p.shown(0), p.Counts(), p.splayed(Aslant).Counts()
	for _, icon := range icons {
		visible, all = visible+shown[icon]-top[icon], all+held[icon]-top[icon]
	}
	return visible, all
}

// poseCount asks how many of one icon a pile shows. The lower cards always hold
// four, of which one, two or three show, so that no estimate helps.
func poseCount(r *rand.Rand, _ puzzles.Level, lang words.Language) puzzles.Question {
	const size, options, held = 4, 3, 4
	d, showing := puzzles.Pick(r, partlyShowing()), 1+r.IntN(options)
	// This ends, since the deck has piles that show one, two and three of four in each direction.
	for {
		pile, icon := drawPile(r, d, size), Icon(r.IntN(len(Counts{})))
		if visible, all := pile.underTop(icon); visible != showing || all != held {
			continue
		}
		var labels []string
		for n := range options {
			labels = append(labels, strconv.Itoa(pile.shown(0)[icon]+1+n))
		}
		return puzzles.Question{
			Prompt:  pile.intro(lang) + lang.Say("How many **%s** %s can you see?", icon.Plural(), icon.Emoji()),
			Board:   pile.cardList(lang),
			Figure:  pile.sideBySide(lang),
			Seconds: 25,
			Options: puzzles.PlainOptions(labels...),
			Answer:  strconv.Itoa(pile.Counts()[icon]),
			Why:     whyCount(pile, icon, lang),
			Reveal:  pile.figure(lang, icon),
		}
	}
}

func whyCount(pile Pile, icon Icon, lang words.Language) string {
	var terms []string
	for i, card := range pile.Cards {
		if n := pile.shown(i)[icon]; n > 0 {
			terms = append(terms, lang.Say("%d on %s", n, card))
		}
	}
	shown := pile.Counts()[icon]
	return lang.Say("You can see **%d** %s: %s. The cards above cover %d more.",
		shown, icon.Emoji(), strings.Join(terms, ", "), pile.splayed(Aslant).Counts()[icon]-shown)
}

// poseDirection asks which direction shows some counts. It names only a few
// icons, because the sum of all six would give the direction away. The lower
// cards show half of those that they hold, whatever the direction.
func poseDirection(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	size, named := puzzles.ByLevel(level, 3, 4, 6), puzzles.ByLevel(level, 2, 2, 3)
	showing := puzzles.ByLevel(level, 2, 2, 3)
	answer, sum := puzzles.Pick(r, partlyShowing()), showing+1+r.IntN(2)
	// This ends, since the deck has piles for each direction and either sum.
	for {
		pile := drawPile(r, answer, size)
		icons := []Icon{Castle, Crown, Leaf, Lightbulb, Factory, Clock}
		puzzles.Shuffle(r, icons)
		icons = icons[:named]
		if visible, all := pile.underTop(icons...); visible != showing || all != 2*showing ||
			!singlesOut(pile, icons, sum) {
			continue
		}
		slices.Sort(icons)
		var options []puzzles.Option
		var results, rules []string
		for _, d := range partlyShowing() {
			result := lang.Say("Splayed %s: %s", d.Name(), pile.splayed(d).Counts().only(icons))
			if d == answer {
				result = "**" + result + "**"
			}
			options = append(options, puzzles.Option{ID: d.Label().In(words.English), Label: d.Label().In(lang)})
			results = append(results, result)
			rules = append(rules, "\n- **"+d.Name().In(lang)+"**: "+d.rule().In(lang))
		}
		return puzzles.Question{
			Prompt: lang.Say("Which way must this pile be splayed to show exactly **%s**? The top card shows in "+
				"full. Each card under it shows, when splayed:",
				pile.Counts().only(icons)) + strings.Join(rules, ""),
			Board:   pile.cardList(lang),
			Figure:  pile.splayed(0).sideBySide(lang),
			Seconds: puzzles.ByLevel(level, 35, 45, 60),
			Options: options,
			Answer:  answer.Label().In(words.English),
			Why:     strings.Join(results, "\n"),
			Reveal:  pile.compared(lang, partlyShowing(), icons...),
		}
	}
}

// singlesOut reports whether the pile shows each of the icons, sum in all, and
// each other direction is a near miss: right for some of them, but not for all.
func singlesOut(pile Pile, icons []Icon, sum int) bool {
	want := pile.Counts()
	for _, icon := range icons {
		sum -= want[icon]
		if want[icon] == 0 {
			return false
		}
	}
	return sum == 0 && !slices.ContainsFunc(partlyShowing(), func(d Direction) bool {
		got := pile.splayed(d).Counts()
		agrees := slices.ContainsFunc(icons, func(i Icon) bool { return got[i] == want[i] })
		differs := slices.ContainsFunc(icons, func(i Icon) bool { return got[i] != want[i] })
		return d != pile.Direction && (!agrees || !differs)
	})
}

// poseTop asks which card, moved to the top, leaves most of an icon showing.
// That is the one that hides most now, which need not be the one that has most.
func poseTop(r *rand.Rand, level puzzles.Level, lang words.Language) puzzles.Question {
	d, holds := puzzles.Pick(r, partlyShowing()), make([]int, 1+puzzles.ByLevel(level, 3, 4, 5))
	holds[0] = 1 + r.IntN(2)
	for i := 1; i < len(holds); i++ {
		// A sideways splay shows so little that holding more would mean hiding more.
		holds[i] = 2 + r.IntN(2)
		if d != Up {
			holds[i] = holds[1]
		}
	}
	best := 1 + r.IntN(len(holds)-1)
	// This ends, since the deck has a pile for any holds and best card that are drawn above.
	for {
		icon := Icon(r.IntN(len(Counts{})))
		pile, ok := drawForTop(r, d, icon, holds, best)
		if !ok {
			continue
		}
		var labels, others []string
		for i := 1; i < len(pile.Cards); i++ {
			labels = append(labels, pile.Cards[i].Name)
			if i != best {
				others = append(others, lang.Say("%s gives %d", pile.Cards[i], pile.raised(i).Counts()[icon]))
			}
		}
		return puzzles.Question{
			Prompt: pile.intro(lang) +
				lang.Say("Which card, moved to the top, makes the whole pile show the most **%s** %s?", icon.Plural(),
					icon.Emoji()),
			Board:   pile.cardList(lang),
			Figure:  pile.sideBySide(lang),
			Seconds: puzzles.ByLevel(level, 35, 40, 45),
			Options: puzzles.PlainOptions(labels...),
			Answer:  pile.Cards[best].Name,
			Why: lang.Say("Raise the card that hides the most %s. **%s** hides %d, "+
				"and with it on top the pile shows **%d**. %s.",
				icon.Emoji(), pile.Cards[best], d.hides(pile.Cards[best], icon), pile.raised(best).Counts()[icon],
				strings.Join(others, ", ")),
			Reveal: pile.raised(best).figure(lang, icon),
		}
	}
}

// hides counts what is out of sight on a card that is not on top.
func (d Direction) hides(card Card, icon Icon) int {
	from, to := Pile{Direction: d}.Showing(1)
	return count(card.Slots[:from])[icon] + count(card.Slots[to:])[icon]
}

// drawForTop tries for a pile whose card i has holds[i] of the icon, and whose
// best card hides more than any other. One colour has too few such piles, so
// the colours are mixed.
func drawForTop(r *rand.Rand, d Direction, icon Icon, holds []int, best int) (Pile, bool) {
	pile := Pile{Direction: d, Cards: make([]Card, len(holds))}
	// This card is drawn from the whole deck, and the try fails if it does not fit.
	// Else the few cards that fit a rare icon would be the answer again and again.
	pile.Cards[best] = puzzles.Pick(r, deck().cards)
	most := d.hides(pile.Cards[best], icon)
	if most == 0 || count(pile.Cards[best].Slots[:])[icon] != holds[best] {
		return Pile{}, false
	}
	for i := range holds {
		if i == best {
			continue
		}
		choices := slices.DeleteFunc(slices.Clone(deck().cards), func(card Card) bool {
			return count(card.Slots[:])[icon] != holds[i] || d.hides(card, icon) >= most ||
				slices.Contains(pile.Cards, card)
		})
		if len(choices) == 0 {
			return Pile{}, false
		}
		pile.Cards[i] = puzzles.Pick(r, choices)
	}
	return pile, true
}
