package quizzes

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"puzzlebot/commands/planning"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/render"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The ways in which a question is answered, as the form's menu has them.
const (
	byChoice  = "choices"
	byTyping  = "typed"
	withTypos = "typos"
	byNumber  = "closest"
)

// A draft is the text of a question's form. It is kept as JSON when the form is refused.
type draft struct{ Question, Way, Answers, Why string }

func draftOf(q quiz.Question) draft {
	d := draft{Question: q.Text, Answers: strings.Join(q.Answers, "\n"), Why: q.Why}
	switch {
	case q.Choices != nil:
		d.Way, d.Answers = byChoice, strings.Join(q.Starred(), "\n")
	case q.Closest:
		d.Way = byNumber
	case q.TyposOK:
		d.Way = withTypos
	case q.Answers != nil:
		d.Way = byTyping
	}
	return d
}

func (d draft) read() (quiz.Question, error) {
	q := quiz.Question{Text: d.Question, Why: d.Why, Closest: d.Way == byNumber, TyposOK: d.Way == withTypos}
	var lines []string
	for line := range strings.Lines(puzzles.UnixLines(d.Answers)) {
		if line := quiz.OneLine(line); line != "" {
			lines = append(lines, line)
		}
	}
	starred := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "*") })
	switch {
	case d.Way == byChoice:
		q.SetChoices(lines)
	case starred >= 0 && len(lines) > 1:
		return q, puzzles.Mistakef("A * marks a right choice, but every typed answer counts as right. " +
			"Let players tap a choice, or take the star away.")
	default:
		q.Answers = lines
	}
	err := q.Tidy()
	return q, err
}

func (d draft) form(route chat.Route, lang words.Language) *chat.Form {
	return &chat.Form{Route: route, Title: lang.Say("A question"), Fields: []chat.Field{
		{Name: "question", Label: lang.Say("The question"), Value: d.Question, Longest: quiz.LongestPrompt},
		{Name: "way", Label: lang.Say("How players answer"), Value: d.Way, Choices: []chat.Choice{
			{Name: lang.Say("Tap a choice"), Value: byChoice},
			{Name: lang.Say("Type it"), Value: byTyping},
			{Name: lang.Say("Type it, and a typo is forgiven"), Value: withTypos},
			{Name: lang.Say("The closest number wins"), Value: byNumber},
		}},
		{
			Name: "answers", Label: lang.Say("Answers or choices, one a line"), Value: d.Answers, Longest: 2100,
			Placeholder: lang.Say("Put * before each right choice:\nTurnip\n*Pumpkin"),
		},
		{Name: "why", Label: lang.Say("Why, for the reveal"), Value: d.Why, Longest: quiz.LongestWhy, Optional: true},
		{Name: "picture", Label: lang.Say("A picture"), File: true, Optional: true},
	}}
}

func editButton(lang words.Language, z store.Quiz, q quiz.Stored) chat.Button {
	return routeEdit.To(z.ID.Short(), strconv.Itoa(q.Number)).Button(lang.Say("Edit"))
}

// edit opens the form of a question, new, stored or refused, and takes it when it is filled.
func (h Quizzes) edit(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	shelf, number, version := catalog.Shelf{Store: h.Store}, r.Route.Int("number"), r.Route.Int("version")
	route := func(typed string) chat.Route {
		return routeEdit.To(z.ID.Short(), strconv.Itoa(number), strconv.Itoa(version), typed, r.ID.Short())
	}
	// One that another host has deleted meanwhile is saved as new.
	stored, _, err := h.Store.Question(ctx, z, number)
	if fault.Unless(err, store.ErrNotFound) != nil {
		return chat.Reply{}, err
	}
	if r.Action == chat.Press {
		d := draftOf(stored.Question)
		typed, err := shelf.Typed(ctx, r.Route.Arg("typed"))
		if typed != "" {
			err = json.Unmarshal([]byte(typed), &d)
		} else {
			version = stored.Version
		}
		return chat.Reply{Form: d.form(route(""), r.User.Language)}, err
	}

	given := r.Options
	d := draft{given.Text("question"), given.Text("way"), given.Text("answers"), given.Text("why")}
	stored.Version = version
	saved, err := h.save(ctx, r, z, stored, d)
	if err != nil {
		typed, _ := json.Marshal(d) // it has only strings
		if given.Has("picture") {
			err = puzzles.Reword(explain(err), func(problem words.Phrase) words.Phrase {
				return words.Say("%s The picture is not kept, so attach it again.", problem)
			})
		}
		return shelf.Reopenable(ctx, r, explain(err), string(typed), route)
	}
	_, place, err := h.Store.Question(ctx, z, saved)
	if err != nil {
		return chat.Reply{}, err
	}
	news := r.User.Language.Say("✅ Question %d is saved.", place+1)
	if number != 0 && saved != number {
		news = r.User.Language.Say(
			"⚠️ Another host changed that question meanwhile, so yours is added as question %d.", place+1)
	}
	return h.page(ctx, r, z.ID, place, news)
}

