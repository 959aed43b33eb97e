package posted_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

// A server is a rig whose boards are text, so that its players can read and solve them.
type server struct {
	*bottest.Rig
	t *testing.T
}

func simulate(t *testing.T, test func(server)) {
	t.Parallel()
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Channel.SetBotPermissions(fake.BotPermissions &^ fake.AttachFiles)
		test(server{r, t})
	})
}

func (s server) tap(who fake.Actor, m fake.Message, labels ...string) fake.Message {
	for _, label := range labels {
		time.Sleep(time.Second)
		m = s.Reply(who.Press(m, label)).Message
	}
	return m
}

func boardIn(m fake.Message) string { return strings.Trim(strings.Split(m.Text(), "```")[1], "\n") }

// way lists the buttons of a shortest win of a try that has just been opened.
func (s server) way(name string, try fake.Message) []string {
	game, _ := commands.All().Kinds().Games().Find(name)
	description, err := game.Read(boardIn(try), 1)
	if err != nil {
		s.t.Fatal(err)
	}
	start, _ := game.Open(description)
	return puzzletest.WinningLabels(start)
}

func (s server) win(who fake.Actor, game string, try fake.Message) fake.Message {
	return s.tap(who, try, s.way(game, try)...)
}

// posts are the public messages with some text, as they now stand.
func (s server) posts(text string) []fake.Message {
	return slices.DeleteFunc(s.Channel.Public(), func(m fake.Message) bool { return !strings.Contains(m.Text(), text) })
}

// card waits as long as one may lag, and returns the only post with some text.
func (s server) card(text string) fake.Message {
	s.t.Helper()
	time.Sleep(15 * time.Second)
	posts := s.posts(text)
	if len(posts) != 1 {
		s.t.Fatalf("the posts with %q are %v", text, posts)
	}
	return posts[0]
}

func (s server) skipTo(moment time.Time) {
	s.Stop()
	s.Discord.Heal()
	time.Sleep(time.Until(moment))
	s.Start()
}

func (s server) keepsSecret(m fake.Message) {
	s.t.Helper()
	if strings.Contains(m.Text(), "From the start") || strings.Contains(m.Text(), "code:") {
		s.t.Errorf("this gives the way: %v", m)
	}
}

func TestAChallengeRanksByStarsThenAllMovesThenWhoWasFirst(t *testing.T) {
	simulate(t, func(s server) {
		s.Told(s.Host.Run("/challenge hours:2"), "is up")
		card := s.card("challenges everyone")
		for _, name := range []string{"Hinted", "Undid", "First", "Second", "Quit"} {
			who := s.Channel.Join(name)
			try := s.tap(who, card, "Play")
			way := s.way("hunt", try)
			switch name {
			case "Hinted":
				way = append([]string{"Hint"}, way...)
			case "Undid":
				way = append([]string{way[0], "Undo"}, way...)
			case "Quit":
				way = []string{"Give up", "Yes, give up"}
			}
			s.keepsSecret(s.tap(who, try, way...))
			s.Restart()
		}
		table := regexp.MustCompile(`(?s)1st. First.*2nd. Second.*3rd. Undid.*4th. Hinted · ⭐ ·.*Not solved by Quit`)
		card = s.card("challenges everyone")
		s.keepsSecret(card)
		if !table.MatchString(card.Text()) {
			s.t.Errorf("the card is %v", card)
		}

		late := s.tap(s.Player, card, "Play")
		s.skipTo(time.Now().Add(2 * time.Hour))
		s.win(s.Player, "hunt", late)
		closed := s.card("From the start")
		if !table.MatchString(closed.Text()) || strings.Contains(closed.Text(), "Player") {
			s.t.Errorf("the closed card is %v", closed)
		}
	})
}

func TestAChallengeForTwoPingsOnceAndClosesWhenBothHavePlayed(t *testing.T) {
	simulate(t, func(s server) {
		s.Discord.Fail(fake.Fault{Route: fake.RouteChannelMessages, Method: "POST", Skip: 1, Delay: time.Hour, AfterEffect: true})
		s.Host.Run("/challenge puzzle:glide opponent:@Player")
		time.Sleep(time.Second)
		s.ExpectErrors()
		s.skipTo(time.Now().Add(time.Hour))
		ping := s.card("challenges you")
		if len(ping.Pings) != 1 || ping.IsCard() || len(s.card("Closes").Pings) > 0 {
			s.t.Errorf("the ping is %v", ping)
		}
		s.Told(s.Channel.Join("Other").Press(ping, "Play"), "between two")
		s.win(s.Player, "glide", s.tap(s.Player, ping, "Play"))
		s.tap(s.Host, ping, "Play", "Give up", "Yes, give up")
		s.Says(s.card("From the start"), "1st` Player", "Not solved by Host")
	})
}

