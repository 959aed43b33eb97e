package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/quiz"
)

// Why a quiz can't be changed.
var (
	ErrMostQuizzes   = errors.New("the server has its most quizzes")
	ErrMostQuestions = errors.New("the quiz would have too many questions")
	ErrMostPictures  = errors.New("the server has its most pictures")
	ErrNameTaken     = errors.New("another quiz has that name")
)

// A Quiz is one of a server's. Every method goes by the server too, so none reaches another's.
type Quiz struct {
	ID, Guild          ids.ID
	Name               string
	Questions, Unasked int
}

// Quizzes lists a server's by name, with no counts.
func (s *Store) Quizzes(ctx context.Context, guild ids.ID) ([]Quiz, error) {
	var z Quiz
	rows := s.read(ctx).ask(`SELECT id, guild, name FROM quizzes WHERE guild = $1 ORDER BY folded`, guild)
	return list(rows, &z, &z.ID, &z.Guild, &z.Name), rows.done()
}

// Quiz returns one with its counts.
func (s *Store) Quiz(ctx context.Context, guild, id ids.ID) (Quiz, error) {
	q := s.read(ctx)
	return q.quiz(guild, id), q.done()
}

func (q *queries) quiz(guild, id ids.ID) Quiz {
	z := Quiz{ID: id, Guild: guild}
	q.ask(`
		SELECT name, (SELECT COUNT(*) FROM questions WHERE quiz = $2),
			(SELECT COUNT(*) FROM questions WHERE quiz = $2 AND asked = 0)
		FROM quizzes WHERE guild = $1 AND id = $2`, guild, id).need(&z.Name, &z.Questions, &z.Unasked)
	return z
}

// QuizNamed finds one in any letter case.
func (s *Store) QuizNamed(ctx context.Context, guild ids.ID, name string) (Quiz, error) {
	q := s.read(ctx)
	return q.quiz(guild, q.quizNamed(guild, name)), q.done()
}

func (q *queries) quizNamed(guild ids.ID, name string) ids.ID {
	return value[ids.ID](q, `SELECT id FROM quizzes WHERE guild = $1 AND folded = $2`, guild, strings.ToLower(name))
}

// StartQuiz stores a new one, unless the server has one of its name, and returns the id of that name.
func (s *Store) StartQuiz(ctx context.Context, z Quiz) (id ids.ID, err error) {
	err = s.write(ctx, func(q *queries) { id = q.startQuiz(z) })
	return id, err
}

func (q *queries) startQuiz(z Quiz) ids.ID {
	if id := q.quizNamed(z.Guild, z.Name); id != 0 {
		return id
	}
	if value[int](q, `SELECT COUNT(*) FROM quizzes WHERE guild = $1`, z.Guild) >= quiz.MostQuizzes {
		q.refuse(ErrMostQuizzes)
	}
	q.exec(`INSERT INTO quizzes (id, guild, name, folded) VALUES ($1, $2, $3, $4)`,
		z.ID, z.Guild, z.Name, strings.ToLower(z.Name))
	return z.ID
}

// RenameQuiz stores a quiz's name.
func (s *Store) RenameQuiz(ctx context.Context, z Quiz) error {
	return s.write(ctx, func(q *queries) {
		if other := q.quizNamed(z.Guild, z.Name); other != 0 && other != z.ID {
			q.refuse(ErrNameTaken)
		}
		q.exec(`UPDATE quizzes SET name = $3, folded = $4 WHERE guild = $1 AND id = $2`,
			z.Guild, z.ID, z.Name, strings.ToLower(z.Name))
	})
}

// DeleteQuiz erases it with its questions.
func (s *Store) DeleteQuiz(ctx context.Context, z Quiz) error {
	err := s.write(ctx, func(q *queries) {
		s.engine.oweScrub(q)
		q.exec(`DELETE FROM questions WHERE guild = $1 AND quiz = $2`, z.Guild, z.ID)
		q.exec(`DELETE FROM quizzes WHERE guild = $1 AND id = $2`, z.Guild, z.ID)
	})
	return cmp.Or(err, s.dropPhotos(ctx, z.Guild))
}

