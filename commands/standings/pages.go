package standings

import (
	"cmp"
	"strconv"

	"puzzlebot/internal/chat"
	"puzzlebot/words"
)

// pageLength rows of the longest names fit a message.
const pageLength = 15

// A Table is a list of any length, shown a page at a time.
type Table struct {
	// Intro stands above the rows, and Empty in their place where there are none.
	Heading, Intro, Empty, Foot string
	Rows                        int
	Row                         func(i int) []chat.Part
	// Colour is that of results, and PerPage is pageLength, unless they are set.
	Colour  chat.Colour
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
	m := chat.Card(cmp.Or(t.Colour, chat.ResultColour), chat.Heading(t.Heading), chat.Text(t.Intro))
	if t.Rows == 0 {
		m.Add(chat.Text(t.Empty))
	}
	for i := page * length; i < min(t.Rows, (page+1)*length); i++ {
		m.Add(t.Row(i)...)
	}
	m.Add(chat.Divider{}, chat.Small(t.Foot))
	if last > 0 {
		m.Add(chat.Small(lang.Say("Page %d of %d", page+1, last+1)))
		previous, next := t.Route(page-1).Button(lang.Say("Previous")), t.Route(page+1).Button(lang.Say("Next"))
		previous.Disabled, next.Disabled = page == 0, page == last
		m.Buttons = chat.Rows{{previous, next}}
	}
	return m
}

// Line is a row that is only text.
func Line(text string) []chat.Part { return []chat.Part{chat.Text(text)} }

// Answer shows the page of a pressed button. It is private, so that nobody turns the page under another reader.
func (t Table) Answer(r *chat.Request) chat.Reply {
	return chat.Reply{Message: t.Page(r.User.Language, r.Route.Int("page")), Private: !r.OnPrivate, Update: r.OnPrivate}
}
