package playground

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/words"
)

const definitions = `[
	{"name":"maze","description":"Walk","options":[
		{"type":3,"name":"rows","description":"Rows","autocomplete":true},
		{"type":11,"name":"file","description":"File"},
		{"type":5,"name":"paste","description":"Paste"},
		{"type":4,"name":"size","description":"Size"},
		{"type":3,"name":"speed","description":"Speed","choices":[{"name":"Slow","value":"slow"},{"name":"Fast","value":"fast"}]}]},
	{"name":"mancala","description":"Sow","options":[
		{"type":4,"name":"beads","description":"Beads","min_value":1},{"type":3,"name":"board","description":"Board"}]},
	{"name":"race","description":"Race","options":[
		{"type":3,"name":"puzzle","description":"Game","choices":[{"name":"hunt","value":"hunt"}]},
		{"type":6,"name":"opponent","description":"Whom"}]},
	{"name":"night","description":"Night","default_member_permissions":"8589934592","options":[
		{"type":1,"name":"start","description":"Start","options":[{"type":8,"name":"role","description":"Role"}]},
		{"type":1,"name":"end","description":"End"}]}]`

// fixture is a playground on a simulated clock. Its bot suggests one value,
// and answers everything else in private.
type fixture struct {
	*Playground
	t      *testing.T
	client *http.Client

	mu      sync.Mutex
	presses []string
}

func simulate(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		d := fakediscord.InMemory(fakediscord.Options{})
		defer d.Close()
		f := &fixture{Playground: New(d), t: t, client: &http.Client{Transport: &http.Transport{DialContext: d.DialContext}}}
		defer f.Close()
		f.call("PUT", "/applications/"+d.Bot().ID.String()+"/commands", definitions)
		link, response, err := (&websocket.Dialer{NetDialContext: d.DialContext}).Dial("ws://discord.invalid/gateway?v=10", nil)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		_ = link.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":2,"d":{"token":%q,"intents":0}}`, d.Token()))
		go f.answer(link)
		synctest.Wait()
		test(t, f)
	})
}

func (f *fixture) call(method, path, payload string) {
	request, _ := http.NewRequest(method, f.discord.URL()+"/v10"+path, strings.NewReader(payload))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bot " + f.discord.Token()}}
	if response, err := f.client.Do(request); err == nil {
		response.Body.Close()
	}
}

func (f *fixture) answer(link *websocket.Conn) {
	for {
		var frame struct {
			D struct {
				ID, Token string
				Type      int
				Data      struct {
					CustomID string `json:"custom_id"`
				}
			}
		}
		if link.ReadJSON(&frame) != nil {
			return
		}
		reply := `{"type":4,"data":{"content":"a secret","flags":64}}`
		switch event := frame.D; event.Type {
		case 0:
			continue
		case 3:
			f.mu.Lock()
			f.presses = append(f.presses, event.Data.CustomID)
			f.mu.Unlock()
		case 4:
			reply = `{"type":8,"data":{"choices":[{"name":"A corridor","value":"# #"}]}}`
		}
		f.call("POST", "/interactions/"+frame.D.ID+"/"+frame.D.Token+"/callback", reply)
	}
}

func (f *fixture) host() *user { return f.seats[0].in(words.English) }

// firstFrame is what a seat's page gets when it connects.
func (f *fixture) firstFrame(path string) string {
	client, server := net.Pipe()
	defer client.Close()
	go func() {
		buffered := bufio.NewReadWriter(bufio.NewReader(server), bufio.NewWriter(server))
		if request, err := http.ReadRequest(buffered.Reader); err == nil {
			f.ServeHTTP(hijackable{httptest.NewRecorder(), server, buffered}, request)
		}
	}()
	dialer := websocket.Dialer{NetDial: func(_, _ string) (net.Conn, error) { return client, nil }}
	socket, response, err := dialer.Dial("ws://localhost/seats/"+path, nil)
	if err != nil {
		f.t.Fatal(err)
	}
	response.Body.Close()
	_, frame, _ := socket.ReadMessage()
	return string(frame)
}

type hijackable struct {
	http.ResponseWriter
	conn     net.Conn
	buffered *bufio.ReadWriter
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.conn, h.buffered, nil }

