package splay

import (
	"cmp"
	"slices"
	"strings"
)

// Complete suggests up to most ways to finish what a user is typing. Each is
// the whole text, in at most longest characters. Text that is already whole
// comes first, because Enter takes the first suggestion.
func Complete(typed string, most, longest int) []string {
	text := tidyPiles(typed)
	tokens, ok := scan(text)
	cards := countKind(tokens, cardToken)
	// Past this not even codes would fit, and trying each name would be wasted.
	if !ok || len(tokens) > longest || cards*len("03#0 ") > longest+1 {
		return nil
	}
	var suggestions []string
	offer := func(whole string) {
		if len(suggestions) == most {
			return
		}
		whole = shorten(whole, longest)
		if whole != "" && !slices.Contains(suggestions, whole) {
			suggestions = append(suggestions, whole)
		}
	}
	if len(tokens) == 0 {
		offer(namesExample)
		offer(Example)
	}
	if cards > 0 {
		offer(text)
	}
	// The longest unfinished name wins, as the longest name does.
	for cut := max(0, len(tokens)-nameWords); cut <= len(tokens); cut++ {
		head, before, fragment := tokens[:cut], text+" ", ""
		if cut < len(tokens) {
			before, fragment = text[:tokens[cut].start], key(text[tokens[cut].start:])
		}
		if !allKnown(head) || slices.ContainsFunc(tokens[cut:], func(t token) bool {
			return t.kind == directionToken || t.kind == breakToken
		}) {
			continue
		}
		names := namesFor(fragment, head)
		if len(names) == 0 && cut < len(tokens) && tokens[cut].kind == wordToken {
			if name, _ := nearest(fragment); name != "" {
				names = []string{name}
			}
		}
		for _, name := range names[:min(most, len(names))] {
			offer(before + name)
		}
	}
	return suggestions
}

func allKnown(tokens []token) bool { return countKind(tokens, wordToken) == 0 }

// namesFor lists the names that hold a fragment, the likeliest first: those that
// start with it, and among them those of the pile's colour. Each card exists once.
func namesFor(fragment string, head []token) []string {
	colour, directed, used := "", false, map[string]bool{}
	for _, t := range head {
		used[t.card.Name] = true
		switch t.kind {
		case breakToken:
			colour, directed = "", false
		case colourToken:
			colour, directed = t.colour, false
		case directionToken:
			directed = true
		case cardToken:
			colour = cmp.Or(t.card.Colour, colour)
		}
	}
	var ranks [4][]string
	for i, card := range deck().cards {
		short := deck().keys[i]
		switch starts := strings.HasPrefix(short, fragment) ||
			strings.HasPrefix(card.Name, "The ") && strings.HasPrefix("the"+short, fragment); {
		case used[card.Name]:
		case starts && card.Colour == colour:
			ranks[0] = append(ranks[0], card.Name)
		case starts:
			ranks[1] = append(ranks[1], card.Name)
		case len(fragment) >= 3 && strings.Contains(short, fragment):
			ranks[3] = append(ranks[3], card.Name)
		}
	}
	for _, d := range Directions() {
		if !directed && fragment != "" && strings.HasPrefix(d.String(), fragment) {
			ranks[2] = append(ranks[2], d.String())
		}
	}
	return slices.Concat(ranks[:]...)
}
