package host_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

func TestARaceIsScoredAndRatedAndEndsWithItsLastPlayer(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(4)
		board := e.race("", p...)
		win, code := e.solution(), e.night().Programme[0].Board.Code
		first, hinted, quitter, idle := e.open(p[0], board), e.open(p[1], board), e.open(p[2], board), e.open(p[3], board)
		// Undoing is free, so this is a win in par, in a second for each press.
		first.press(win[0], "Undo").press(win...)
		e.Says(first.copy, "Solved", "no stars for a race",
			fmt.Sprintf("**+%.0f points**", 700+300*float64(90-len(win)-2)/90))
		hinted.press("Hint").press(win...)
		e.Says(hinted.copy, fmt.Sprintf("**+%.0f points**", 700+300*float64(90-2*len(win)-3)/90-150))
		quitter.press(win[0]).giveUp()
		time.Sleep(4 * time.Second)
		e.Says(e.now(board), "3 finished")
		for _, m := range e.Channel.Messages() {
			if strings.Contains(m.Text(), code) || strings.Contains(m.Text(), "From the start") {
				e.t.Errorf("the solution is out before the end: %v", m)
			}
		}

		idle.giveUp()
		ended, result := time.Now(), e.await("Player 1 wins")
		e.between("the wait for the result", result.Timestamp.Sub(ended), -0.1, 0.5)
		// Among four equals a game is worth 16 ÷ 3. The last two draw, though one of them made no move.
		e.Says(result, "2 of 4 solved it", "rating 1,016 (+16)", "rating 1,005 (+5)", "From the start", code,
			"Player 3 · not solved · rating 989 (-11)", "Player 4 · not solved · rating 989 (-11)")
		if len(result.Attachments) != 1 || !strings.HasSuffix(result.Attachments[0].Filename, ".gif") {
			e.t.Errorf("no GIF in %v", result)
		}
		e.Says(e.now(board), "Closed")
		e.Told(p[3].Press(result, "Rematch"), "The race is on")
		if e.night().Programme[0].Board.Code == code {
			e.t.Error("the rematch has the same board")
		}
	})
}

func TestEveryGameCanBeRaced(t *testing.T) {
	puzzletest.Long(t)
	for _, game := range commands.All().Kinds().Games().Names() {
		t.Run(game, func(t *testing.T) {
			simulate(t, func(e *evening) {
				e.open(e.Player, e.race("puzzle:"+game, e.Player)).press(e.solution()...)
				if result := e.await("Player wins"); !fake.HasFile(result) {
					e.t.Errorf("no GIF in %v", result)
				}
			})
		})
	}
}

func TestARaceWaitsAWhileForThoseWhoJoined(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(3)
		board := e.race("", p...)
		e.open(p[0], board).giveUp()
		time.Sleep(15 * time.Second)
		e.open(p[1], board).giveUp()
		result := e.await("Nobody solved it")
		e.between("the race", result.Timestamp.Sub(board.Timestamp), 30, 31.5)
		e.Told(p[1].Press(result, "My rank"), "of 2", "rating 1,000 (+0)")
		e.Told(p[2].Press(result, "My rank"), "didn't play")
	})
}

func TestARaceEndsWhenItsTimeIsUp(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.race("", e.Player)
		win := e.solution()
		slow := e.open(e.Player, board).press(win[0])
		e.between("the race", e.await("Nobody solved it").Timestamp.Sub(board.Timestamp), 90, 90+longestClose)
		e.Says(slow.press(win[1]).copy, "has closed")
		if m := e.now(slow.copy); len(m.Buttons()) > 0 {
			e.t.Errorf("the copy still looks open: %v", m)
		}
	})
}

