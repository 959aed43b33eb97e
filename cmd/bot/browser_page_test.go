package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const lastMessage = "#messages > :last-child"

// startChromium returns a context from which tabs can be opened.
func startChromium(t *testing.T) context.Context {
	var path string
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if found, err := exec.LookPath(name); err == nil {
			path = found
		}
	}
	if path == "" {
		t.Skip("no chromium on PATH")
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)...)
	t.Cleanup(stop)
	browser, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// page is a tab, used as a person would: by keys and clicks.
type page struct {
	t   *testing.T
	ctx context.Context
}

// openPage fails the test if the page throws or breaks its own security policy.
func openPage(t *testing.T, browser context.Context, url string, width int64) page {
	// A tab behind another is not drawn, so each has a window.
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewWindow(true))
	if err := chromedp.Do(tab); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(tab, 2*time.Minute)
	console, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page reports: %s", message)
			}
		}
	}()
	t.Cleanup(func() { cancel(); <-read; closeTab() })
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(width, 720), chromedp.Navigate(url))
	p.waitFor(".online [data-example]", "")
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func evaluate[T any](p page, format string, args ...any) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// until waits for a JavaScript expression to be true.
func (p page) until(format string, args ...any) {
	p.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !evaluate[bool](p, "Boolean("+format+")", args...); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("never true: %s\nThe page ends with:\n%s", fmt.Sprintf(format, args...),
				evaluate[string](p, "document.body.innerText.slice(-1500)"))
		}
	}
}

// element is JavaScript for the last element that matches a selector and holds a text.
func element(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].findLast((e) => e.textContent.includes(%q))", selector, text)
}

func (p page) waitFor(selector, text string) {
	p.t.Helper()
	p.until("%s", element(selector, text))
}

func (p page) text(selector string) string {
	p.t.Helper()
	return evaluate[string](p, "%s?.textContent ?? ''", element(selector, ""))
}

func (p page) waitForPicture() {
	p.t.Helper()
	p.until("((img) => img?.naturalWidth && img.alt)(%s)", element(lastMessage+" .picture img", ""))
}

func (p page) click(selector, text string) {
	p.t.Helper()
	p.waitFor(selector, text)
	p.do(chromedp.MouseClickXY(p.aim(element(selector, text))))
}

// aim returns the middle of an element, once it is on the screen and has come to rest.
func (p page) aim(element string) (x, y float64) {
	p.t.Helper()
	var at, before [2]float64
	for at == [2]float64{} || at != before {
		time.Sleep(20 * time.Millisecond)
		before, at = at, evaluate[[2]float64](p, `((e) => {
			e.scrollIntoView({block: "nearest"});
			const box = e.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		})(%s)`, element)
	}
	return at[0], at[1]
}

func (p page) press(label string) {
	p.t.Helper()
	p.click("[data-press]:not([aria-disabled])", label)
}

// thumb is a wait before pressing a button that has just appeared, which would else be half of a double tap.
const thumb = 700 * time.Millisecond

// pressBeside presses the button of the row that holds a text.
func (p page) pressBeside(text string) {
	p.t.Helper()
	p.waitFor(".section", text)
	time.Sleep(thumb)
	p.do(chromedp.MouseClickXY(p.aim(element(".section", text) + ".lastChild")))
}

// choose picks a menu's choice by its label.
func (p page) choose(label string) {
	p.t.Helper()
	p.waitFor("option", label)
	evaluate[bool](p, `((o) => (o.selected = true, o.parentNode.dispatchEvent(new Event("change", {bubbles: true}))))(%s)`,
		element("option", label))
}

// keys puts each character in its key-down event, as a keyboard does.
// chromedp.KeyEvent would type it even where the page prevents that.
func (p page) keys(text string) {
	p.t.Helper()
	for _, key := range text {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		for _, event := range []input.DispatchKeyEventParams{down, up} {
			if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, event); err != nil {
				p.t.Fatal(err)
			}
		}
	}
}

func (p page) paste(text string) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text}); err != nil {
		p.t.Fatal(err)
	}
}

// send pastes a command or a message into the box, presses Enter, and waits
// for a new message.
func (p page) send(text string) {
	p.t.Helper()
	const newest = `(document.querySelector("` + lastMessage + `")?.dataset.id ?? "")`
	before := evaluate[string](p, newest)
	p.click("#box", "")
	p.paste(text)
	p.keys(kb.Enter)
	p.until(newest+" !== %q", before)
}

// attach hands a file to the picker.
func (p page) attach(name, content string) {
	p.t.Helper()
	p.pick("#picker", name, content)
	p.waitFor("#files", name)
}

func (p page) pick(selector, name, content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// suggested waits for a suggestion to head the list, and then presses keys.
func (p page) suggested(label, keys string) {
	p.t.Helper()
	p.waitFor("#items[aria-busy=false] > :first-child b", label)
	p.keys(keys)
}
