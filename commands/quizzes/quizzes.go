// Package quizzes is /quiz: what hosts type and read to keep a server's own questions.
package quizzes

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"puzzlebot/commands/planning"
	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The routes. A form's "new" tells a phone that it is not the last one, whose text the phone would keep.
const (
	routeList   chat.Pattern = "quizzes:{page}"
	routeQuiz   chat.Pattern = "quiz:{quiz}:{page}"
	routeName   chat.Pattern = "quiz-name:{quiz}:{new}"
	routeDelete chat.Pattern = "quiz-delete:{quiz}:{sure}"
	routeExport chat.Pattern = "quiz-export:{quiz}"
	routeNight  chat.Pattern = "quiz-night:{quiz}:{games}"
	routeSee    chat.Pattern = "question:{quiz}:{number}"
	routeEdit   chat.Pattern = "question-edit:{quiz}:{number}:{version}:{typed}:{new}"
	routeDrop   chat.Pattern = "question-drop:{quiz}:{number}:{version}:{what}"
	routeImport chat.Pattern = "quiz-import:{import}:{replies}:{save}"
)

// These fit a card with their buttons.
const quizzesOnAPage, questionsOnAPage = 8, 6

// Quizzes answers /quiz.
type Quizzes struct {
	Store   *store.Store
	Planner planning.Planner
	// StartNight is /night start.
	StartNight chat.Handler
}

// Command is /quiz.
func (h Quizzes) Command() chat.Command {
	return chat.Command{
		Name:  "quiz",
		About: words.Say("Write or bring this server's own questions"),
		Inputs: []chat.Input{
			chat.Suggested("name", words.Say("The quiz to open, or to start")),
			chat.FileInput.Named("file", words.Say("Questions to add: a spreadsheet, a pack or a trivia list of Red")),
		},
		Needs:      chat.ManageEvents,
		ServerOnly: true,
		Private:    true,
		Run:        forHosts(h.run),
		Complete: func(ctx context.Context, r *chat.Request) (reply chat.Reply, err error) {
			if r.IsHost() {
				reply.Choices, err = h.Planner.QuizChoices(ctx, r)
			}
			return reply, err
		},
		Buttons: []chat.Destination{
			{Route: routeList, Handle: forHosts(h.list)},
			{Route: routeName, Handle: forHosts(h.name)},
			{Route: routeImport, Handle: forHosts(h.review)},
			{Route: routeQuiz, Handle: h.about(h.turnPage)},
			{Route: routeDelete, Handle: h.about(h.delete)},
			{Route: routeExport, Handle: h.about(h.export), Private: true},
			{Route: routeNight, Handle: h.about(h.night), Private: true},
			{Route: routeSee, Handle: h.about(h.see)},
			{Route: routeEdit, Handle: h.about(h.edit)},
			{Route: routeDrop, Handle: h.about(h.drop)},
		},
	}
}

// forHosts stands before every handler, since a member may lose the permission while a message is still open.
func forHosts(handle chat.Handler) chat.Handler {
	return func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		if !r.IsHost() || !r.Installed {
			return chat.Reply{}, puzzles.Mistakef(
				"Quizzes are for members with Manage Events, in a server that has added me.")
		}
		reply, err := handle(ctx, r)
		return reply, explain(err)
	}
}

// explain words the store's refusals.
func explain(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return puzzles.Mistakef("That is no longer there: a host has deleted or saved it, or it is too old.").
			Like("/quiz")
	case errors.Is(err, store.ErrMostQuizzes):
		return puzzles.Mistakef("This server has %d quizzes, which is the limit. Delete one first.", quiz.MostQuizzes)
	case errors.Is(err, store.ErrMostQuestions):
		return puzzles.Mistakef("A quiz holds at most %d questions. Start another.", quiz.MostQuestions)
	case errors.Is(err, store.ErrMostPictures):
		return puzzles.Mistakef("This server has %d MB of pictures, which is the limit. Delete some first.",
			quiz.MostPictureBytes/1_000_000)
	case errors.Is(err, store.ErrNameTaken):
		return puzzles.Mistakef("Another quiz has that name.")
	}
	return err
}

// about gives a handler the quiz of its button, if that is this server's.
func (h Quizzes) about(handle func(context.Context, *chat.Request, store.Quiz) (chat.Reply, error)) chat.Handler {
	return forHosts(func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		z, err := h.Store.Quiz(ctx, r.Guild, ids.ParseShort(r.Route.Arg("quiz")))
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, r, z)
	})
}

