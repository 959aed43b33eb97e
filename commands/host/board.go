package host

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/words"
)

// pageLength rows of the longest names fit a message.
const pageLength = 15

// A board is a list of any length, shown a page at a time.
type board struct {
	// empty is shown where there are no rows.
	head, empty, foot string
	rows              int
	row               func(i int) string
	// perPage is pageLength unless it is set.
	perPage int
	route   func(page int) chat.Route
}

// pagesOf is the route of one of the leaderboard's tables.
func pagesOf(table string) func(page int) chat.Route {
	return func(page int) chat.Route { return pageRoute.To(table, strconv.Itoa(page)) }
}

func fullTableButton(table string, lang words.Language) chat.Button {
	return pagesOf(table)(0).Button(lang.Say("Full table"))
}

func (b board) page(lang words.Language, page int) chat.Message {
	length := cmp.Or(b.perPage, pageLength)
	last := max(0, b.rows-1) / length
	page = min(max(page, 0), last)
	lines := []string{b.head}
	if b.rows == 0 && b.empty != "" {
		lines = append(lines, b.empty)
	}
	for i := page * length; i < min(b.rows, (page+1)*length); i++ {
		lines = append(lines, b.row(i))
	}
	m := chat.Message{Content: strings.Join(append(lines, "-# "+b.foot), "\n")}
	if last > 0 {
		m.Content += "\n-# " + lang.Say("Page %d of %d", page+1, last+1)
		previous, next := b.route(page-1).Button(lang.Say("Previous")), b.route(page+1).Button(lang.Say("Next"))
		previous.Disabled, next.Disabled = page == 0, page == last
		m.Buttons = chat.Rows{{previous, next}}
	}
	return m
}
