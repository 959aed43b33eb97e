package main

import (
	"fmt"
	"slices"

	"puzzlebot/commands"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
)

func gameScripts() (scripts []script) {
	for _, game := range commands.All().Kinds().Games().Names() {
		for _, level := range []puzzles.Level{puzzles.Easy, puzzles.Hard} {
			scripts = append(scripts, script{
				{name: "/play", act: typed("/play code:%s", puzzles.NewCode(game, int(level), 1)), want: "0 hints"},
				{name: "Hint", act: press("Hint"), want: "1 hint"},
				{name: "A move", act: pressHinted, want: "1 hint"},
				{name: "Give up", act: press("Give up"), want: "Give up?"},
				{name: "Yes, give up", act: pressLater("Yes, give up"), want: "You gave up", file: true},
				{name: "Another one", act: pressLater("Another one"), want: "0 hints"},
			}.about(fmt.Sprint(level, " ", game)))
		}
		scripts = append(scripts, script{{name: "/help", act: typed("/help puzzle:%s", game), want: "## " + puzzles.Title(game), private: true, file: true}}.about(game))
	}
	return scripts
}

func pressHinted(a fakediscord.Actor, m view) *fakediscord.Interaction {
	hinted := slices.IndexFunc(m.Buttons(), func(b fakediscord.Component) bool { return b.Style == fakediscord.StyleSuccess })
	return a.Press(m.Message, m.Buttons()[max(hinted, 0)].CustomID)
}

// The tables in otherScripts are those of a server that has held no night.
func otherScripts() []script {
	scripts := []script{{
		{name: "/help", act: typed("/help"), want: "/night", private: true},
		{name: "/settings", act: typed("/settings zone:Bangkok"), want: "Asia/Bangkok", private: true},
		{name: "/daily", act: typed("/daily"), want: "**Daily ", private: true},
		{name: "Give up, daily", act: press("Give up"), want: "Give up?", private: true},
		{name: "Yes, give up, daily", act: pressLater("Yes, give up"), want: "You gave up", private: true, file: true},
		{name: "Share", act: pressLater("Share"), want: "did not solve"},
		{name: "/stats", act: typed("/stats"), want: "Your results", private: true},
		{name: "/leaderboard, daily", act: typed("/leaderboard show:daily"), want: "The daily puzzle of"},
		{name: "/leaderboard, empty", act: typed("/leaderboard"), want: "No night"},
	}}
	for _, minutes := range []int{5, 18, 180} {
		preview := step{name: "/night preview", act: typed("/night preview minutes:%d", minutes), want: "A sample night", private: true, file: minutes == 180}
		scripts = append(scripts, script{preview}.about(count(minutes, "minute")))
	}
	for _, n := range []int{1, 10, 100} {
		preview := step{name: "/night preview", act: slash("night preview", upload("pack", mazePack(n))), want: count(n, "round"), private: true}
		scripts = append(scripts, script{preview}.about(fmt.Sprint("a pack of ", n)))
	}
	return scripts
}

func mazePack(mazes int) (pack []byte) {
	for i := range mazes {
		pack = fmt.Appendf(pack, "maze\n%s\n", corridor(5 + i%20)[0])
	}
	return pack
}