// screen keeps a host to one private message.
func screen(r *chat.Request, m chat.Message) chat.Reply {
	return chat.Reply{Message: m, Private: true, Update: r.OnPrivate, SwapsButtons: true}
}

func readName(typed string) (string, error) {
	name := quiz.OneLine(typed)
	if name == "" || utf8.RuneCountInString(name) > quiz.LongestName {
		return "", puzzles.Mistakef("A quiz's name has from 1 to %d characters.", quiz.LongestName).
			Like("/quiz name:Friday")
	}
	return name, nil
}

func (h Quizzes) run(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	switch {
	case r.Options.Has("file"):
		return h.upload(ctx, r)
	case r.Options.Has("name"):
		return h.name(ctx, r)
	}
	return h.list(ctx, r)
}

func (h Quizzes) list(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	lang := r.User.Language
	all, err := h.Store.Quizzes(ctx, r.Guild)
	m := standings.Table{
		Colour: chat.NightColour, Rows: len(all), PerPage: quizzesOnAPage,
		Heading: "📚 " + lang.Say("This server's quizzes"),
		Empty:   lang.Say("None yet. Write one here, or bring the questions that you have."),
		Foot:    lang.Say("`/quiz name: file:` takes a spreadsheet, a pack or a trivia list of Red."),
		Route:   func(page int) chat.Route { return routeList.To(strconv.Itoa(page)) },
		Row: func(i int) []chat.Part {
			open := routeQuiz.To(all[i].ID.Short()).Button(lang.Say("Open"))
			return []chat.Part{chat.Row{Text: "**" + markdown.Escape(all[i].Name) + "**", Button: open}}
		},
	}.Page(lang, r.Route.Int("page"))
	m.Buttons = append(m.Buttons, []chat.Button{routeName.To().Styled(lang.Say("New quiz"), chat.Blue)})
	return screen(r, m), err
}

