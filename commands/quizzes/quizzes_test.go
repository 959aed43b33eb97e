package quizzes_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

type desk struct {
	*bottest.Rig
	t *testing.T
}

func simulate(t *testing.T, test func(desk)) {
	t.Parallel()
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) { test(desk{r, t}) })
}

func (d desk) tap(m fake.Message, labels ...string) fake.Message {
	for _, label := range labels {
		time.Sleep(700 * time.Millisecond)
		m = d.Reply(d.Host.Press(m, label)).Message
	}
	return m
}

func (d desk) form(who fake.Actor, m fake.Message, label string) fake.Form {
	time.Sleep(700 * time.Millisecond)
	return d.Reply(who.Press(m, label)).Form
}

// bring saves a quiz of so many questions, and returns its first page.
func (d desk) bring(questions int) fake.Message {
	text := "Question,Answer,Wrong\n"
	for i := range questions {
		text += fmt.Sprintf("Number %d?,yes,no\n", i+1)
	}
	file := fake.File{Name: "Friday.csv", Data: []byte(text)}
	return d.tap(d.Reply(d.Host.Run("/quiz file:Friday.csv", file)).Message, "Save")
}

func (d desk) await(text string) fake.Message {
	d.t.Helper()
	m, err := d.Channel.WaitFor(10*time.Minute, fake.Announces(text))
	if err != nil {
		d.t.Fatal(err)
	}
	return m
}

func TestEveryButtonIsForThisServersHostsAlone(t *testing.T) {
	simulate(t, func(d desk) {
		page := d.bring(3)
		review := d.Reply(d.Host.Run("/quiz file:a.csv", fake.File{Name: "a.csv", Data: []byte("Question,Answer\nNumber?,x")})).Message
		stranger := d.Host.In(d.Discord.NewGuild("Others").NewChannel("general"))
		demoted := d.Host.Unchecked()
		demoted.Permissions &^= fake.ManageEvents
		pressed := 0
		for _, m := range []fake.Message{review, page, d.tap(page, "1. Number 1?"), d.tap(page, "1. Number 1?", "Delete")} {
			for _, b := range m.Buttons() {
				time.Sleep(time.Second)
				d.Told(demoted.Press(m, b.CustomID), "Manage Events")
				if !strings.HasPrefix(b.CustomID, "quizzes:") {
					own := d.Reply(stranger.Run("/quiz")).Message
					d.Told(stranger.Unchecked().Press(own, b.CustomID), "no longer there")
				}
				pressed++
			}
		}
		d.Told(stranger.Run("/night start quiz:Friday"), "no quiz called")
		if pressed < 20 {
			d.t.Errorf("only %d buttons were pressed", pressed)
		}
	})
}

func TestTwoHostsWhoEditAtOnceLoseNothing(t *testing.T) {
	simulate(t, func(d desk) {
		mine, other := d.bring(1), d.Player.With(fake.ManageEvents)
		theirs := d.Reply(other.Run("/quiz name:FRIDAY")).Message
		first, second := d.form(d.Host, mine, "Edit"), d.form(other, theirs, "Edit")
		doomed := d.tap(mine, "1. Number 1?", "Delete")
		d.Says(d.Reply(d.Host.Submit(first, "Mine?", "Type it", "a", "")).Message, "is saved")
		d.Says(d.Reply(other.Submit(second, "Theirs?", "Type it", "b", "")).Message, "Mine?", "Theirs?", "added as question 2")
		d.Says(d.tap(doomed, "Delete the question"), "nothing is deleted", "Mine?")

		refusal := d.Reply(other.Submit(d.form(other, theirs, "Add"), "Long typed?", "Tap a choice", "x\ny", "")).Message
		d.Restart()
		if kept := d.form(other, refusal, "Edit and try again").Inputs(); kept[0].Value != "Long typed?" || kept[2].Value != "x\ny" {
			d.t.Errorf("the form has %v", kept)
		}
	})
}

// photograph is 3,000 × 2,000, red on its left, and says that it must be turned right and where it was taken.
func photograph(t *testing.T) fake.File {
	pixels := image.NewRGBA(image.Rect(0, 0, 3000, 2000))
	draw.Draw(pixels, image.Rect(0, 0, 1500, 2000), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, pixels, nil); err != nil {
		t.Fatal(err)
	}
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00GPS 13.7563N"
	segment := append([]byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif...)
	return fake.File{Name: "IMG_1.jpg", Data: slices.Concat(plain.Bytes()[:2], segment, plain.Bytes()[2:])}
}