// save keeps a question's picture, unless the form brings another.
func (h Quizzes) save(ctx context.Context, r *chat.Request, z store.Quiz, q quiz.Stored,
	d draft) (number int, err error) {
	address := q.Picture
	q.Question, err = d.read()
	if err != nil {
		return 0, err
	}
	attached := r.Options.Get("picture").Attachment
	if attached == nil {
		q.Picture = address
		return h.Store.SaveQuestion(ctx, z, q, nil)
	}
	file, release, err := r.Download(ctx, attached, quiz.MaxFileBytes>>20)
	if err != nil {
		return 0, err
	}
	defer release()
	photo, err := gate.Do(ctx, r.Gate, gate.Huge, func() ([]byte, error) { return render.Photo(file) })
	if err != nil {
		return 0, err
	}
	q.Photo = r.ID
	return h.Store.SaveQuestion(ctx, z, q, photo)
}

// What a press of routeDrop does.
const (
	dropPicture  = "picture"
	askToDrop    = "ask"
	dropQuestion = "question"
)

// see shows a question as players will, with its answers below.
func (h Quizzes) see(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	q, place, err := h.Store.Question(ctx, z, r.Route.Int("number"))
	if err != nil {
		return chat.Reply{}, err
	}
	lang, round := r.User.Language, night.Settings{}.OwnRound(q)
	m := chat.Card(chat.NightColour, chat.Subheading(lang.Say("Question %d", place+1)),
		chat.Text(round.Question.Prompt))
	m.Add(planning.OwnParts(h.Store, z.Guild, round, lang)...)
	var labels []string
	for _, option := range round.Question.Options {
		labels = append(labels, option.Label)
	}
	if labels == nil {
		labels = []string{lang.Say("Answer")}
	}
	var answers []chat.Button
	for i, label := range labels {
		answers = append(answers, chat.Button{
			Route: routeList.To("", strconv.Itoa(i)), Label: label, Style: chat.Blue, Disabled: true,
		})
	}
	m.Add(chat.Rows{answers}, chat.Divider{},
		chat.Small("✅ "+markdown.Escape(markdown.Clip(strings.Join(q.Answers, " · "), 400))),
		chat.Small(round.Question.Why))

	drop := func(what string) chat.Route {
		return routeDrop.To(z.ID.Short(), strconv.Itoa(q.Number), strconv.Itoa(q.Version), what)
	}
	back := routeQuiz.To(z.ID.Short(), strconv.Itoa(place/questionsOnAPage)).Button(lang.Say("Back"))
	m.Buttons = chat.Rows{{back, editButton(lang, z, q), drop(askToDrop).Button(lang.Say("Delete"))}}
	if r.Route.Pattern == routeDrop && r.Route.Arg("what") == askToDrop {
		m.Add(chat.Text(lang.Say("**Delete for good?**")))
		m.Buttons = chat.Rows{{back, drop(dropQuestion).Styled(lang.Say("Delete the question"), chat.Red)}}
		if q.Photo != 0 || q.Picture != "" {
			m.Buttons[0] = append(m.Buttons[0], drop(dropPicture).Styled(lang.Say("Only its picture"), chat.Red))
		}
	}
	return screen(r, m), nil
}

func (h Quizzes) drop(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	q, place, err := h.Store.Question(ctx, z, r.Route.Int("number"))
	if err != nil {
		return chat.Reply{}, err
	}
	done := q.Version == r.Route.Int("version")
	switch what := r.Route.Arg("what"); {
	case what == askToDrop:
		return h.see(ctx, r, z)
	case done && what == dropPicture:
		q.Photo, q.Picture = 0, ""
		_, err = h.Store.SaveQuestion(ctx, z, q, nil)
	case done:
		done, err = h.Store.DeleteQuestion(ctx, z, q.Number, q.Version)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	news := r.User.Language.Say("🗑️ Deleted.")
	if !done {
		news = r.User.Language.Say("⚠️ Another host has just changed that question, so nothing is deleted.")
	}
	return h.page(ctx, r, z.ID, place, news)
}