// name opens or starts the quiz of a name, or renames the route's. A press first asks for the name.
func (h Quizzes) name(ctx context.Context, r *chat.Request) (_ chat.Reply, err error) {
	z, lang := store.Quiz{ID: r.ID, Guild: r.Guild}, r.User.Language
	renamed := r.Route.Arg("quiz")
	if renamed != "" {
		z, err = h.Store.Quiz(ctx, r.Guild, ids.ParseShort(renamed))
	}
	if r.Action == chat.Press || err != nil {
		field := chat.Field{Name: "name", Label: lang.Say("Its name"), Value: z.Name, Longest: quiz.LongestName}
		form := chat.Form{
			Route: routeName.To(renamed, r.ID.Short()), Title: lang.Say("A quiz"), Fields: []chat.Field{field},
		}
		return chat.Reply{Form: &form}, err
	}
	z.Name, err = readName(r.Options.Text("name"))
	if err == nil && renamed != "" {
		err = h.Store.RenameQuiz(ctx, z)
	} else if err == nil {
		z.ID, err = h.Store.StartQuiz(ctx, z)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return h.page(ctx, r, z.ID, 0, "")
}

func (h Quizzes) turnPage(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	return h.page(ctx, r, z.ID, r.Route.Int("page")*questionsOnAPage, "")
}

// page shows the one that has a place, counted from 0, under any news.
func (h Quizzes) page(ctx context.Context, r *chat.Request, id ids.ID, place int, news string) (chat.Reply, error) {
	z, err := h.Store.Quiz(ctx, r.Guild, id)
	if err != nil {
		return chat.Reply{}, err
	}
	lang, key := r.User.Language, id.Short()
	page := max(min(place, z.Questions-1), 0) / questionsOnAPage
	questions, err := h.Store.Questions(ctx, z, page*questionsOnAPage, questionsOnAPage)
	see := chat.Menu{Hint: lang.Say("See or delete a question")}
	m := standings.Table{
		Colour: chat.NightColour, Rows: z.Questions, PerPage: questionsOnAPage,
		Heading: "📚 " + markdown.Escape(z.Name), Intro: news,
		Empty: lang.Say("It has no questions yet."),
		Foot:  lang.Count(z.Questions, "%d question, %d not yet asked", "%d questions, %d not yet asked", z.Unasked),
		Route: func(page int) chat.Route { return routeQuiz.To(key, strconv.Itoa(page)) },
		Row: func(i int) []chat.Part {
			// Another host may have deleted one since they were counted.
			if i%questionsOnAPage >= len(questions) {
				return nil
			}
			q := questions[i%questionsOnAPage]
			label := markdown.Clip(fmt.Sprintf("%d. %s", i+1, q.Text), chat.LongestChoice)
			see.Choices = append(see.Choices, routeSee.To(key, strconv.Itoa(q.Number)).Button(label))
			return []chat.Part{chat.Row{Text: listed(i, q), Button: editButton(lang, z, q)}}
		},
	}.Page(lang, page)
	m.Add(see, farPages(z, lang), more(z, lang))
	actions := []chat.Button{
		routeEdit.To(key).Styled(lang.Say("Add"), chat.Blue), routeList.To().Button(lang.Say("All quizzes")),
	}
	m.Buttons = append(m.Buttons, actions)
	return screen(r, m), err
}

func listed(place int, q quiz.Stored) string {
	mark := ""
	if q.Photo != 0 || q.Picture != "" {
		mark = "🖼️ "
	}
	return fmt.Sprintf("`%d` %s%s", place+1, mark, q.Brief(100))
}

// farPages spares a long quiz's host from turning every page.
func farPages(z store.Quiz, lang words.Language) chat.Menu {
	pages := (z.Questions + questionsOnAPage - 1) / questionsOnAPage
	menu := chat.Menu{Hint: lang.Say("Go to a question")}
	for page := 0; page < pages && pages > 3; page += (pages + chat.MaxChoices - 1) / chat.MaxChoices {
		label := words.Number(page*questionsOnAPage + 1)
		menu.Choices = append(menu.Choices, routeQuiz.To(z.ID.Short(), strconv.Itoa(page)).Button(label))
	}
	return menu
}

func more(z store.Quiz, lang words.Language) chat.Menu {
	key := z.ID.Short()
	return chat.Menu{Hint: lang.Say("Play it, rename it and more"), Choices: []chat.Button{
		routeNight.To(key, "true").Button(lang.Say("Start a night here, with games")),
		routeNight.To(key, "false").Button(lang.Say("Start a night here, with no games")),
		routeName.To(key).Button(lang.Say("Rename")),
		routeExport.To(key).Button(lang.Say("Save as a file")),
		routeDelete.To(key).Button(lang.Say("Delete the quiz")),
	}}
}

func (h Quizzes) night(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	r.Options = chat.Options{{Name: "quiz", Value: z.Name}, {Name: "games", Value: r.Route.Arg("games")}}
	return h.StartNight(ctx, r)
}

func (h Quizzes) delete(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	if r.Route.Arg("sure") != "" {
		if err := h.Store.DeleteQuiz(ctx, z); err != nil {
			return chat.Reply{}, err
		}
		r.Route = routeList.To()
		return h.list(ctx, r)
	}
	lang := r.User.Language
	m := chat.Card(chat.NightColour, chat.Heading("📚 "+markdown.Escape(z.Name)))
	m.Add(chat.Text(lang.Count(z.Questions, "Delete this quiz and its %d question? This can't be undone.",
		"Delete this quiz and its %d questions? This can't be undone.")))
	calendar, err := h.Store.Schedules(ctx, r.Guild)
	if slices.ContainsFunc(calendar, func(s schedule.Schedule) bool { return s.Settings.Quiz == z.ID }) {
		m.Add(chat.Text(lang.Say("⚠️ A scheduled night uses it, and would get my questions in its place.")))
	}
	m.Buttons = chat.Rows{{
		routeQuiz.To(z.ID.Short()).Button(lang.Say("Keep it")),
		routeDelete.To(z.ID.Short(), "yes").Styled(lang.Say("Delete"), chat.Red),
	}}
	return screen(r, m), err
}

func (h Quizzes) export(ctx context.Context, r *chat.Request, z store.Quiz) (chat.Reply, error) {
	lang := r.User.Language
	if !r.CanAttach() {
		return chat.Reply{}, puzzles.Mistakef("To send the file I need Attach Files in this channel.")
	}
	questions, err := gate.Do(ctx, r.Gate, gate.Query, func() ([]quiz.Stored, error) {
		return h.Store.Questions(ctx, z, 0, quiz.MostQuestions)
	})
	reply := chat.Tell(lang.Say("`/quiz file:` takes this file again. It has all but the uploaded pictures."))
	reply.Files = []chat.File{{
		Name: "quiz.xlsx", Alt: z.Name, Make: func(context.Context) ([]byte, error) { return quiz.Workbook(questions) },
	}}
	return reply, err
}