func TestTheLimitsHoldAndADeletedCardFreesItsPlace(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(s server) {
		for i := range 25 {
			s.Told(s.Channel.Join(fmt.Sprint("Member ", i/3)).Run("/challenge puzzle:relay"), "is up")
			time.Sleep(2 * time.Second)
		}
		s.Channel.DeleteMessage(s.posts("challenges")[0].ID)
		s.Told(s.Host.Run("/challenge"), "25 open challenges")
		time.Sleep(time.Minute)
		s.Told(s.Host.Run("/challenge"), "is up")

		elsewhere := s.Host.In(s.Discord.NewGuild("Others").NewChannel("general"))
		for range 3 {
			s.Told(elsewhere.Run("/challenge"), "is up")
		}
		s.Told(elsewhere.Run("/challenge"), "You have 3 open")
	})
}

func TestALostPermissionOrAForgottenPlayerEndsCleanly(t *testing.T) {
	simulate(t, func(s server) {
		s.Reply(s.Player.Run("/challenge"))
		s.win(s.Player, "hunt", s.tap(s.Player, s.card("challenges"), "Play"))
		s.Says(s.card("challenges"), "1st` Player")
		s.tap(s.Player, s.Reply(s.Player.Run("/forget-me")).Message, "Forget me")
		card := s.card("challenges")
		s.Says(card, "a forgotten player", "Nobody has solved")
		s.Told(s.Player.Press(card, "Play"), "before you asked me to forget")

		leaver := s.Channel.Join("Leaver")
		s.win(leaver, "hunt", s.tap(leaver, card, "Play"))
		s.Channel.Guild.Leave(leaver.User)
		s.Says(s.card("challenges"), "1st` Leaver")

		try := s.tap(s.Host, card, "Play")
		s.Channel.SetBotPermissions(0)
		s.win(s.Host, "hunt", try)
		time.Sleep(time.Minute)
		requests := len(s.Discord.Requests())
		s.skipTo(time.Now().Add(25 * time.Hour))
		time.Sleep(time.Minute)
		if slices.ContainsFunc(s.Discord.Requests()[requests:], func(r fake.Request) bool { return r.Route == fake.RouteChannelMessage }) {
			s.t.Error("the bot goes on editing a card that is out of reach")
		}
		s.Told(s.Host.Run("/challenge"), "can't post here")
	})
}

func (s server) submit(who fake.Actor, opening *fake.Interaction, text string) fake.Message {
	return s.Reply(who.Submit(s.Reply(opening).Form, text)).Message
}

func TestAnOwnBoardIsPostedOnlyOnceItsAuthorHasWonIt(t *testing.T) {
	const drawn = "+—+—+—+\n|h.      |\n+ +—+ +\n|  |e    |\n+—+. +—+\n|       a|\n+—+—+—+"
	simulate(t, func(s server) {
		broken := strings.Replace(drawn, " a", "a", 1)
		refusal := s.submit(s.Player, s.Player.Run("/challenge paste:True hours:1"), broken)
		s.Says(refusal, "Line 6", "9 characters")
		s.Restart()
		again := s.Player.Press(refusal, "Edit and try again")
		if kept := s.Reply(again).Form.Inputs()[0].Value; kept != broken {
			s.t.Errorf("the form has %q", kept)
		}
		s.Says(s.submit(s.Player, again, strings.Replace(drawn, "+. +", "+—+", 1)), "can't be won")

		proof := s.submit(s.Player, s.Player.Run("/challenge paste:True"), drawn)
		if !slices.ContainsFunc(proof.Buttons(), func(b fake.Component) bool { return b.Label == "Hint" && b.Disabled }) {
			s.t.Errorf("the author may ask for a hint: %v", proof)
		}
		given := s.tap(s.Player, proof, "Give up", "Yes, give up")
		s.keepsSecret(given)
		if fake.HasButton("Post")(given) {
			s.t.Error("a board that was given up can be posted")
		}
		time.Sleep(time.Second)
		won := s.win(s.Player, "hunt", s.submit(s.Player, s.Player.Press(given, "Edit"), drawn))
		s.Says(s.tap(s.Player, won, "Post"), "is up")
		s.Says(s.tap(s.Player, won, "Post"), "already")
		s.win(s.Host, "hunt", s.tap(s.Host, s.card("A hunt by Player"), "Play"))
		if card := s.card("A hunt by Player"); !strings.Contains(card.Text(), "1st` Host") || strings.Contains(card.Text(), "2nd") {
			s.t.Errorf("the card is %v", card)
		}
	})
}

