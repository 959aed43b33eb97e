package playground

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"puzzlebot/playground/fakediscord"
)

const (
	maxJSON    = 1 << 20
	maxUpload  = 32 << 20
	maxContent = 2000
)

// outcome is what an act gives that the channel's messages do not show.
type outcome struct {
	Error string    `json:"error,omitempty"`
	Form  *formView `json:"form,omitempty"`
}

type formView struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Texts are read-only, and stand above the inputs.
	Texts  []string                `json:"texts"`
	Inputs []fakediscord.Component `json:"inputs"`
}

func takingJSON[In, Out any](act func(*user, In) Out) seatHandler {
	return func(u *user, w http.ResponseWriter, r *http.Request) {
		var in In
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxJSON)).Decode(&in); err != nil {
			writeJSON(w, http.StatusBadRequest, outcome{Error: err.Error()})
			return
		}
		writeJSON(w, http.StatusOK, act(u, in))
	}
}

func writeJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}

// failure words an error in the user's language.
func (u *user) failure(err error) outcome {
	if rejection, ok := errors.AsType[fakediscord.Rejection](err); ok {
		return outcome{Error: rejection.In(u.lang)}
	}
	return outcome{Error: u.lang.Say("This interaction failed: the application did not respond.")}
}

// await waits for the bot's first response.
func (u *user) await(it *fakediscord.Interaction) outcome {
	response, err := it.Wait()
	switch {
	case err != nil:
		return u.failure(err)
	case response.Type != fakediscord.ResponseForm:
		return outcome{}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.form = response.Form
	view := formView{ID: u.form.CustomID, Title: u.form.Title, Inputs: u.form.Inputs()}
	for _, c := range u.form.Components {
		if c.Content != "" {
			view.Texts = append(view.Texts, c.Content)
		}
	}
	return outcome{Form: &view}
}

// takingFiles is for an act that is posted as a form, with any files.
func takingFiles(act func(*user, url.Values, []fakediscord.File) outcome) seatHandler {
	return func(u *user, w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
		files, err := readFiles(r)
		switch _, tooLarge := errors.AsType[*http.MaxBytesError](err); {
		case tooLarge:
			writeJSON(w, http.StatusRequestEntityTooLarge, outcome{
				Error: u.lang.Say("The playground takes files of up to 32 MiB."),
			})
		case err != nil:
			writeJSON(w, http.StatusBadRequest, outcome{Error: err.Error()})
		default:
			writeJSON(w, http.StatusOK, act(u, r.Form, files))
		}
	}
}

// asTyped undoes the CRLF that browsers make of a form's line breaks.
func asTyped(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// send takes what was in the message box: a command or a plain message, with files.
func (u *user) send(box url.Values, files []fakediscord.File) outcome {
	text := asTyped(box.Get("text"))
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "/") && !strings.HasPrefix(trimmed, "//"):
		return u.run(trimmed, files)
	case utf8.RuneCountInString(trimmed) > maxContent: // as Discord's client does
		u.Post("", append(files, fakediscord.File{Name: "message.txt", Data: []byte(text)})...)
	case trimmed != "" || len(files) > 0:
		u.Post(text, files...)
	}
	return outcome{}
}

func readFiles(r *http.Request) ([]fakediscord.File, error) {
	if err := r.ParseMultipartForm(maxUpload); err != nil {
		return nil, err
	}
	var files []fakediscord.File
	for _, header := range r.MultipartForm.File["file"] {
		file, err := header.Open()
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(file)
		file.Close()
		if err != nil {
			return nil, err
		}
		files = append(files, fakediscord.File{Name: header.Filename, Data: data})
	}
	return files, nil
}

// target is a message, and the button or menu command chosen on it.
type target struct {
	Message fakediscord.ID `json:"message"`
	Name    string         `json:"name"`
}

// press is unchecked because the page may lag behind the message, as any
// client may: what to do about a stale button is the bot's decision.
func (u *user) press(t target) outcome {
	m, found := u.Channel.Message(t.Message)
	if !found || !m.VisibleTo(u.User) {
		return outcome{Error: u.lang.Say("That message is gone.")}
	}
	return u.await(u.Unchecked().Press(m, t.Name))
}

func (u *user) runMenu(t target) outcome {
	return u.await(u.MessageCommand(t.Name, fakediscord.Message{ID: t.Message}))
}

func (u *user) delete(t target) outcome {
	if m, found := u.Channel.Message(t.Message); found && !u.mayDelete(m) {
		return outcome{Error: u.lang.Say("Only the host may delete someone else's message.")}
	}
	u.Channel.DeleteMessage(t.Message)
	return outcome{}
}

func (u *user) owns(m fakediscord.Message) bool {
	return m.Author.ID == u.User.ID || m.Origin != nil && m.Origin.User.ID == u.User.ID
}

func (u *user) mayDelete(m fakediscord.Message) bool {
	return u.owns(m) || m.VisibleTo(u.User) && u.Permissions&fakediscord.Administrator != 0
}

func (u *user) submit(filled url.Values, files []fakediscord.File) outcome {
	u.mu.Lock()
	form := u.form
	u.mu.Unlock()
	if form.CustomID == "" || form.CustomID != filled.Get("id") {
		return outcome{Error: u.lang.Say("This form is no longer open.")}
	}
	var values []string
	for _, value := range filled["value"] {
		values = append(values, asTyped(value))
	}
	return u.await(u.SubmitFiles(form, files, values...))
}