// unusedPhoto is true of one that no question has, and no night can be showing.
const unusedPhoto = `NOT EXISTS (SELECT 1 FROM questions WHERE guild = photos.guild AND photo = photos.id)
	AND NOT EXISTS (SELECT 1 FROM live_nights WHERE guild = photos.guild)`

func (s *Store) dropPhotos(ctx context.Context, guild ids.ID) error {
	return s.eraseInSteps(ctx, guild, erasure{table: "photos", where: `guild = $1 AND ` + unusedPhoto})
}

// Questions returns some of a quiz's, in its order.
func (s *Store) Questions(ctx context.Context, z Quiz, from, most int) ([]quiz.Stored, error) {
	q := s.read(ctx)
	return q.questions(`ORDER BY number LIMIT $3 OFFSET $4`, z.Guild, z.ID, most, from), q.done()
}

// Question returns one by its number, and how many come before it.
func (s *Store) Question(ctx context.Context, z Quiz, number int) (_ quiz.Stored, place int, err error) {
	q := s.read(ctx)
	place = value[int](q, `SELECT COUNT(*) FROM questions WHERE quiz = $1 AND number < $2`, z.ID, number)
	return only(q, q.questions(`AND number = $3`, z.Guild, z.ID, number)), place, q.done()
}

// ComingQuestions returns those that a night is to ask: the unasked in order, and then those asked longest ago.
func (s *Store) ComingQuestions(ctx context.Context, guild, id ids.ID, most int) ([]quiz.Stored, error) {
	q := s.read(ctx)
	return q.questions(`ORDER BY asked, number LIMIT $3`, guild, id, most), q.done()
}

func (q *queries) questions(which string, args ...any) []quiz.Stored {
	var s quiz.Stored
	rows := q.ask(`SELECT question, number, version, photo, asked > 0 FROM questions WHERE guild = $1 AND quiz = $2 `+
		which,
		args...)
	return list(rows, &s, asJSON(&s.Question), &s.Number, &s.Version, &s.Photo, &s.Asked)
}

// SaveQuestion replaces the question of its number and version, or else adds it, so that a host
// who was overtaken by another loses nothing. A JPEG is stored as its Photo.
func (s *Store) SaveQuestion(ctx context.Context, z Quiz, question quiz.Stored, jpeg []byte) (number int, err error) {
	if err := s.dropPhotos(ctx, z.Guild); err != nil {
		return 0, err
	}
	err = s.write(ctx, func(q *queries) {
		full := q.quiz(z.Guild, z.ID).Questions >= quiz.MostQuestions
		number = value[int](q, `SELECT number FROM questions WHERE quiz = $1 AND number = $2 AND version = $3`,
			z.ID, question.Number, question.Version)
		used := value[int](q, `SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM photos WHERE guild = $1`, z.Guild)
		switch {
		case number == 0 && full:
			q.refuse(ErrMostQuestions)
		case jpeg != nil && used+len(jpeg) > quiz.MostPictureBytes:
			q.refuse(ErrMostPictures)
		case jpeg != nil:
			q.exec(`INSERT INTO photos (id, guild, size, jpeg) VALUES ($1, $2, $3, $4)`,
				question.Photo, z.Guild, len(jpeg), jpeg)
		}
		if number == 0 {
			number = q.addQuestions(z, []quiz.Stored{question})
		}
		q.exec(`
			UPDATE questions SET question = $3, fingerprint = $4, photo = $5, version = version + 1
			WHERE quiz = $1 AND number = $2`,
			z.ID, number, asJSON(&question.Question), question.Fingerprint(), question.Photo)
	})
	return number, cmp.Or(err, s.dropPhotos(ctx, z.Guild))
}