func (f *fixture) request(method, url string, header http.Header, body io.Reader) *httptest.ResponseRecorder {
	request, recorder := httptest.NewRequest(method, url, body), httptest.NewRecorder()
	request.Header = header
	f.ServeHTTP(recorder, request)
	return recorder
}

func (f *fixture) send(text string, files ...fakediscord.File) (result outcome) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("text", text)
	for _, file := range files {
		part, _ := form.CreateFormFile("file", file.Name)
		_, _ = part.Write(file.Data)
	}
	form.Close()
	answer := f.request("POST", "http://localhost/seats/0/send", http.Header{"Content-Type": {form.FormDataContentType()}}, &body)
	if err := json.Unmarshal(answer.Body.Bytes(), &result); err != nil {
		f.t.Fatal(err)
	}
	return result
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		for _, test := range []struct {
			host, origin string
			status       int
		}{
			{"127.0.0.1:8080", "", 200},
			{"[::1]:8080", "http://[::1]:8080", 200},
			{"localhost:9000", "http://localhost:9000", 200},
			{"other.invalid:8080", "", 403},
			{"localhost.other.invalid", "http://localhost.other.invalid", 403},
			{"localhost:8080", "http://other.invalid", 403},
			{"localhost:8080", "http://localhost:3000", 403},
			{"localhost:8080", "null", 403},
		} {
			header := http.Header{"Origin": {test.origin}}
			page := f.request("GET", "http://"+test.host+"/", header, nil)
			act := f.request("POST", "http://"+test.host+"/seats/0/crowd", header, strings.NewReader("false"))
			if page.Code != test.status || act.Code != test.status {
				t.Errorf("%+v: got %d and %d", test, page.Code, act.Code)
			}
		}
	})
}

func TestAnUploadNeverBecomesAPage(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		f.send("", fakediscord.File{Name: "page.html", Data: []byte("<h1>Hello</h1>")})
		got := f.request("GET", "http://localhost/files/"+f.channel.Messages()[0].Attachments[0].ID.String(), nil, nil)
		if got.Body.String() != "<h1>Hello</h1>" || got.Header().Get("Content-Type") != "application/octet-stream" ||
			got.Header().Get("Content-Disposition") != "attachment; filename=page.html" {
			t.Errorf("got %v %s", got.Header(), got.Body)
		}
	})
}

func TestEachSeatSeesItsOwnRepliesAndCommands(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		f.send("/maze")
		f.send("to\r\nall")
		host := f.firstFrame("0/events")
		player := f.firstFrame("1/events")
		for text, want := range map[string][2]bool{
			`to\nall`: {true, true}, "a secret": {true, false}, "/night start": {true, false}, "/daily": {false, false},
		} {
			if got := [2]bool{strings.Contains(host, text), strings.Contains(player, text)}; got != want {
				t.Errorf("the host and a player see %q: %v, want %v", text, got, want)
			}
		}
	})
}

func TestThePageSpeaksTheChosenLanguage(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		if frame := f.firstFrame("0/events?language=th"); !strings.Contains(frame, `"send":"ส่ง"`) {
			t.Errorf("got %s", frame)
		}
	})
}

func TestFilesAndBareValuesGoToTheirOptions(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		file, other := fakediscord.File{Name: "my.txt", Data: []byte("#")}, fakediscord.File{Name: "other.txt", Data: []byte("#")}
		for _, c := range []struct {
			typed, want string
			files       []fakediscord.File
		}{
			{"/maze", "/maze file:my.txt", []fakediscord.File{file}},
			{"/maze file: speed:fast", "/maze file:my.txt speed:fast", []fakediscord.File{file}},
			{"/maze file:my.txt", "/maze file:my.txt", []fakediscord.File{file}},
			{"/maze", "no option left for the file other.txt", []fakediscord.File{file, other}},
			{"/night end", "no option left for the file my.txt", []fakediscord.File{file}},
			{"/maze 21 Fast", "/maze size:21 speed:", nil},
			{"/maze 1 0 1", "/maze rows:1 0 1", nil},
			{"/mancala 0 1 3", "/mancala board:0 1 3", nil},
			{"/mancala 4", "/mancala beads:4", nil},
			{"/race @Player 2", "/race opponent:@Player 2", nil},
			{"/race @Player 2 hunt", "/race opponent:@Player 2 puzzle:hunt", nil},
			{"/race @Nobody", "No option of /race takes “@Nobody”", nil},
		} {
			got := f.send(c.typed, c.files...).Error
			if messages := f.channel.Messages(); got == "" {
				got = messages[len(messages)-1].Origin.Line
			}
			if !strings.Contains(got, c.want) {
				t.Errorf("%s: got %q, want %q", c.typed, got, c.want)
			}
		}
	})
}

