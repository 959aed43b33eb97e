package host

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/words"
)

// A view is how one sort of question looks on Discord.
type view interface {
	// labels are those of the question's buttons.
	labels(words.Language) []string
	// form is what a button opens, or nil if the press itself is the answer.
	form(r *chat.Request, typed string) *chat.Form
	// sent is what the player gave, for the task to read.
	sent(*chat.Request) string
	// show writes an entry as markdown.
	show(entry string) string
	// countsAs is the entry under which a reveal counts this one.
	countsAs(entry string, right bool) string
	// tallied picks the entries that a reveal lists, given how many gave each.
	tallied(counts map[string]int) []string
}

// viewOf is for a question. A played round has messages of its own.
func viewOf(round night.Round) view {
	switch round.Kind {
	case night.Choice:
		return choiceView{&round}
	case night.Worded:
		return ownView{typedView{&round}}
	}
	return typedView{&round}
}

type choiceView struct{ *night.Round }

func (v choiceView) labels(words.Language) (labels []string) {
	for _, option := range v.Question.Options {
		labels = append(labels, option.Label)
	}
	return labels
}

func (choiceView) form(*chat.Request, string) *chat.Form { return nil }

func (choiceView) sent(r *chat.Request) string { return r.Route.Arg("option") }

func (v choiceView) show(entry string) string {
	return "**" + markdown.Escape(v.Question.Label(entry)) + "**"
}

func (choiceView) countsAs(entry string, _ bool) string { return entry }

func (v choiceView) tallied(map[string]int) []string { return v.Question.OptionIDs() }

type typedView struct{ *night.Round }

func (typedView) labels(lang words.Language) []string { return []string{lang.Say("Answer")} }

// form repeats the question, since it covers a phone's screen.
func (v typedView) form(r *chat.Request, typed string) *chat.Form {
	lang := r.User.Language
	return &chat.Form{Route: r.Route, Title: roundName(*v.Round).In(lang), Text: v.Question.Brief, Fields: []chat.Field{
		{Name: "answer", Label: lang.Say("Your answer"), Longest: 100, Value: typed},
	}}
}

func (typedView) sent(r *chat.Request) string { return r.Options.Text("answer") }

func (typedView) show(entry string) string { return markdown.Inline(markdown.Clip(entry, 60)) }

func (typedView) countsAs(entry string, _ bool) string { return entry }

func (typedView) tallied(counts map[string]int) []string {
	const commonest = 4
	entries := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	return entries[:min(len(entries), commonest)]
}

// An ownView is a typed question of the host's own. Its entries are free text, so
// a reveal shows none of them.
type ownView struct{ typedView }

func (v ownView) countsAs(_ string, right bool) string {
	if right {
		return v.Question.Answer
	}
	return ""
}

func (v ownView) tallied(map[string]int) []string { return []string{v.Question.Answer} }