// addQuestions returns the last one's number. Many go in one statement, so that the writer is soon free.
func (q *queries) addQuestions(z Quiz, questions []quiz.Stored) (last int) {
	const atOnce = 100
	last = value[int](q, `UPDATE quizzes SET numbered = numbered + $2 WHERE id = $1 RETURNING numbered`, z.ID,
		len(questions))
	number := last - len(questions)
	for some := range slices.Chunk(questions, atOnce) {
		var rows []string
		var texts []any
		for _, question := range some {
			number++
			texts = append(texts, asJSON(&question.Question))
			rows = append(rows, fmt.Sprintf("(%d, %d, %d, %d, $%d)", z.ID, number, z.Guild, question.Fingerprint(),
				len(texts)))
		}
		q.exec(`INSERT INTO questions (quiz, number, guild, fingerprint, question) VALUES `+strings.Join(rows, ", "),
			texts...)
	}
	return last
}

// DeleteQuestion reports false if the question has been changed since that version.
func (s *Store) DeleteQuestion(ctx context.Context, z Quiz, number, version int) (deleted bool, err error) {
	err = s.write(ctx, func(q *queries) {
		s.engine.oweScrub(q)
		deleted = q.exec(`DELETE FROM questions WHERE guild = $1 AND quiz = $2 AND number = $3 AND version = $4`,
			z.Guild, z.ID, number, version)
	})
	return deleted, cmp.Or(err, s.dropPhotos(ctx, z.Guild))
}

// Photo returns an uploaded picture, as a JPEG.
func (s *Store) Photo(ctx context.Context, guild, id ids.ID) (jpeg []byte, err error) {
	q := s.read(ctx)
	q.ask(`SELECT jpeg FROM photos WHERE guild = $1 AND id = $2`, guild, id).need(&jpeg)
	return jpeg, q.err
}

// An Import is a file that is to be added to the quiz of a name.
type Import struct {
	ID, Guild ids.ID
	Name      string
	File      quiz.File
}

// KeepImport stores one for a day, in place of all but a server's latest few.
func (s *Store) KeepImport(ctx context.Context, i Import, now time.Time) error {
	// This is done before the writer is taken, since it may be megabytes.
	file, err := json.Marshal(i.File)
	if err != nil {
		return err
	}
	return s.write(ctx, func(q *queries) {
		q.exec(`INSERT INTO imports (id, guild, name, made, file) VALUES ($1, $2, $3, $4, $5)`,
			i.ID, i.Guild, i.Name, now.UnixMilli(), string(file))
		q.exec(`DELETE FROM imports WHERE guild = $1
			AND id NOT IN (SELECT id FROM imports WHERE guild = $1 ORDER BY id DESC LIMIT 5)`, i.Guild)
	})
}

// Import returns one that has not been saved.
func (s *Store) Import(ctx context.Context, guild, id ids.ID) (Import, error) {
	i, q := Import{ID: id, Guild: guild}, s.read(ctx)
	q.ask(`SELECT name, file FROM imports WHERE guild = $1 AND id = $2`, guild, id).need(&i.Name, asJSON(&i.File))
	return i, q.err
}

// SaveImport adds to its quiz the questions that are not there yet, all or none, and counts them.
func (s *Store) SaveImport(ctx context.Context, i Import, questions []quiz.Stored) (id ids.ID, added int, err error) {
	err = s.write(ctx, func(q *queries) {
		q.ask(`SELECT id FROM imports WHERE guild = $1 AND id = $2`, i.Guild, i.ID).need(&id)
		have := column[int64](q, `SELECT fingerprint FROM questions WHERE quiz = $1`, q.quizNamed(i.Guild, i.Name))
		known := map[int64]bool{}
		for _, fingerprint := range have {
			known[fingerprint] = true
		}
		fresh := slices.DeleteFunc(slices.Clone(questions), func(question quiz.Stored) bool {
			was := known[question.Fingerprint()]
			known[question.Fingerprint()] = true
			return was
		})
		if len(have)+len(fresh) > quiz.MostQuestions {
			q.refuse(ErrMostQuestions)
		}
		id, added = q.startQuiz(Quiz{ID: i.ID, Guild: i.Guild, Name: i.Name}), len(fresh)
		q.addQuestions(Quiz{ID: id, Guild: i.Guild}, fresh)
		q.exec(`DELETE FROM imports WHERE id = $1`, i.ID)
	})
	return id, added, err
}