func TestOnlyTheHostDeletesWhatIsNotTheirs(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		author, other := f.seats[1].in(words.English), f.seats[2].in(words.English)
		for deleter, may := range map[*user]bool{author: true, other: false, f.host(): true} {
			m := author.Post("mine")
			result := deleter.delete(target{Message: m.ID})
			if _, there := f.channel.Message(m.ID); there == may || (result.Error == "") != may {
				t.Errorf("%s: the message is there: %v, with %q", deleter.User.GlobalName, there, result.Error)
			}
		}
	})
}

func TestWhatCannotBeSentSaysWhy(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		f.discord.BlackHoleLinks()
		for want, got := range map[string]outcome{
			"one of: Slow, Fast": f.send("/maze speed:warp"),
			"ไม่มีคำสั่ง":        f.seats[0].in("th").run("/nothing", nil),
			"32 MiB":             f.send("", fakediscord.File{Name: "big.txt", Data: make([]byte, maxUpload)}),
			"did not respond":    f.send("/maze"),
			"no longer open":     f.host().submit(url.Values{"id": {"gone"}}, nil),
			"message is gone":    f.host().press(target{Message: 1}),
		} {
			if !strings.Contains(got.Error, want) {
				t.Errorf("got %q, want %q", got.Error, want)
			}
		}
	})
}

func TestSuggestions(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		// The lines on offer; a leading ! means that Enter takes the first.
		for typed, want := range map[string]string{
			"/":                     "!/maze |/mancala |/race |/night start |/night end ",
			"/night e":              "!/night end ",
			"/sta":                  "!/night start ",
			"/nothing":              "",
			"/maze":                 "/maze ",
			"/maze ":                "/maze rows:|/maze file:|/maze paste:|/maze size:|/maze speed:",
			"/maze sp":              "/maze speed:",
			"/maze speed:":          "!/maze speed:slow |/maze speed:fast ",
			"/maze speed:F":         "!/maze speed:fast ",
			"/maze rows:S F":        "/maze rows:# # |/maze rows:S file:",
			"/maze speed:fast":      "",
			"/maze speed:fast p":    "/maze speed:fast paste:",
			"/maze paste:t":         "!/maze paste:True ",
			"/maze file:":           "!/maze file:",
			"/maze #":               "/maze rows:# # ",
			"/maze speed:no rows:#": "/maze speed:no rows:# # ",
			"/night start role:puz": "!/night start role:@Puzzlers ",
		} {
			list := f.host().suggest(typed)
			var lines []string
			for _, item := range list.Items {
				lines = append(lines, item.Line)
			}
			got := strings.Join(lines, "|")
			if list.Unfinished {
				got = "!" + got
			}
			if got != want {
				t.Errorf("%q: got %q, want %q", typed, got, want)
			}
		}
	})
}

func TestSimulatedPlayersJoinAndAnswerOnceEach(t *testing.T) {
	simulate(t, func(t *testing.T, f *fixture) {
		invite := func(id string) {
			f.host().PostComponents("", fakediscord.Component{Type: 1, Components: []fakediscord.Component{
				{Type: 2, CustomID: id}, {Type: 2, CustomID: "answer:disabled", Disabled: true}, {Type: 2, CustomID: "rank:1"},
			}})
		}
		expect := func(id string, times int) {
			t.Helper()
			time.Sleep(11 * time.Second)
			f.mu.Lock()
			defer f.mu.Unlock()
			if got := strings.Join(f.presses, ""); got != strings.Repeat(id, times) {
				t.Errorf("pressed %q, want %s %d times", f.presses, id, times)
			}
			f.presses = nil
		}
		invite("answer:old")
		invite("join:1")
		f.switchCrowd(nil, true)
		expect("join:1", len(styles()))
		invite("answer:1")
		expect("answer:1", len(styles()))
		invite("answer:2")
		synctest.Wait()
		f.switchCrowd(nil, false)
		expect("answer:2", 0)
	})
}