func TestAPhotographIsUprightSmallAndBareAndOutlivesItsQuizInANight(t *testing.T) {
	puzzletest.Long(t)
	t.Parallel()
	storetest.EachURL(t, func(t *testing.T, url string) {
		r := bottest.Loopback(t)
		r.Config.Store.URL = url
		r.Start()
		d := desk{r, t}
		form := d.form(d.Host, d.Reply(d.Host.Run("/quiz name:Walk")).Message, "Add")
		page := d.Await(d.Host.SubmitFiles(form, []fake.File{photograph(t)}, "Where?", "Type it", "here", "", "IMG_1.jpg"), fake.HasText("is saved"))
		d.tap(page, "Start a night here, with no games")
		d.await("Starts")
		d.Says(d.tap(page, "Delete the quiz", "Delete"), "None yet")
		d.Reply(d.Host.Run("/night next"))
		sent := d.await("Where?").Attachments[0].Data
		photo, err := jpeg.Decode(bytes.NewReader(sent))
		if err != nil || photo.Bounds().Size() != image.Pt(853, 1280) || bytes.Contains(sent, []byte("GPS")) || bytes.Contains(sent, []byte("Exif")) {
			t.Fatalf("the picture has %d bytes: %v", len(sent), err)
		}
		if red, _, _, _ := photo.At(800, 50).RGBA(); red < 0xf000 {
			t.Error("the picture's left is not at its top")
		}
	})
}

func TestTwelveWeeksOfOneQuizRepeatNoQuestion(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(d desk) {
		const weeks = 12
		page := d.bring(500)
		d.Reply(d.Host.Run("/night schedule when:2027-01-08 20:00 weekly:true minutes:10 quiz:friday games:false"))
		next := 1
		for week := range weeks {
			d.openLobby(week)
			for over := false; !over; next++ {
				question := d.await(fmt.Sprintf("Number %d?", next))
				d.Reply(d.Player.Press(question, "yes"))
				over = strings.Contains(question.Text(), "The final")
			}
			time.Sleep(time.Minute)
		}
		asked := regexp.MustCompile(`Number \d+\?`).FindAllString(fmt.Sprint(d.Channel.Public()), -1)
		if len(asked) != next-1 || next < 10*weeks {
			d.t.Errorf("%d questions were posted for %d", len(asked), next-1)
		}

		d.tap(d.Reply(d.Host.Run("/quiz name:Friday")).Message, "Delete the quiz", "Delete")
		d.Says(d.Reply(d.Host.Run("/night schedule")).Message, "its quiz Friday is deleted")
		d.openLobby(weeks)
		d.await("is deleted or empty")
		d.Told(d.Host.Press(page, "Add"), "no longer there")
	})
}

func (d desk) openLobby(week int) {
	d.Stop()
	time.Sleep(time.Until(time.Date(2027, time.January, 8+7*week, 20, 0, 0, 0, time.UTC)))
	d.Start()
}

func TestAQuizThatHasRunOutSaysSoAndStartsAgain(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(d desk) {
		d.bring(2)
		d.Told(d.Host.Run("/night start quiz:Friday puzzle:hunt practice:false"), "runs out")
		d.Reply(d.Player.Press(d.await("Number 1?"), "yes"))
		d.await("Number 2?")
		d.await("The final · hunt")
		d.Reply(d.Host.Run("/night end"))
		d.await("🏆")
		time.Sleep(time.Minute)
		d.Told(d.Host.Run("/night start quiz:Friday"), "has run out: 0 of")
	})
}

func TestAChangedNightSaysThatItsQuizIsDeleted(t *testing.T) {
	simulate(t, func(d desk) {
		page := d.bring(5)
		d.Says(d.Reply(d.Host.Run("/night schedule when:friday 8pm quiz:friday")).Message, "The questions come from")
		d.tap(page, "Delete the quiz", "Delete")
		d.Says(d.Reply(d.Host.Run("/night edit when:9pm")).Message, "is deleted")
	})
}
