package maze

// A tally counts how often each symbol occurs.
type tally [256]int

func (t *tally) add(cells string) {
	for i := range len(cells) {
		t[cells[i]]++
	}
}

// commonest returns the commonest symbol that passes a test, or a space if none does.
func (t *tally) commonest(test func(symbol) bool) symbol {
	best, most := symbol(' '), 0
	for _, s := range t.those(test) {
		if t[s] > most {
			best, most = s, t[s]
		}
	}
	return best
}

// those lists the symbols that occur and pass a test.
func (t *tally) those(test func(symbol) bool) (symbols []symbol) {
	for s, n := range t {
		if n > 0 && test(symbol(s)) {
			symbols = append(symbols, symbol(s))
		}
	}
	return symbols
}

// sum counts the cells whose symbol passes a test.
func (t *tally) sum(test func(symbol) bool) (cells int) {
	for _, s := range t.those(test) {
		cells += t[s]
	}
	return cells
}
