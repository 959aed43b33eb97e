package main

import (
	"bufio"
	"context"
	"io"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"puzzlebot/commands"
	"puzzlebot/puzzles/puzzletest"
)

// servePlayground runs the program as a newcomer would, and returns the address that it prints.
func servePlayground(t *testing.T) string {
	printed, stdout := io.Pipe()
	p := program{
		puzzles: commands.All(), environ: []string{"HTTP_ADDR=127.0.0.1:0", "LOG_LEVEL=warn"},
		envFile: filepath.Join(t.TempDir(), ".env"), stdout: stdout, stderr: t.Output(),
	}
	ctx, stop := context.WithCancel(context.Background())
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- p.main(ctx, []string{"playground"})
	}()
	t.Cleanup(func() {
		stop()
		printed.Close()
		if code := <-status; code != 0 {
			t.Errorf("the playground ended with status %d", code)
		}
	})
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+`)
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		if url := address.FindString(lines.Text()); url != "" {
			return url
		}
	}
	t.Fatal("the playground printed no address")
	return ""
}

func TestInABrowser(t *testing.T) {
	const desktop, phone = 1280, 390
	browser := startChromium(t)
	// Unlike this package's other tests, a tab keeps a core busy.
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	tests := []struct {
		name  string
		width int64
		use   func(page)
	}{
		{"typed commands", desktop, browserTypesCommands},
		{"a walk and Skip", phone, browserSkipsAWalk},
		{"mazes of one's own", desktop, browserWalksOwnMazes},
		{"private replies", phone, browserKeepsRepliesPrivate},
		{"games", phone, browserWinsEachGame},
		{"simulated players", phone, browserRehearsesANight},
		{"a typed quiz", phone, browserMarksAQuiz},
		{"scrolling", phone, browserShowsWhatIsNew},
		{"a change of user", phone, browserLeavesNothingToTheNextUser},
		{"Thai", phone, browserSwitchesLanguage},
		{"the focus", desktop, browserKeepsTheFocus},
		{"many tabs", desktop, browserServesManyTabs},
		{"a linked picture", phone, browserShowsALinkedPictureAsItsAddress},
		{"menus and forms", phone, browserChangesAScheduledNight},
		{"an example with a file", phone, browserGivesAnExampleItsFile},
		{"buttons that stay", phone, browserKeepsButtonsUnderTheFinger},
		{"double taps", phone, browserTakesADoubleTapForOne},
		{"one screen", phone, browserFitsEachGameOnOneScreen},
		{"markdown", desktop, browserShowsMarkdown},
		{"markup", desktop, browserShowsMarkupAsText},
	}
	for _, test := range tests[:puzzletest.Sample(len(tests))] {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			cores <- struct{}{}
			t.Cleanup(func() { <-cores })
			test.use(openPage(t, browser, servePlayground(t), test.width))
		})
	}
}

func browserTypesCommands(p page) {
	p.click("#box", "")
	p.keys("/splay pile:> 03#0 #331 355# 144#" + kb.Enter)
	p.waitFor(lastMessage+" code", "2 1 0 3 1 1")
	p.waitForPicture()

	p.keys("/manc")
	p.suggested("/mancala", kb.Enter)
	p.suggested("beads:", kb.Tab)
	p.keys("4" + kb.Enter)
	p.waitFor(lastMessage, "[0, 1, 3]")
	p.waitForPicture()

	p.keys("/splay pile:Arch")
	p.suggested("Archery", kb.ArrowDown+kb.Enter)
	p.keys("dir")
	p.suggested("direction:", kb.Tab)
	p.keys("asl")
	p.suggested("slant", kb.Enter)
	p.keys(kb.Enter)
	p.waitFor(lastMessage+" .origin", "/splay pile:Archery direction:")
	p.waitForPicture()
}

// atTheEnd is true of a scroller that shows its newest message, and nothing too wide.
const atTheEnd = `((s) => s.scrollWidth === s.clientWidth && s.scrollTop + s.clientHeight >= s.scrollHeight - 1)(%s)`

func browserSkipsAWalk(p page) {
	p.click("#cards button", "walk a maze")
	p.waitFor(lastMessage, "👻")
	p.press("Skip")
	p.waitFor(lastMessage+" [data-press]", "Ghost race")
	p.waitForPicture()

	p.send("/maze look:text size:21")
	p.waitFor(lastMessage+" pre", "•")
	// The block must be edited in place: one made anew would flicker.
	block, scroller := element("pre", ""), element("#scroller", "")
	evaluate[bool](p, "%s.seen = true", block)
	p.until("%s.seen && %[1]s.textContent !== %q", block, p.text("pre"))
	// A reader who scrolls up is left there.
	evaluate[int](p, "%s.scrollTop = 0", scroller)
	p.until("%s.textContent !== %q && %s.scrollTop === 0", block, p.text("pre"), scroller)
	evaluate[int](p, "%s.scrollTop = 1e6", scroller)

	p.press("Skip")
	p.waitFor(lastMessage+" [data-press]", "Another")
	p.waitForPicture()
	p.until(inView, element(lastMessage+" .picture", ""))
}

func browserWalksOwnMazes(p page) {
	p.click("#box", "")
	p.keys("/maze paste:true" + kb.Enter)
	p.waitFor("dialog[open] textarea", "")
	p.paste("### #\n#   #\n# ###")
	p.click("dialog button", "Submit")
	p.waitFor(lastMessage, "4 steps")
	p.waitFor(lastMessage+" pre", "•")

	p.click("#box", "")
	p.keys("/maze file:")
	p.attach("my maze.txt", "#### #\r\n#    #\r\n# ####\r\n")
	p.keys(kb.Enter)
	p.waitFor(lastMessage, "5 steps")

	p.attach("attached.txt", "###### #\n#      #\n# ######\n")
	p.send("/maze")
	p.waitFor(lastMessage, "7 steps")

	p.send("Try this:\n```\n##### #\n#     #\n# #####\n```")
	p.click(lastMessage+" .more", "")
	p.click("#menu button", "Walk this maze")
	p.waitFor(lastMessage, "6 steps")
}

