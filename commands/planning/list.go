package planning

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// The routes of the list of nights. Only the host who asked for it sees it.
const (
	listRoute       chat.Pattern = "nights:{page}"
	changeRoute     chat.Pattern = "night-change:{night}"
	changeFormRoute chat.Pattern = "night-form:{night}:{request}"
	cancelRoute     chat.Pattern = "night-cancel:{night}:{page}"
	cancelNowRoute  chat.Pattern = "night-drop:{night}:{series}"
)

// nightsOnAPage, each with its buttons, fit a phone's screen.
const nightsOnAPage = 4

// Buttons answers those of the list of nights.
func (p Planner) Buttons() []chat.Destination {
	return []chat.Destination{
		{Route: listRoute, Handle: p.list},
		{Route: changeRoute, Handle: p.askChange},
		{Route: changeFormRoute, Handle: p.change},
		{Route: cancelRoute, Handle: p.askCancel},
		{Route: cancelNowRoute, Handle: p.cancelNow},
	}
}

// A listed night is one to come, or a cancelled week of its series.
type listed struct {
	schedule.Schedule
	cancelled bool
}

// list shows the nights of the coming year, soonest first.
func (p Planner) list(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	zone, err := p.Store.Zone(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	quizzes, err := p.Store.Quizzes(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	nights, err := p.listed(ctx, r.Guild)
	lang := r.User.Language
	t := standings.Table{
		Colour: chat.NightColour, Rows: len(nights), PerPage: nightsOnAPage,
		Heading: lang.Say("📅 Scheduled nights"),
		Empty: lang.Say("No night is scheduled. To plan one:") +
			"\n`/night schedule when:fri 20:00 zone:Europe/Berlin weekly:true`",
		Foot:  lang.Say("This server's time zone is %s.", markdown.Escape(zone.String())),
		Route: func(page int) chat.Route { return listRoute.To(strconv.Itoa(page)) },
		Row:   func(i int) []chat.Part { return nights[i].row(lang, i/nightsOnAPage, quizzes) },
	}
	reply := t.Answer(r)
	reply.SwapsButtons = true
	return reply, err
}

func (p Planner) listed(ctx context.Context, guild ids.ID) (all []listed, err error) {
	calendar, err := p.Store.Schedules(ctx, guild)
	for i, s := range calendar {
		nights, err := s.Nights(time.Now().AddDate(1, 0, 0))
		if err != nil {
			return nil, err
		}
		for _, n := range nights {
			all = append(all, listed{Schedule: n})
		}
		if slices.ContainsFunc(calendar[:i], s.SameSeries) {
			continue
		}
		for _, week := range calendar.Cancelled(s, time.Now()) {
			all = append(all, listed{schedule.Schedule{Start: week.Start, Channel: s.Channel}, true})
		}
	}
	slices.SortStableFunc(all, func(a, b listed) int { return a.Start.Compare(b.Start) })
	return all, err
}

func (n listed) row(lang words.Language, page int, quizzes []store.Quiz) []chat.Part {
	start, channel := markdown.LocalTime(n.Start), markdown.Channel(n.Channel)
	if n.cancelled {
		return []chat.Part{
			chat.Divider{}, chat.Text("~~" + start + "~~"), chat.Small(channel + " · " + lang.Say("**cancelled**")),
		}
	}
	name := choiceValue(n.Schedule)
	return []chat.Part{
		chat.Divider{},
		chat.Text("**" + start + "**"),
		chat.Small(channel + " · " + scheduleDetails(n.Schedule, lang) + n.quiz(lang, quizzes)),
		chat.Rows{{
			changeRoute.To(name).Button(lang.Say("Change")),
			cancelRoute.To(name, strconv.Itoa(page)).Button(lang.Say("Cancel")),
		}},
	}
}

// quiz names a night's as it is called now, after a dot.
func (n listed) quiz(lang words.Language, quizzes []store.Quiz) string {
	switch i := slices.IndexFunc(quizzes, func(z store.Quiz) bool { return z.ID == n.Settings.Quiz }); {
	case n.Settings.Quiz == 0 || n.Pack != nil:
		return ""
	case i < 0:
		return " · " + lang.Say("⚠️ its quiz %s is deleted", markdown.Escape(n.Settings.QuizName))
	default:
		return " · " + markdown.Escape(quizzes[i].Name)
	}
}

func scheduleDetails(s schedule.Schedule, lang words.Language) string {
	text := lang.Count(s.Settings.Minutes, "%d minute", "%d minutes")
	if s.Pack != nil {
		text = lang.Say("a pack of %d", len(s.Pack))
	}
	switch {
	case s.Weekly:
		text += " · " + lang.Say("weekly")
	case s.Series != 0:
		text += " · " + lang.Say("a changed week")
	}
	return text
}

// pressedNight returns the night that a button names.
func (p Planner) pressedNight(ctx context.Context, r *chat.Request) (schedule.Schedule, error) {
	nights, err := p.listed(ctx, r.Guild)
	for _, n := range nights {
		if !n.cancelled && choiceValue(n.Schedule) == r.Route.Arg("night") {
			return n.Schedule, nil
		}
	}
	return schedule.Schedule{}, cmp.Or(err, movedOn())
}

func (p Planner) askCancel(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := p.pressedNight(ctx, r)
	lang, name := r.User.Language, r.Route.Arg("night")
	m := chat.Card(chat.NightColour, chat.Text(lang.Say("**Cancel the night of %s?**", markdown.LocalTime(s.Start))))
	row := []chat.Button{cancelNowRoute.To(name, "false").Styled(lang.Say("This night"), chat.Red)}
	if s.Weekly || s.Series != 0 {
		row = append(row, cancelNowRoute.To(name, "true").Styled(lang.Say("This and later ones"), chat.Red))
	}
	m.Buttons = chat.Rows{row, {listRoute.To(r.Route.Arg("page")).Button(lang.Say("Back to the list"))}}
	return chat.Reply{Message: m, Update: true, SwapsButtons: true}, err
}

func (p Planner) cancelNow(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := p.pressedNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	return p.cancel(ctx, r, s, r.Route.Arg("series") == "true")
}

// askChange opens a form whose fields are named as the options of /night edit, but for the day and the time.
func (p Planner) askChange(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := p.pressedNight(ctx, r)
	lang := r.User.Language
	reach := []chat.Choice{
		{Name: lang.Say("This night"), Value: "false"},
		{Name: lang.Say("Every week from this night on"), Value: "true"},
	}
	fields := []chat.Field{
		{Name: "day", Label: lang.Say("Day"), Value: s.Wall.Format(time.DateOnly), Choices: daysAround(s, lang)},
		{Name: "time", Label: lang.Say("Time, in %s", path.Base(s.Zone)), Value: s.Wall.Format(clock), Longest: 20},
		{Name: "weekly", Label: lang.Say("The change is for"), Value: "false", Choices: reach},
		{Name: "pack", Label: lang.Say("A pack of your own questions"), File: true, Optional: true},
	}
	var removable []chat.Choice
	if s.Pack != nil {
		removable = append(removable, chat.Choice{Name: lang.Say("Its pack"), Value: "pack"})
	}
	if s.Settings.Quiz != 0 {
		removable = append(removable, chat.Choice{Name: lang.Say("Its quiz"), Value: "quiz"})
	}
	if s.Role != 0 {
		removable = append(removable, chat.Choice{Name: lang.Say("Its role to ping"), Value: "role"})
	}
	if removable != nil {
		fields = append(fields, chat.Field{
			Name: "clear", Label: lang.Say("Clear"), Choices: removable, Optional: true,
		})
	}
	// A phone remembers a form's text by its id, so each form gets its request's.
	route := changeFormRoute.To(r.Route.Arg("night"), r.ID.Short())
	return chat.Reply{Form: &chat.Form{Route: route, Title: lang.Say("Change a night"), Fields: fields}}, err
}

const clock = "15:04"

// daysAround fills a menu from a week before a night, or from today if that is later.
func daysAround(s schedule.Schedule, lang words.Language) (days []chat.Choice) {
	today := s.Wall.Add(-time.Until(s.Start)).Truncate(24 * time.Hour)
	for day := s.Wall.AddDate(0, 0, -7); len(days) < chat.MaxChoices; day = day.AddDate(0, 0, 1) {
		if !day.Before(today) || day.Equal(s.Wall) {
			days = append(days, chat.Choice{Name: words.Date(day).In(lang), Value: day.Format(time.DateOnly)})
		}
	}
	return days
}

// change gives /night edit those of a form's fields that ask for something.
func (p Planner) change(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := p.pressedNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	start := r.Options.Text("day") + " " + strings.TrimSpace(r.Options.Text("time"))
	r.Subcommand = "edit"
	r.Options = slices.DeleteFunc(r.Options, func(o chat.Option) bool {
		return o.Name == "day" || o.Name == "time" || o.Name == "weekly" && o.Value == "false"
	})
	if start != s.Wall.Format(time.DateOnly+" "+clock) {
		r.Options = append(r.Options, chat.Option{Name: "when", Value: start})
	}
	if len(r.Options) == 0 {
		return chat.Tell(r.User.Language.Say("Nothing was changed.")), nil
	}
	r.Options = append(r.Options, chat.Option{Name: "night", Value: r.Route.Arg("night")})
	return p.Edit(ctx, r)
}