func TestAnOpenBoardCannotBeBroughtInAnotherWay(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(s server) {
		s.Reply(s.Host.With(fake.ManageGuild).Run("/settings daily-without:hunt glide deduce splay"))
		s.Reply(s.Host.Run("/challenge puzzle:relay"))
		daily := boardIn(s.Reply(s.Player.Run("/daily")).Message)
		outsider := s.Host.In(s.Discord.NewGuild("Others").NewChannel("general"))
		relay, _ := commands.All().Kinds().Games().Find("relay")
		for _, text := range []string{boardIn(s.card("challenges")), daily} {
			s.Says(s.submit(outsider, outsider.Run("/challenge puzzle:relay paste:True"), text), "no peeking")
			pack := fake.File{Name: "pack.txt", Data: []byte("play relay\n" + text)}
			s.Told(outsider.Run("/night preview pack:pack.txt", pack), "Round 1", "no peeking")
		}

		// Relay has so few easy boards that one of the first codes deals today's.
		description, _ := relay.Read(daily, 1)
		for seed := uint64(0); ; seed++ {
			code := puzzles.NewCode("relay", int(puzzles.Easy), seed)
			if dealt, _ := relay.Deal(code); dealt == description {
				s.Told(s.Host.Run("/play code:"+code.String()), "no peeking")
				s.Told(s.Player.In(s.Discord.NewDM()).Run("/play code:"+code.String()), "no peeking")
				s.skipTo(time.Now().Add(14 * time.Hour))
				s.Says(s.Reply(s.Host.Run("/play code:"+code.String())).Message, "Your move")
				return
			}
		}
	})
}

func TestTheFirstShareIsTheDaysCardWhereThereIsNoMorningPost(t *testing.T) {
	simulate(t, func(s server) {
		s.Reply(s.Host.With(fake.ManageGuild).Run("/settings daily-without:hunt glide deduce splay"))
		share := func(who fake.Actor) fake.Message {
			return s.tap(who, s.win(who, "relay", s.Reply(who.Run("/daily")).Message), "Share")
		}
		s.Says(share(s.Channel.Join("**@everyone**")), "Today's card")
		s.Says(share(s.Player), "Today's card")
		card := s.card("Daily relay")
		s.Says(card, "` Player", "2nd", "streak: **1 day**")
		if strings.Contains(card.Text(), "```") || len(card.Pings) > 0 {
			s.t.Errorf("the card is %v", card)
		}

		s.Channel.DeleteMessage(card.ID)
		end := s.win(s.Host, "relay", s.Reply(s.Host.Run("/daily")).Message)
		time.Sleep(15 * time.Second)
		s.tap(s.Host, end, "Share")
		s.Says(s.card("Daily relay"), "Player", "Host")

		visitor := s.Player.In(s.Discord.NewGuildWithCommandsOnly("Visited").NewChannel("general"))
		end = s.tap(visitor, s.Reply(visitor.Run("/daily")).Message, "Give up", "Yes, give up")
		s.Says(s.tap(visitor, end, "Share"), "Nobody has solved it yet")
		s.Says(s.tap(visitor, end, "Share"), "already")
	})
}

// A month keeps its own count of what a server of 40 should be shown.
type month struct {
	server
	rng     *rand.Rand
	members []fake.Actor
	streak  int
	// ignored has each member who wants a reminder. The rest are by name.
	ignored   map[fake.ID]int
	stars     map[string]int
	yesterday []string
}

func TestThirtyDaysOfAServerOfForty(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(s server) {
		s.ExpectErrors()
		s.Reply(s.Host.With(fake.ManageGuild).Run("/settings daily-channel:#puzzles daily-without:hunt glide deduce splay"))
		m := month{server: s, rng: rand.New(rand.NewPCG(3, 3)), ignored: map[fake.ID]int{}, stars: map[string]int{}}
		for i := range 40 {
			m.members = append(m.members, s.Channel.Join(fmt.Sprintf("Member%02d", i)))
		}
		days := 30
		if testing.Short() {
			days = 3
		}
		for day := range days {
			morning := time.Date(2027, time.January, 5+day, 9, 0, 0, 0, time.UTC)
			m.play(m.wake(morning), day)
		}
		if cards := s.posts("☀️"); len(cards) != days {
			s.t.Errorf("%d days have %d cards", days, len(cards))
		}
	})
}