func TestADuelAndItsRematch(t *testing.T) {
	simulate(t, func(e *evening) {
		ada, bo := e.Channel.Join("Ada"), e.Channel.Join("Bo")
		pinged := func(m fake.Message, who fake.Actor) {
			if !slices.Equal(m.Pings, []string{"<@" + who.User.ID.String() + ">"}) {
				e.t.Errorf("%v pings %v", m, m.Pings)
			}
		}
		duel := func(challenger, opponent fake.Actor) {
			lobby := e.await("⏳ Expires")
			pinged(lobby, opponent)
			e.Told(e.Player.Press(lobby, "Accept"), "two other players")
			e.Told(challenger.Press(lobby, "Accept"), "Only your opponent")
			e.Told(opponent.Press(lobby, "Accept"), "The duel is on")
			board := e.await("⏳ Closes")
			pinged(board, challenger)
			e.Told(e.Player.Press(board, "Play"), "two other players")
			win := e.solution()
			e.open(challenger, board).press(win[0]).giveUp()
			e.open(opponent, board).press(win...)
		}
		e.Told(ada.Run("/race opponent:@Bo"), "The duel is offered")
		duel(ada, bo)
		result := e.await("Bo wins")
		e.Says(result, "rating 1,016 (+16)", "rating 984 (-16)")

		e.Told(e.Player.Press(result, "Rematch"), "two other players")
		e.Told(bo.Press(result, "Rematch"), "The duel is offered")
		duel(bo, ada)
		// Ada was expected to score 1 ÷ (1 + 10^(32 ÷ 400)) = 0.454, and so gains 32 × 0.546 = 17.5.
		e.Says(e.await("Ada wins"), "rating 1,001 (+17)", "rating 999 (-17)")
	})
}

func TestADuellistHasTheWholeClockAndIsRatedWithNoMove(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		board := e.duel(e.Host, e.Player)
		e.open(e.Host, board).giveUp()
		time.Sleep(time.Minute)
		e.open(e.Player, board).press(e.solution()...)
		e.Says(e.await("Player wins"), "rating 1,016 (+16)", "Host · not solved · rating 984 (-16)")

		board = e.duel(e.Host, e.Player)
		e.open(e.Host, board).press(e.solution()...)
		result := e.await("Host wins")
		e.between("the duel", result.Timestamp.Sub(board.Timestamp), 90, 90+longestClose)
		e.Says(result, "Player · not solved · rating 999 (-17)")
		if !fake.HasFile(result) {
			e.t.Errorf("no GIF in %v", result)
		}

		e.duel(e.Host, e.Player)
		e.Says(e.await("Nobody solved it"), "rating 1,001 (+0)", "rating 999 (+0)")
		e.Told(e.Player.Run("/stats"), "after 3 races")
	})
}

func TestTwoPeopleCountAgainstEachOtherThreeTimesInTheServersDay(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		// It is nine in the evening there.
		e.Reply(e.Host.With(fake.ManageGuild).Run("/settings zone:Asia/Tokyo"))
		hostWins := func(board fake.Message, losers ...fake.Actor) fake.Message {
			for _, loser := range losers {
				e.open(loser, board).giveUp()
			}
			e.open(e.Host, board).press(e.solution()...)
			time.Sleep(2 * time.Second)
			posts := e.Channel.Public()
			return posts[len(posts)-1]
		}
		hostWins(e.duel(e.Host, e.Player), e.Player)
		hostWins(e.race("", e.Host, e.Player), e.Player)
		e.Says(hostWins(e.duel(e.Player, e.Host), e.Player), "rating 1,044 (+13)")
		e.Restart()
		fourth := hostWins(e.duel(e.Host, e.Player), e.Player)
		e.Says(fourth, "Host wins", "Not rated. The same two people count against each other 3 times a day.")
		e.Told(e.Player.Press(fourth, "My rank"), "**2nd** of 2", "Not rated")
		e.Says(hostWins(e.race("", e.Host, e.Player), e.Player), "Not rated")
		e.Told(e.Host.Run("/stats"), "**1,044** after 3 races")

		third := e.Channel.Join("Third")
		e.Says(hostWins(e.race("", e.Host, e.Player, third), e.Player, third), "Partly rated", "rating 1,051 (+7)")
		e.Stop()
		time.Sleep(3 * time.Hour)
		e.Start()
		e.Says(hostWins(e.duel(e.Host, e.Player), e.Player), "(+")
	})
}

