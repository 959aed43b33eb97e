package main

import (
	"fmt"
	"strings"
	"time"
)

func browserShowsMarkdown(p page) {
	for text, want := range map[string]string{
		"**a *b*** __c__ ~~d~~":       "<strong>a <em>b</em></strong> <u>c</u> <s>d</s>",
		`\*\*a\*\* 2 * 3 * 4 a_b_c`:   "**a** 2 * 3 * 4 a_b_c",
		"`**a**` ``b`c``":             "<code>**a**</code> <code>b`c</code>",
		"a\n```\n# #\n- •\n```\nb":    "a\n<pre># #\n- •</pre>b",
		"## a\n-# b\n#c":              `<div class="heading level-2" role="heading">a</div><div class="subtext">b</div>#c`,
		"> a\n> b\n- c\n- d":          "<blockquote>a\nb\n</blockquote><ul><li>c</li><li>d</li></ul>",
		"3. a\n4. b":                  `<ol start="3"><li>a</li><li>b</li></ol>`,
		"<@1> [a](javascript:b())":    `<span class="mention">@unknown</span> [a](javascript:b())`,
		"**<img src=x onerror=a()>**": "<strong>&lt;img src=x onerror=a()&gt;</strong>",
	} {
		p.send(text)
		if got := evaluate[string](p, "%s.innerHTML", element(".content", "")); got != want {
			p.t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}

	p.send(fmt.Sprintf("||a|| <t:%d:R>", time.Now().Unix()+50))
	p.until("%s.textContent !== %q", element("time.live", ""), p.text("time.live"))
	p.click(".spoiler", "")
	p.until("getComputedStyle(%s).opacity === '1'", element(".spoiler > span", "a"))
}

func browserShowsMarkupAsText(p page) {
	const markup = "<img src=x class=injected>"
	p.click("#box", "")
	p.attach(markup+".txt", "text")
	p.send(markup)
	p.waitFor(lastMessage+" .file", markup)
	p.send("/splay pile:" + markup)
	p.waitFor(lastMessage+" .origin", markup)

	p.draw(fmt.Sprintf(`{author: {id: "1", global_name: %q}, content: "<@1>"}`, markup))
	p.waitFor(".welcome .byline", markup)
	p.waitFor(".welcome .mention", markup)
	if evaluate[bool](p, `document.querySelector(".injected") !== null`) || !strings.Contains(p.text("#messages"), markup) {
		p.t.Error("markup did not stay text")
	}
}

func browserShowsALinkedPictureAsItsAddress(p page) {
	p.draw(`{components: [{type: 12, items: [{media: {url: "javascript:a()"}}]}]}`)
	p.waitFor(".elsewhere", "javascript:a()")
	p.until(`!%s.href`, element(".elsewhere a", ""))
}

// draw shows a message that no user of the playground could bring about.
func (p page) draw(fields string) {
	p.t.Helper()
	evaluate[bool](p, `Boolean(Promise.all([import("./message.js"), import("./markdown.js")]).then(([{drawMessage}, {markdown}]) => {
		const message = {author: {username: "a"}, content: "", timestamp: 0, attachments: [], components: [], ...%s};
		document.querySelector(".welcome").append(drawMessage(message, markdown({1: message.author.global_name})));
	}))`, fields)
}
