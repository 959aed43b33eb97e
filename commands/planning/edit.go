package planning

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/when"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// EditInputs are the options of Edit.
func (p Planner) EditInputs() []chat.Input {
	options := slices.Concat([]chat.Input{nightOption()}, ScheduleInputs(), p.SettingInputs())
	i := slices.IndexFunc(options, func(o chat.Input) bool { return o.Name == "weekly" })
	options[i] = chat.YesNoInput.Named("weekly", words.Say("Make the change for every week from this night on (false)"))
	return append(options, chat.OneOf("clear", words.Say("Something to take off the night"), "pack", "quiz", "role"))
}

// Edit changes a planned night.
func (p Planner) Edit(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	was, err := p.pickNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if !slices.ContainsFunc(r.Options, func(o chat.Option) bool { return o.Name != "night" }) {
		return chat.Reply{}, puzzles.Mistakef("Say what to change: any option of /night schedule.").
			Like("/night edit when:21:00")
	}
	zone, err := time.LoadLocation(was.Zone)
	if r.Options.Has("zone") {
		zone, err = p.readZone(ctx, r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	change, err := p.readChange(ctx, r, was, zone)
	if err != nil {
		return chat.Reply{}, err
	}
	changed := was
	change.Set(&changed)
	pack, err := p.ReadPack(ctx, r, changed.Settings)
	if err != nil {
		return chat.Reply{}, err
	}
	change.Pack = pack.Rounds
	if err := p.checkMeant(ctx, r, was, change.Later); err != nil {
		return chat.Reply{}, err
	}
	var edits []schedule.Edited
	err = p.changeCalendar(ctx, r, zone, func(c schedule.Calendar) (_ schedule.Calendar, err error) {
		c, edits, err = c.Edit(was, change, time.Now())
		return c, err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	s := edits[0].Is
	heading := words.Say("📅 Puzzle night changed")
	return p.confirm(ctx, r, s, zone, heading, words.Join("", outline(s, r), pack.LeftOutNote()), reach(edits),
		differences(edits, r.PublicLanguage))
}

func (p Planner) readChange(ctx context.Context, r *chat.Request, s schedule.Schedule,
	zone *time.Location) (schedule.Change, error) {
	given, err := p.ReadSettings(ctx, r)
	change := schedule.Change{ID: r.ID, Set: func(s *schedule.Schedule) { setOptions(s, r, given) }}
	if err != nil {
		return change, err
	}
	if name := r.Options.Text("clear"); r.Options.Has(name) {
		return change, puzzles.Mistakef("That would both set and clear %s. Do one or the other.", name).
			Like("/night edit clear:" + name)
	}
	var reading when.Reading
	if r.Options.Has("when") {
		reading, err = when.ReadMove(r.Options.Text("when"), time.Now().In(zone), s.Wall)
		change.Start = reading.Start
	} else if r.Options.Has("zone") {
		_, err = when.Read(s.Wall.Format("2006-01-02 15:04"), time.Now().In(zone))
	}
	if err != nil {
		return change, err
	}
	if r.Options.Has("zone") {
		change.Zone = zone.String()
	}
	change.Later, err = readWeekly(r, reading)
	if err != nil {
		return change, err
	}
	change.Set(&s)
	if s.Pack == nil || r.Options.Has("pack") {
		return change, nil
	}
	if !change.Later && r.Options.Has("quiz") {
		return change, puzzles.Mistakef("A night takes a quiz or a pack, and not both.").Like("/night edit clear:pack")
	}
	// These went into the pack's rounds when it was read, and its file is not kept.
	for _, name := range []string{"seconds", "practice", "level", "puzzle"} {
		if r.Options.Has(name) {
			return change, puzzles.Mistakef("That night has a pack. To change %s, attach the pack again as well.", name)
		}
	}
	if !change.Later && r.Options.Has("minutes") {
		return change, puzzles.Mistakef("That night has a pack, and lasts as long as the pack does.")
	}
	return change, nil
}

// setOptions gives a night the options of a request, but for its time and its pack.
func setOptions(n *schedule.Schedule, r *chat.Request, given night.Settings) {
	s := &n.Settings
	for _, o := range r.Options {
		switch o.Name {
		case "minutes":
			s.Minutes = given.Minutes
		case "seconds":
			s.Seconds = given.Seconds
		case "level":
			s.Level = given.Level
		case "puzzle":
			s.Puzzle = given.Puzzle
		case "teams":
			s.Teams = given.Teams
		case "speed-bonus":
			s.SpeedBonus = given.SpeedBonus
		case "practice":
			s.Practice = given.Practice
		case "games":
			s.NoGames = given.NoGames
		case "quiz":
			s.Quiz, s.QuizName = given.Quiz, given.QuizName
		case "pack":
			s.Language = given.Language
		}
	}
	if role := r.Options.Get("role").Role; role != nil {
		n.Role = role.ID
	}
	switch r.Options.Text("clear") {
	case "pack":
		n.Pack = nil
	case "quiz":
		s.Quiz, s.QuizName = 0, ""
	case "role":
		n.Role = 0
	}
}

// reach says which nights an edit was for. It is nil for a night in no series.
func reach(edits []schedule.Edited) words.Phrase {
	was, is := edits[0].Was, edits[0].Is
	switch {
	case was.Series == 0:
		return repeats(is)
	case !is.Weekly:
		return words.Say("This night only. The series' other weeks stay as they are.")
	}
	lines := []words.Phrase{words.Say("This night and the later ones of its series. Earlier weeks stay as they are.")}
	if is.Week.After(was.Week) {
		lines = append(lines, words.Say("The weeks that it has moved past have no night."))
	}
	if slices.ContainsFunc(edits, func(e schedule.Edited) bool { return e.Is.Pack != nil }) {
		lines = append(lines, words.Say("A pack serves its own night only, and is played as it was read."))
	}
	return words.Join("\n", lines...)
}

// differences has a line for each option that changed, with what it was in any of the nights.
func differences(edits []schedule.Edited, lang words.Language) words.Phrase {
	var lines []words.Phrase
	if was, is := edits[0].Was, edits[0].Is; !when.Monday(was.Wall).Equal(when.Monday(is.Wall)) {
		lines = append(lines, words.Say("- Moved from %s.", markdown.LocalTime(was.Start)))
	}
	for i, option := range shownOptions(edits[0].Is, lang) {
		var before []string
		for _, e := range edits {
			was, is := shownOptions(e.Was, lang)[i].Value, shownOptions(e.Is, lang)[i].Value
			replaced := option.Name == "pack" && !reflect.DeepEqual(e.Was.Pack, e.Is.Pack)
			if (was != is || replaced) && !slices.Contains(before, was) {
				before = append(before, was)
			}
		}
		if len(before) > 3 {
			before = append(before[:3], "…")
		}
		if before != nil {
			line := fmt.Sprintf("- `%s`: %s → **%s**", option.Name, strings.Join(before, ", "), option.Value)
			lines = append(lines, words.Plain(line))
		}
	}
	if lines == nil {
		return words.Say("Its options were so already.")
	}
	return words.Join("\n", lines...)
}

func shownOptions(n schedule.Schedule, lang words.Language) chat.Options {
	s := n.Settings
	ifSet := func(isSet bool, value string) string {
		if isSet {
			return value
		}
		return lang.Say("not set")
	}
	return chat.Options{
		{Name: "when", Value: lang.Say("%s at %s", words.Weekday(n.Wall.Weekday()), n.Wall.Format("15:04"))},
		{Name: "zone", Value: markdown.Escape(n.Zone)},
		{Name: "role", Value: ifSet(n.Role != 0, markdown.Role(n.Role))},
		{Name: "minutes", Value: strconv.Itoa(s.Minutes)},
		{Name: "seconds", Value: ifSet(s.Seconds != 0, strconv.Itoa(s.Seconds))},
		{Name: "level", Value: ifSet(s.Level != 0, s.Level.In(lang))},
		{Name: "puzzle", Value: ifSet(s.Puzzle != "", s.Puzzle)},
		{Name: "teams", Value: ifSet(s.Teams != 0, strconv.Itoa(s.Teams))},
		{Name: "speed-bonus", Value: strconv.FormatBool(s.SpeedBonus)},
		{Name: "practice", Value: strconv.FormatBool(s.Practice)},
		{Name: "games", Value: strconv.FormatBool(!s.NoGames)},
		{Name: "quiz", Value: ifSet(s.Quiz != 0, markdown.Escape(s.QuizName))},
		{Name: "pack", Value: ifSet(n.Pack != nil, lang.Say("a pack of %d", len(n.Pack)))},
	}
}
