package quizzes

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// upload reads a file, and keeps that while its host looks it over.
func (h Quizzes) upload(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	attached := r.Options.Get("file").Attachment
	fromFile := markdown.Clip(strings.TrimSuffix(attached.Name, path.Ext(attached.Name)), quiz.LongestName)
	name, err := readName(cmp.Or(r.Options.Text("name"), fromFile))
	if err != nil {
		return chat.Reply{}, err
	}
	i := store.Import{ID: r.ID, Guild: r.Guild, Name: name}
	i.File, err = h.Planner.ReadFile(ctx, r, attached, r.User.Language, quiz.MostQuestions)
	if err != nil {
		return chat.Reply{}, err
	}
	reading, err := read(ctx, r, i, quiz.Replies{})
	if err == nil {
		err = h.Store.KeepImport(ctx, i, time.Now())
	}
	return screen(r, show(r, i, quiz.Replies{}, reading)), err
}

// read leaves out a pack's puzzles and games, since a quiz holds only questions.
func read(ctx context.Context, r *chat.Request, i store.Import, replies quiz.Replies) (quiz.Reading, error) {
	lang := r.User.Language
	reading, err := gate.Do(ctx, r.Gate, gate.Long, func() (quiz.Reading, error) { return i.File.Read(replies, lang) })
	if reading.Title != "" {
		reading.LeftOut = append(reading.LeftOut, lang.Say("The title %s", puzzles.Quote(reading.Title)))
	}
	reading.Items = slices.DeleteFunc(slices.Clone(reading.Items), func(item quiz.Item) bool {
		if item.Source != quiz.Written {
			reading.LeftOut = append(reading.LeftOut,
				lang.Say("Line %d: a puzzle or a game, and no question", item.Line))
		}
		return item.Source != quiz.Written
	})
	reading.LeftOut = slices.Compact(reading.LeftOut)
	return reading, err
}

func importRoute(i store.Import, replies quiz.Replies, save string) chat.Route {
	var numbers []string
	for _, reply := range replies {
		numbers = append(numbers, strconv.Itoa(reply))
	}
	return routeImport.To(i.ID.Short(), strings.Join(numbers, "."), save)
}

// review takes one more reply, or "Save".
func (h Quizzes) review(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	i, err := gate.Do(ctx, r.Gate, gate.Query, func() (store.Import, error) {
		return h.Store.Import(ctx, r.Guild, ids.ParseShort(r.Route.Arg("import")))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	var replies quiz.Replies
	for topic, reply := range strings.SplitN(r.Route.Arg("replies"), ".", len(replies)) {
		replies[topic], _ = strconv.Atoi(reply)
	}
	reading, err := read(ctx, r, i, replies)
	if err != nil || r.Route.Arg("save") == "" {
		return screen(r, show(r, i, replies, reading)), err
	}
	var questions []quiz.Stored
	for _, item := range reading.Items {
		questions = append(questions, quiz.Stored{Question: item.Own})
	}
	id, added, err := h.Store.SaveImport(ctx, i, questions)
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	news := lang.Count(added, "✅ %d question is saved.", "✅ %d questions are saved.")
	if twice := len(questions) - added; twice > 0 {
		news += " " + lang.Count(twice, "%d was a repeat.", "%d were repeats.")
	}
	return h.page(ctx, r, id, 0, news)
}

// show asks what is in doubt, or else says what "Save" would store.
func show(r *chat.Request, i store.Import, replies quiz.Replies, reading quiz.Reading) chat.Message {
	const shown = 3
	lang := r.User.Language
	m := chat.Card(chat.NightColour, chat.Heading("📥 "+markdown.Escape(i.Name)))
	again := importRoute(i, quiz.Replies{quiz.WhichSheet: reading.Sheet, quiz.ByHand: 1}, "")
	if doubt := reading.Doubt; doubt != nil {
		menu := chat.Menu{Hint: lang.Say("Choose")}
		for _, option := range doubt.Options {
			replies[doubt.Topic] = option.Reply
			label := markdown.Clip(option.Label.In(lang), chat.LongestChoice)
			menu.Choices = append(menu.Choices, importRoute(i, replies, "").Button(label))
		}
		m.Add(chat.Text(markdown.Escape(doubt.Asks.In(lang))), menu, otherSheets(i, reading, lang))
		if replies[quiz.ByHand] == 0 {
			m.Buttons = chat.Rows{{again.Button(lang.Say("Pick the columns"))}}
		} else {
			m.Buttons = chat.Rows{{again.Button(lang.Say("Start again"))}}
		}
		return m
	}
	m.Add(chat.Text(lang.Count(len(reading.Items), "I found **%d question**. Nothing is stored until you save.",
		"I found **%d questions**. Nothing is stored until you save.")))
	for place, item := range reading.Items[:min(len(reading.Items), shown)] {
		m.Add(chat.Text(listed(place, quiz.Stored{Question: item.Own})))
	}
	m.Add(leftOut(slices.Concat(reading.Faults, reading.LeftOut), lang)...)
	m.Add(otherSheets(i, reading, lang))
	save := importRoute(i, replies, "yes").Styled(lang.Say("Save"), chat.Green)
	save.Disabled = len(reading.Items) == 0
	m.Buttons = chat.Rows{{save}}
	if reading.Sheet > 0 {
		m.Buttons[0] = append(m.Buttons[0], again.Button(lang.Say("Pick the columns")))
	}
	return m
}

// leftOut lists the first few, and all of them in a file if there are more.
func leftOut(lines []string, lang words.Language) []chat.Part {
	const shown = 8
	if len(lines) == 0 {
		return nil
	}
	parts := []chat.Part{chat.Divider{}, chat.Text(lang.Say("**Rows, columns and cells left out: %d**", len(lines)))}
	for _, line := range lines[:min(len(lines), shown)] {
		parts = append(parts, chat.Small(markdown.Escape(markdown.Clip(line, 130))))
	}
	if len(lines) > shown {
		file := chat.TextFile("left-out.txt", lang.Say("All that is left out"), []byte(strings.Join(lines, "\n")+"\n"))
		parts = append(parts, chat.Picture{file})
	}
	return parts
}

func otherSheets(i store.Import, reading quiz.Reading, lang words.Language) chat.Menu {
	menu := chat.Menu{Hint: lang.Say("Read another sheet")}
	for n, sheet := range i.File.Sheets {
		if n+1 != reading.Sheet {
			route := importRoute(i, quiz.Replies{quiz.WhichSheet: n + 1}, "")
			menu.Choices = append(menu.Choices, route.Button(markdown.Clip(sheet.Name, chat.LongestChoice)))
		}
	}
	return menu
}