// wake checks the morning's posts. On some days the bot dies after Discord has taken one, before it hears so.
func (m *month) wake(morning time.Time) fake.Message {
	m.skipTo(morning.Add(-5 * time.Second))
	if m.rng.IntN(2) == 0 {
		m.Discord.Fail(fake.Fault{Route: fake.RouteChannelMessages, Method: "POST", Skip: m.rng.IntN(2), Delay: time.Hour, AfterEffect: true})
		time.Sleep(10 * time.Second)
		m.skipTo(morning.Add(time.Hour))
	}
	card := m.card(" · " + puzzles.DayOf(morning).In(words.English) + "\n")
	for _, name := range m.yesterday {
		m.Says(card, name)
	}
	if len(m.yesterday) > 0 {
		m.Says(card, "👑 "+m.yesterday[0])
	}
	if morning.Weekday() == time.Monday {
		most := slices.Max(slices.Collect(maps.Values(m.stars)))
		first := regexp.MustCompile(`Last week's stars\n. 1st. (\w+) · ..(\d+)`).FindStringSubmatch(card.Text())
		if first == nil || m.stars[first[1]] != most || first[2] != fmt.Sprint(most) {
			m.t.Errorf("the stars are %v, and the card %v", m.stars, card)
		}
		clear(m.stars)
	}

	var pinged, want []string
	for _, ping := range m.posts("🔔") {
		if ping.ID > card.ID {
			pinged = append(pinged, ping.Pings...)
		}
	}
	maps.DeleteFunc(m.ignored, func(_ fake.ID, ignored int) bool { return ignored == 5 })
	for user := range m.ignored {
		want = append(want, "<@"+user.String()+">")
		m.ignored[user]++
	}
	slices.Sort(want)
	slices.Sort(pinged)
	if !slices.Equal(pinged, want) {
		m.t.Errorf("%v pinged %v, want %v", morning, pinged, want)
	}
	return card
}

func (m *month) play(card fake.Message, day int) {
	var winners, losers []string
	for i, member := range m.members {
		if m.rng.IntN(25) == 0 {
			_, reminded := m.ignored[member.User.ID]
			m.tap(member, card, "Remind me")
			m.ignored[member.User.ID] = 0
			if reminded {
				delete(m.ignored, member.User.ID)
			}
		}
		// The later members seldom come, and every ninth day nobody wins.
		if m.rng.IntN(2+i/4) > 0 {
			continue
		}
		if _, reminded := m.ignored[member.User.ID]; reminded {
			m.ignored[member.User.ID] = 0
		}
		name, try := member.User.GlobalName, m.tap(member, card, "Play")
		if day%9 == 8 || m.rng.IntN(6) == 0 {
			m.keepsSecret(m.tap(member, try, "Give up", "Yes, give up"))
			losers = append(losers, name)
			continue
		}
		// Each is slower than the last, which fixes the ranking.
		time.Sleep(time.Duration(len(winners)) * time.Second)
		m.win(member, "relay", try)
		winners = append(winners, name)
		m.stars[name] += puzzles.MostStars
		if m.rng.IntN(15) == 0 {
			m.Restart()
		}
	}
	m.streak = (m.streak + 1) * min(len(winners), 1)
	time.Sleep(15 * time.Second)
	card, _ = m.Channel.Message(card.ID)
	_, today, _ := strings.Cut(card.Text(), "☀️")
	if listed := regexp.MustCompile(`Member\d+`).FindAllString(today, -1); !slices.Equal(listed, winners) {
		m.t.Errorf("day %d lists %v, want %v", day, listed, winners)
	}
	if m.streak > 0 && !strings.Contains(today, fmt.Sprintf("streak: **%d day", m.streak)) {
		m.t.Errorf("day %d should have a streak of %d: %s", day, m.streak, today)
	}
	m.yesterday = nil
	if len(winners) > 0 {
		m.yesterday = slices.Concat(winners, losers)
	}
}

// The local Discord refuses a card of over 4,000 characters.
func TestTheFullestMorningPostFits(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(s server) {
		s.Reply(s.Host.With(fake.ManageGuild).Run("/settings daily-channel:#puzzles daily-without:relay glide deduce splay"))
		var members []fake.Actor
		for i := range 45 {
			members = append(members, s.Channel.Join(fmt.Sprint(strings.Repeat("_*", 15), i)))
		}
		const sunday, monday = 10, 11
		for _, day := range []int{sunday, monday} {
			s.skipTo(time.Date(2027, time.January, day, 9, 0, 0, 0, time.UTC))
			for _, who := range members {
				s.win(who, "hunt", s.Reply(who.Run("/daily")).Message)
			}
		}
		s.Says(s.card("Last week's stars"), "45 of 45 solved it", "From the start", "Also solved by")
	})
}
