package playground

import "puzzlebot/words"

// pageText is the page's own words. Each is named in the page or its scripts.
type pageText struct {
	Title       string `json:"title"`
	Running     string `json:"running"`
	Starting    string `json:"starting"`
	Stopped     string `json:"stopped"`
	YouAre      string `json:"youAre"`
	Language    string `json:"language"`
	Rehearse    string `json:"rehearse"`
	Crowd       string `json:"crowd"`
	CrowdAbout  string `json:"crowdAbout"`
	About       string `json:"about"`
	Welcome     string `json:"welcome"`
	Pick        string `json:"pick"`
	Placeholder string `json:"placeholder"`
	Messages    string `json:"messages"`
	Newer       string `json:"newer"`
	Message     string `json:"message"`
	Examples    string `json:"examples"`
	Suggestions string `json:"suggestions"`
	Attach      string `json:"attach"`
	Remove      string `json:"remove"`
	Send        string `json:"send"`
	More        string `json:"more"`
	Apps        string `json:"apps"`
	Delete      string `json:"delete"`
	OnlyYou     string `json:"onlyYou"`
	Dismiss     string `json:"dismiss"`
	Thinking    string `json:"thinking"`
	Elsewhere   string `json:"elsewhere"`
	Cancel      string `json:"cancel"`
	Submit      string `json:"submit"`
}

func (u *user) pageText() pageText {
	l := u.lang
	return pageText{
		Title: l.Say("Puzzlebot playground"), Running: l.Say("Playground"), Starting: l.Say("Starting…"),
		Stopped: l.Say("The playground does not answer. Is it still running?"),
		YouAre:  l.Say("You are"), Language: l.Say("Language"),
		Rehearse: l.Say("Company"), Crowd: l.Say("Simulated players"),
		CrowdAbout: l.Say("They join your nights and races, some playing well and some badly."),
		About:      l.Say("This is the real bot, talking to a stand-in for Discord. Nothing leaves this computer."),
		Welcome:    l.Say("Welcome to the playground"), Pick: l.Say("Pick something to try, or type / below."),
		Placeholder: l.Say("Type / for commands, as %s", u.User.GlobalName),
		Messages:    l.Say("Messages"), Newer: l.Say("New messages ↓"), Message: l.Say("Message"),
		Examples: l.Say("Examples"), Suggestions: l.Say("Suggestions"),
		Attach: l.Say("Attach a file"), Remove: l.Say("Remove this file"), Send: l.Say("Send"),
		More: l.Say("More about this message"), Apps: l.Say("Apps"), Delete: l.Say("Delete message"),
		OnlyYou: l.Say("Only you can see this"), Dismiss: l.Say("Dismiss message"), Thinking: l.Say("Thinking…"),
		Elsewhere: l.Say("Discord shows the picture at this address:"),
		Cancel:    l.Say("Cancel"), Submit: l.Say("Submit"),
	}
}

// An example is a command that the welcome offers.
type example struct {
	Line  string `json:"line"`
	Icon  string `json:"icon"`
	About string `json:"about"`
	// Crowd switches the simulated players on first.
	Crowd bool `json:"crowd"`
}

func examples(l words.Language) []example {
	return []example{
		{Line: "/maze ghost-race:True", Icon: "🦇", Crowd: true,
			About: l.Say("Pick the runner who will get there first")},
		{Line: "/play puzzle:hunt", Icon: "👹", About: l.Say("Outwit a hunter who is twice as fast")},
		{Line: "/race puzzle:glide", Icon: "🏁", About: l.Say("Race the simulated players"), Crowd: true},
		{Line: "/daily", Icon: "📅", About: l.Say("Try today's puzzle")},
		{Line: "/night start", Icon: "🌙", About: l.Say("Host a puzzle night"), Crowd: true},
		{Line: "/maze", Icon: "👻", About: l.Say("Watch Adve walk a maze, or attach a picture of one")},
		{Line: "/play", Icon: "🎮", About: l.Say("Pick one of seven games")},
		{Line: "/help", Icon: "💡", About: l.Say("See everything else")},
	}
}