func TestEveryRacerCanSeeTheirPlaceForThirtyDays(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p := e.players(7)
		board := e.race("", p...)
		var racers []*racer
		for _, player := range p {
			racers = append(racers, e.open(player, board))
		}
		win := e.solution()
		for _, r := range racers[:6] {
			r.press(win...)
		}
		racers[6].giveUp()
		result := e.await("Player 1 wins")
		later := func(days time.Duration) {
			e.Stop()
			time.Sleep(days * 24 * time.Hour)
			e.Start()
			time.Sleep(time.Second)
		}
		e.Told(p[5].Press(result, "My rank"), "**6th** of 7", "rating 989 (-11)")
		later(30)
		e.Told(p[6].Press(result, "My rank"), "**7th** of 7, with **0 points**", "rating 984 (-16)")
		later(1)
		e.Told(p[6].Press(result, "My rank"), "over 30 days ago")
	})
}

func TestAPendingDuelGivesWayToANightAndABegunOneDoesNot(t *testing.T) {
	simulate(t, func(e *evening) {
		e.duel(e.Host, e.Player)
		e.run("/night start", "A race is already under way")
		e.await("Nobody solved it")
		e.run("/race opponent:@Player", "The duel is offered")
		lobby := e.await("⏳ Expires")
		e.run("/night start", "lobby is open")
		e.await("needs this channel")
		e.Told(e.Player.Unchecked().Press(lobby, "Accept"), "no longer open")
	})
}

func TestADeletedChallengeFreesItsChannel(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/race opponent:@Player", "The duel is offered")
		e.Channel.DeleteMessage(e.await("⏳ Expires").ID)
		time.Sleep(10 * time.Second)
		e.run("/race", "The race is on")
	})
}

func TestAServerRunsOnlySoManyRacesAtOnce(t *testing.T) {
	simulate(t, func(e *evening) {
		for range night.OpenRace.Rules().MostRunning {
			e.Told(e.Player.In(e.Channel.Guild.NewThread("race")).Run("/race"), "The race is on")
		}
		e.run("/race", "which is the limit")
		e.Told(e.Discord.NewGuild("Others").NewChannel("races").Join("Other").Run("/race"), "The race is on")
		e.run("/night start", "lobby is open")
	})
}

func TestADuelLapsesAndFreesItsChannel(t *testing.T) {
	simulate(t, func(e *evening) {
		e.run("/race opponent:@Player", "The duel is offered")
		lobby := e.await("⏳ Expires")
		lapsed := e.await("has lapsed")
		e.between("the wait", lapsed.At.Sub(lobby.Timestamp), 120, 121)
		e.Told(e.Player.Unchecked().Press(lobby, "Accept"), "no longer open")
		e.run("/night start", "lobby is open")
	})
}

func TestACopyIsItsPlayersAlone(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.race("", e.Player, e.Host)
		mine := e.open(e.Player, board).press(e.solution()[0])
		for _, label := range []string{"Hint", "Undo", "Give up"} {
			e.Told(e.Host.Unchecked().Press(mine.copy, label), "That button is for")
		}
		e.Says(e.open(e.Host, board).copy, "0 moves")
		reopened := e.open(e.Player, board)
		e.Says(reopened.copy, "1 move ", "0 hints")
		// The first message is now behind the second, and catches up without moving.
		reopened.press("Undo")
		e.Says(mine.press("Hint").copy, "had changed", "0 moves", "0 hints")
	})
}

func TestARaceLocksOnlyCodesAndItsSolver(t *testing.T) {
	simulate(t, func(e *evening) {
		e.race("puzzle:mancala", e.Player)
		code, elsewhere := e.night().Programme[0].Board.Code, e.Discord.NewDM()
		e.Told(e.Host.In(elsewhere).Run("/play code:"+strings.ToLower(code)), "no peeking")
		e.Told(e.Host.Run("/mancala"), "no peeking")
		e.Told(e.Player.In(elsewhere).Run("/mancala"), "no peeking")
		e.run("/play puzzle:mancala", "Your move")
		e.run("/daily", "Your move")
		e.await("Nobody made a move")
		e.run("/play code:"+code, "Your move")
	})
}

func TestARaceIsNoNight(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p := e.players(3)
		board := e.race("", p...)
		for _, command := range []string{"next", "pause", "resume", "extend", "end"} {
			e.run("/night "+command, "No night is running")
		}
		e.run("/night start", "A race is already under way")
		e.run("/race", "A race is already under way")
		win := e.solution()
		for _, player := range p {
			e.open(player, board).press(win...)
		}
		e.await("Player 1 wins")
		e.run("/night export", "No round has been played")
		e.run("/night void", "No round has been played")
		for _, show := range []string{"", "show:season"} {
			if m := e.run("/leaderboard " + show); strings.Contains(m.Text(), "Player 1") {
				e.t.Errorf("a race is in %v", m)
			}
		}
		e.run("/night start", "lobby is open")
		e.run("/race", "A puzzle night is running")
	})
}

