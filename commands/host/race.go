package host

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A race's routes. An open race's rematch names no duellists.
const (
	duelRoute    chat.Pattern = "duel:{night}:{reply}"
	rematchRoute chat.Pattern = "rematch:{game}:{level}:{challenger}:{opponent}"
	placingRoute chat.Pattern = "race-rank:{race}"
)

// The replies to a challenge.
const (
	replyAccept  = "accept"
	replyDecline = "decline"
)

func (h *Host) raceCommand() chat.Command {
	return chat.Command{
		Name:  "race",
		About: words.Say("Race the channel, or duel a friend"),
		Inputs: []chat.Input{
			chat.OneOf("puzzle", words.Say("Which game (%s)", h.Screens.games[0].Name), h.Screens.games.Names()...),
			chat.Level(words.Say("How hard (easy unless you say)")),
			chat.UserInput.Named("opponent", words.Say("Whom to duel, right now (anyone may join)")),
		},
		ServerOnly: true,
		Private:    true,
		Run:        h.race,
		Buttons: []chat.Destination{
			{Route: openRoute, Handle: h.openGame, Private: true},
			{Route: moveRoute, Handle: h.move},
			{Route: duelRoute, Handle: h.replyToDuel, Private: true},
			{Route: rematchRoute, Handle: h.rematch, Private: true},
			{Route: placingRoute, Handle: h.myPlacing, Private: true},
		},
	}
}

// A challenge is a race as it is asked for. With no opponent it is open to all.
type challenge struct {
	game     string
	level    puzzles.Level
	opponent ids.ID
}

func (c challenge) contest() night.Contest {
	if c.opponent != 0 {
		return night.Duel
	}
	return night.OpenRace
}

func (h *Host) race(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	opponent, err := play.Opponent(r)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.startRace(ctx, r, challenge{
		game:     cmp.Or(r.Options.Text("puzzle"), h.Screens.games[0].Name),
		level:    cmp.Or(puzzles.ParseLevel(r.Options.Text("level")), puzzles.Easy),
		opponent: opponent,
	})
}

// rematch starts a race like the last, on another board. Either duellist may ask the other.
func (h *Host) rematch(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	c := challenge{game: r.Route.Arg("game"), level: puzzles.ParseLevel(r.Route.Arg("level"))}
	switch one, other := ids.Parse(r.Route.Arg("challenger")), ids.Parse(r.Route.Arg("opponent")); {
	case one == 0:
	case r.User.ID == one:
		c.opponent = other
	case r.User.ID == other:
		c.opponent = one
	default:
		return chat.Reply{}, notYourDuel()
	}
	return h.startRace(ctx, r, c)
}

func (h *Host) startRace(ctx context.Context, r *chat.Request, c challenge) (chat.Reply, error) {
	if !r.Installed {
		return chat.Tell(r.User.Language.Say("A race needs a server that has added me as a member, "+
			"so that I can post it. Anyone with Manage Server can [invite me](<%s>).", h.Invite)), nil
	}
	game, err := play.Find(h.Screens.games, c.game)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := h.mayRace(ctx, r, c); err != nil {
		return chat.Reply{}, err
	}
	round, err := gate.Do(ctx, r.Gate, gate.Short, func() (night.Round, error) {
		return night.PlayedRound(game, c.level, puzzles.NewCode(game.Name, int(c.level), r.Seed))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	settings := night.Settings{Language: r.PublicLanguage, TextOnly: !r.CanAttach()}
	n := night.NewRace(r.ID, r.Guild, r.Channel, c.contest(), settings, round, time.Now())
	seats, news := []store.Entrant{entrant(n, r)},
		words.Say("The race is on, and you're in. Tap **Play** when the board appears.")
	if c.opponent != 0 {
		seats, news = append(seats, store.Entrant{Night: n.ID, User: c.opponent}),
			words.Say("The duel is offered. I'll ping you when it is accepted.")
	}
	switch err := h.Nights.Open(ctx, n, seats...); {
	case errors.Is(err, store.ErrChannelBusy):
		return chat.Reply{}, cmp.Or(h.raceUnderWay(ctx, r), nightUnderWay())
	case errors.Is(err, store.ErrServerFull):
		return chat.Reply{}, puzzles.Mistakef(
			"This server has %d races under way, which is the limit. Wait for one to end.",
			night.OpenRace.Rules().MostRunning)
	case err != nil:
		return chat.Reply{}, err
	}
	posting, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if err := h.Nights.AwaitLobby(posting, n.ID); errors.Is(err, chat.ErrShutOut) {
		return chat.Reply{}, cantPostRace()
	}
	return chat.Tell(news.In(r.User.Language)), nil
}

// mayRace refuses a channel that is taken, or that a scheduled night will need before the race could end.
func (h *Host) mayRace(ctx context.Context, r *chat.Request, c challenge) error {
	if err := r.MayPost(); err != nil {
		return err
	}
	if _, err := h.Nights.RunningIn(ctx, r.Channel); err == nil {
		return nightUnderWay()
	}
	schedules, err := h.Store.Schedules(ctx, r.Guild)
	for _, s := range schedules {
		if s.Channel == r.Channel && time.Until(s.Start) < c.contest().Longest(c.level) {
			return puzzles.Mistakef("A puzzle night starts here in a few minutes, before a race could end. " +
				"Stay for it, or race in another channel.")
		}
	}
	return cmp.Or(err, h.raceUnderWay(ctx, r))
}

// raceUnderWay is a mistake if the channel has a race, and else nil.
func (h *Host) raceUnderWay(ctx context.Context, r *chat.Request) error {
	if _, err := h.Nights.RaceIn(ctx, r.Channel); err == nil {
		return puzzles.Mistakef("A race is already under way in this channel. " +
			"It ends by itself within a few minutes: wait for that, or use another channel.")
	}
	return nil
}

func nightUnderWay() error {
	return puzzles.Mistakef("A puzzle night is running in this channel. Join in, or race in another channel.")
}

func cantPostRace() error {
	return puzzles.Mistakef("I can't post a race here. I need View Channel and Send Messages, " +
		"and a private thread must add me first.")
}
