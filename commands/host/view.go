package host

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/runner"
	"puzzlebot/words"
)

// A view is how one kind of round looks on Discord.
type view interface {
	// open is the round's message, with its clock.
	open(*Screens, night.Night, runner.Status) chat.Message
	// reveal follows it, once the night has finished the round.
	reveal(context.Context, *Screens, report, night.Night) (chat.Message, error)
	// recount tells a player what they did, beside what was right.
	recount(r report, a night.Answer, answered bool) words.Phrase
}

func viewOf(round night.Round) view {
	if round.Kind == night.Played {
		return playedView{round}
	}
	if round.Kind == night.Closest {
		return closestView{questionView{round, inputOf(round)}}
	}
	return questionView{round, inputOf(round)}
}

// An input is how one kind of question is answered.
type input interface {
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

func inputOf(round night.Round) input {
	switch round.Kind {
	case night.Choice:
		return choiceInput{&round}
	case night.Worded:
		return ownInput{typedInput{&round}}
	}
	return typedInput{&round}
}

type choiceInput struct{ *night.Round }

func (v choiceInput) labels(words.Language) (labels []string) {
	for _, option := range v.Question.Options {
		labels = append(labels, option.Label)
	}
	return labels
}

func (choiceInput) form(*chat.Request, string) *chat.Form { return nil }

func (choiceInput) sent(r *chat.Request) string { return r.Route.Arg("option") }

func (v choiceInput) show(entry string) string {
	return "**" + markdown.Escape(v.Question.Label(entry)) + "**"
}

func (choiceInput) countsAs(entry string, _ bool) string { return entry }

func (v choiceInput) tallied(map[string]int) []string { return v.Question.OptionIDs() }

type typedInput struct{ *night.Round }

func (typedInput) labels(lang words.Language) []string { return []string{lang.Say("Answer")} }

// form repeats the question, since it covers a phone's screen.
func (v typedInput) form(r *chat.Request, typed string) *chat.Form {
	lang := r.User.Language
	return &chat.Form{Route: r.Route, Title: roundName(*v.Round).In(lang), Text: v.Question.Brief, Fields: []chat.Field{
		{Name: "answer", Label: lang.Say("Your answer"), Longest: 100, Value: typed},
	}}
}

func (typedInput) sent(r *chat.Request) string { return r.Options.Text("answer") }

func (typedInput) show(entry string) string { return markdown.Inline(markdown.Clip(entry, 60)) }

func (typedInput) countsAs(entry string, _ bool) string { return entry }

func (typedInput) tallied(counts map[string]int) []string {
	const commonest = 4
	entries := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	return entries[:min(len(entries), commonest)]
}

// An ownInput is a typed question of the host's own. Its entries are free text, so
// a reveal shows none of them.
type ownInput struct{ typedInput }

func (v ownInput) countsAs(_ string, right bool) string {
	if right {
		return v.Question.Answer
	}
	return ""
}

func (v ownInput) tallied(map[string]int) []string { return []string{v.Question.Answer} }