func TestAScheduledNightHasRightOfWay(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.race("level:hard", e.Player, e.Host)
		for _, player := range []fake.Actor{e.Player, e.Host} {
			e.open(player, board).press(e.solution()[0])
		}
		due := time.Now().Truncate(time.Minute).Add(2 * time.Minute)
		e.run("/night schedule when:" + due.UTC().Format("15:04"))
		if result := e.await("needs this channel"); strings.Contains(result.Text(), "rating") {
			e.t.Errorf("a race that was cut short is rated: %v", result)
		}
		e.between("the night's delay", e.await("⏳ Starts").Timestamp.Sub(due), 0, 7)

		other := e.Host.In(e.Channel.Guild.NewChannel("other"))
		e.Reply(other.Run("/night schedule when:" + due.Add(3*time.Minute).UTC().Format("15:04")))
		e.Told(other.Run("/race level:hard"), "starts here in a few minutes")
	})
}

func TestAForgottenRacerLosesTheirRatingAndSitsOut(t *testing.T) {
	simulate(t, func(e *evening) {
		board := e.race("", e.Player, e.Host)
		win := e.solution()
		gone, stays := e.open(e.Player, board).press(win[0]), e.open(e.Host, board)
		e.Reply(e.Player.Press(e.Reply(e.Player.Run("/forget-me")).Message, "Forget me"))
		e.Told(gone.Press(gone.copy, win[1]), "forget you")
		e.Told(e.Player.Press(board, "Play"), "forget you")
		stays.press(win...)
		e.Says(e.await("Host wins"), "a forgotten player", "rating 1,016")
		db := e.stored()
		defer db.Close()
		ratings, err := db.Ratings(e.t.Context(), ids.ID(e.Channel.Guild.ID))
		e.must(err)
		if len(ratings) != 1 || ratings[0].Name != "Host" || ratings[0].Score != 1016 {
			e.t.Errorf("the ratings are %v", ratings)
		}
	})
}

func TestARaceNamesTenOfItsPlayersAndNoMoreOftenThanItCounts(t *testing.T) {
	simulate(t, func(e *evening) {
		p := e.players(12)
		board := e.race("", p...)
		lobby := e.Channel.Versions(e.await("Started").ID)
		e.Says(lobby[len(lobby)-2], "👥 Player 1, Player 2,", "Player 10 and 2 more")
		var racers []*racer
		for _, player := range p {
			racers = append(racers, e.open(player, board))
		}
		win := e.solution()
		racers[0].giveUp()
		racers[11].press(win...)
		won := time.Since(board.Timestamp).Round(time.Second)
		racers[1].press(win[0], win[1])
		before := e.now(board).Edits
		for range 15 {
			racers[2].press(win[0], "Undo")
		}
		now := e.now(board)
		text := strings.ReplaceAll(now.Text(), "\u00a0", " ")
		want := fmt.Sprintf("**Player 12** 🏁 0:%02.0f · **Player 2** 2 moves · **Player 3**", won.Seconds())
		if !strings.Contains(text, want) || strings.Count(text, "Player") != 10 || strings.ContainsAny(text, "←↑↓→") {
			e.t.Errorf("want %q and nine more names in %s", want, text)
		}
		if edits := now.Edits - before; edits > 4 {
			e.t.Errorf("half a minute of moves made %d edits", edits)
		}
	})
}

func TestTheLastRevealKeepsTheWinnerForThePodium(t *testing.T) {
	simulate(t, func(e *evening) {
		_, first := e.typeAnswers("question Dublin?\nanswer Ireland\nquestion Again?\nanswer Ireland", "Ireland", "Eire")
		e.Says(first, "1,000")
		if last := e.await("Round 2: the answer"); strings.Contains(last.Text(), "1,000") {
			e.t.Errorf("the last reveal is %v", last)
		}
		e.await("Player 1 wins")
	})
}
