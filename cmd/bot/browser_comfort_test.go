package main

import (
	"math"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"puzzlebot/commands"

	"github.com/chromedp/chromedp/kb"
)

// inView is true of an element whose top is on the screen.
const inView = `((box, s) => box?.top >= s.top - 1 && box.top < s.bottom)(%s?.getBoundingClientRect(), document.getElementById("scroller").getBoundingClientRect())`

// postAs sends a message as another seat, behind the page's back.
func (p page) postAs(seat int, text string) {
	evaluate[bool](p, `((body) => Boolean(body.set("text", %q) ?? fetch("seats/%d/send", {method: "POST", body})))(new FormData())`, text, seat)
}

func browserShowsWhatIsNew(p page) {
	p.send("/mancala beads:4")
	p.waitForPicture()
	p.send("tall" + strings.Repeat("\nline", 60))
	p.until(inView, element(lastMessage, "tall"))

	p.send("short")
	evaluate[int](p, "%s.scrollTop = 0", element("#scroller", ""))
	p.until(inView, element(".welcome", ""))
	p.click("#box", "")
	p.postAs(1, "from another")
	p.waitFor("#newer:not([hidden])", "New messages")
	p.press("Play")
	p.until(inView, element(lastMessage, "Give up"))
	p.waitFor("#newer[hidden]", "")
}

func browserLeavesNothingToTheNextUser(p page) {
	p.send("/splay pile:nonsense")
	p.paste("a draft")
	p.click("#seats label", "Player 1")
	p.click("#box", "")
	p.keys(kb.ArrowUp)
	p.until(`%s.value === "" && !%s`, element("#box", ""), element(".private", ""))
}

func browserSwitchesLanguage(p page) {
	evaluate[bool](p, `((select) => (select.value = "th", select.dispatchEvent(new Event("change"))))(%s)`, element("#language", ""))
	p.waitFor("h1", "ยินดีต้อนรับ")
	p.send("/play code:nonsense")
	p.waitFor(".private", "ไม่ใช่รหัสปริศนา")
	p.waitFor(".private", "มีเพียงคุณที่เห็น")
}

func browserKeepsTheFocus(p page) {
	p.send("/play puzzle:maze")
	p.click(lastMessage+" .more", "")
	p.waitFor("#menu h2", "Apps")
	p.keys(kb.Escape)
	p.waitFor(".more:focus", "")

	p.click(lastMessage+" .style-1:not([aria-disabled])", "")
	p.press("Undo")
	p.waitFor("[aria-disabled]:focus", "Undo")

	p.press("Give up")
	p.waitFor(":focus", "Keep playing")
	time.Sleep(thumb)
	p.press("Yes, give up")
	p.waitFor(":focus", "Another one")
	time.Sleep(thumb)
	p.keys(kb.Enter)
	p.waitFor(lastMessage+":focus-within", "0 moves")
	p.send("/stats")
	p.click(".dismiss", "")
	p.waitFor(lastMessage+":focus", "0 moves")
}

func browserServesManyTabs(p page) {
	evaluate[int](p, "(window.tabs = Array.from({length: 8}, () => new WebSocket(`ws://${location.host}/seats/1/events`))).length")
	p.until("tabs.every((tab) => tab.readyState === WebSocket.OPEN)")
	p.send("/mancala beads:4")
	p.waitFor(lastMessage, "[0, 1, 3]")
}

func browserGivesAnExampleItsFile(p page) {
	p.attach("mine.txt", "###### #\n#      #\n# ######\n")
	p.click("#cards button", "walk a maze")
	p.waitFor(lastMessage, "7 steps")
}

func browserKeepsButtonsUnderTheFinger(p page) {
	p.send("/play puzzle:hunt")
	p.waitForPicture()
	x, y := p.aim(element("[data-press]", "Hint"))
	top := element("[data-press]", "Hint") + ".getBoundingClientRect().top"
	before := evaluate[float64](p, "%s", top)
	p.postAs(1, "from another")
	p.postAs(2, "/mancala beads:4")
	p.waitFor("#messages", "from another")
	p.waitForPicture()
	p.do(chromedp.MouseClickXY(x, y))
	p.waitFor("#messages", "1 hint")
	if now := evaluate[float64](p, "%s", top); math.Abs(now-before) > 1 {
		p.t.Errorf("the buttons moved from %v to %v", before, now)
	}
}

func browserTakesADoubleTapForOne(p page) {
	tapTwice := func(target, between string) {
		x, y := p.aim(target)
		began := time.Now()
		p.do(chromedp.MouseClickXY(x, y))
		p.waitFor(lastMessage, between)
		// On a busy machine it would no longer be a double tap.
		if time.Since(began) < thumb/2 {
			p.do(chromedp.MouseClickXY(x, y))
		}
		time.Sleep(thumb)
	}
	evaluate[bool](p, `Boolean(addEventListener("click", (e) => (window.opened ||= Boolean(e.target.closest("a")))))`)
	p.send("/play")
	tapTwice(element(".section", "Maze")+".lastChild", "0 moves")
	p.waitFor(lastMessage, "0 moves · par")
	p.waitFor(lastMessage, "0 hints")

	p.send("/mancala beads:1")
	p.waitForPicture()
	p.press("Play")
	p.waitFor(lastMessage, "0 moves")
	time.Sleep(thumb)
	tapTwice(element("[data-press]", "Cup 1"), "Solved!")
	if evaluate[bool](p, "window.opened") {
		p.t.Error("the second tap opened the picture")
	}
}

func browserFitsEachGameOnOneScreen(p page) {
	for _, game := range commands.All().Kinds().Games().Names() {
		p.send("/play level:hard puzzle:" + game)
		p.waitForPicture()
		p.until(inView, element(lastMessage+" .card .heading", ""))
		p.until(atTheEnd, element("#scroller", ""))
	}
}

func browserChangesAScheduledNight(p page) {
	p.send("/help")
	p.choose("Glide")
	p.waitFor(lastMessage, "How to play glide")

	p.click("#box", "")
	p.keys("/night schedule when:in 30 minutes")
	p.waitFor("#items[aria-busy=false]", "minutes:")
	p.keys(kb.Enter)
	p.waitFor(lastMessage, "About 30 minutes")
	p.send("/night schedule")
	p.press("Change")
	p.choose("Every week from this night on")
	p.pick("dialog [type=file]", "quiz.txt", "question Why?\nanswer Because\n")
	p.click("dialog button", "Submit")
	p.waitFor(lastMessage, "The pack serves once")
}
