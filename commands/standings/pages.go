package standings

import (
	"cmp"
	"strconv"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/words"
)

// pageLength rows of the longest names fit a message.
const pageLength = 15

// A Table is a list of any length, shown a page at a time.
type Table struct {
	// Empty is shown where there are no rows.
	Head, Empty, Foot string
	Rows              int
	Row               func(i int) string
	// PerPage is pageLength unless it is set.
	PerPage int
	Route   func(page int) chat.Route
}

// pagesOf is the route of one of the leaderboard's tables.
func pagesOf(table string) func(page int) chat.Route {
	return func(page int) chat.Route { return pageRoute.To(table, strconv.Itoa(page)) }
}

// FullTableButton leads to a table, which is a night's by its short id.
func FullTableButton(table string, lang words.Language) chat.Button {
	return pagesOf(table)(0).Button(lang.Say("Full table"))
}

// Page words one page, counted from 0.
func (t Table) Page(lang words.Language, page int) chat.Message {
	length := cmp.Or(t.PerPage, pageLength)
	last := max(0, t.Rows-1) / length
	page = min(max(page, 0), last)
	lines := []string{t.Head}
	if t.Rows == 0 && t.Empty != "" {
		lines = append(lines, t.Empty)
	}
	for i := page * length; i < min(t.Rows, (page+1)*length); i++ {
		lines = append(lines, t.Row(i))
	}
	m := chat.Message{Content: strings.Join(append(lines, "-# "+t.Foot), "\n")}
	if last > 0 {
		m.Content += "\n-# " + lang.Say("Page %d of %d", page+1, last+1)
		previous, next := t.Route(page-1).Button(lang.Say("Previous")), t.Route(page+1).Button(lang.Say("Next"))
		previous.Disabled, next.Disabled = page == 0, page == last
		m.Buttons = chat.Rows{{previous, next}}
	}
	return m
}

// Answer shows the page of a pressed button. It is private, so that nobody turns the page under another reader.
func (t Table) Answer(r *chat.Request) chat.Reply {
	return chat.Reply{Message: t.Page(r.User.Language, r.Route.Int("page")), Private: !r.OnPrivate, Update: r.OnPrivate}
}