func browserKeepsRepliesPrivate(p page) {
	p.send("to everyone")
	p.send("/splay pile:nonsense")
	p.waitFor(".private", "Only you can see this")
	p.click("#seats label", "Player 1")
	p.waitFor(lastMessage, "to everyone")
	p.click("#seats label", "Host")
	p.click(".private button", "Dismiss")
	p.waitFor(lastMessage, "to everyone")

	p.click("#box", "")
	p.keys("/mancala beads:0" + kb.Enter)
	p.waitFor("#error", "whole number")
	p.until(`%s.value === "/mancala beads:0"`, element("#box", ""))
}

func browserWinsEachGame(p page) {
	const hinted = lastMessage + " .style-3"
	for _, game := range commands.All().Kinds().Games().Names() {
		p.send("/play level:easy puzzle:" + game)
		p.waitFor(lastMessage, "0 hints")
		for !strings.Contains(p.text(lastMessage), "Solved!") {
			p.press("Hint")
			p.click(hinted, "")
			p.until("!%s", element(hinted, ""))
		}
	}
}

func browserRehearsesANight(p page) {
	p.click("#crowd", "")
	p.send("/night start minutes:10 puzzle:maze practice:false")
	p.until(`/[1-9] joined/.test(%s.textContent)`, element("#messages", ""))
	p.send("/night next")
	p.until(`/[1-9] answered/.test(%s.textContent)`, element("#messages", ""))
	// The question shrinks as its reveal arrives, which must not pass for scrolling up.
	p.send("/night end")
	p.waitFor("#messages", "The host has ended the night")
	p.waitFor("#messages", "Closed")
	p.until(atTheEnd, element("#scroller", ""))
}

func browserMarksAQuiz(p page) {
	p.attach("quiz.txt", "question Whose capital is Dublin?\nanswer the Republic of Ireland | Ireland\nquestion Again?\nanswer Ireland\n")
	p.send("/night start")
	p.waitFor("main", "I'm in")
	time.Sleep(thumb)
	p.send("/night next")
	for seat, typed := range map[string]string{"Player 1": "Irland", "Player 2": "Iceland", "Player 3": "ireland!"} {
		p.click("#seats label", seat)
		p.waitFor(lastMessage, "Dublin")
		p.press("Answer")
		p.waitFor("dialog[open] input", "")
		p.keys(typed + kb.Enter)
		p.waitFor(lastMessage, "Got it")
	}
	p.click("#seats label", "Host")
	p.send("/night next")
	// The reply to a host's command may come before the post that it causes, or after.
	p.waitFor("main", "2 near answers wait")
	p.press("Mark")
	p.waitFor(lastMessage, "The listed answer")
	p.pressBeside("🤔 Irland")
	p.waitFor(lastMessage, "✅ Irland")

	p.send("/night end")
	p.waitFor("main", "1 near answer is still unmarked")
	p.press("Mark")
	p.waitFor(lastMessage, "The listed answer")
	time.Sleep(thumb)
	p.press("The rest are wrong")
	p.waitFor(lastMessage, "❌ Iceland")
	p.until(`!document.body.innerText.includes("still unmarked")`)
}
