package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
)

// The layout of SQLite's files is that of https://www.sqlite.org/fileformat2.html.
const (
	fileHeaderSize  = 100
	logHeaderSize   = 32
	frameHeaderSize = 24

	// A page of a table or an index starts with one of these.
	indexBranch, tableBranch, indexLeaf, tableLeaf = 2, 5, 10, 13
	// Any other page starts with a page's number. Below this one, its first byte is none of those.
	mostPages = indexBranch << 24
)

// A sqliteFile is what a database's header says at one moment.
type sqliteFile struct {
	path     string
	pageSize int
	pages    uint32
	// firstTrunk is the first of the pages that list the free ones, or zero.
	firstTrunk uint32
}

// describeFile refuses a file in which a page's first byte doesn't tell its kind.
func describeFile(q *queries) (sqliteFile, error) {
	var f sqliteFile
	var header []byte
	q.ask(`
		SELECT file, page_count, data FROM pragma_database_list, pragma_page_count, sqlite_dbpage
		WHERE name = 'main' AND pgno = 1`).need(&f.path, &f.pages, &header)
	if q.err != nil {
		return f, q.err
	}
	f.pageSize, f.firstTrunk = len(header), uint32At(header, 32)
	reservesBytes, autoVacuums := header[20] != 0, uint32At(header, 52) != 0
	if reservesBytes || autoVacuums {
		return f, errors.New("another program has changed the file's layout. Back it up, and restore that")
	}
	if f.pages >= mostPages {
		return f, errors.New("the file is too large. Move to PostgreSQL")
	}
	return f, nil
}

func readPage(q *queries, number uint32) []byte {
	return value[[]byte](q, `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number)
}

// clearTreePage zeroes the unused bytes of a table's or an index's page, and
// reports whether that changed it. It leaves a page of any other kind alone.
func clearTreePage(number uint32, page []byte) (changed bool) {
	header := 0
	if number == 1 {
		header = fileHeaderSize
	}
	var pointers int
	switch page[header] {
	case indexLeaf, tableLeaf:
		pointers = header + 8
	case indexBranch, tableBranch:
		pointers = header + 12
	default:
		return false
	}
	zero := func(from, to int) {
		if from < to && to <= len(page) {
			changed = changed || !allZero(page[from:to])
			clear(page[from:to])
		}
	}

	cells, content := uint16At(page, header+3), uint16At(page, header+5)
	if content == 0 {
		content = 1 << 16
	}
	zero(pointers+2*cells, content)
	// Each free block among the cells starts with the place of the next, and its own size.
	for block := uint16At(page, header+1); block >= content && block+4 <= len(page); block = uint16At(page, block) {
		content = block + max(4, uint16At(page, block+2))
		zero(block+4, content)
	}
	return changed
}

// tailStarts says where the unused bytes start in each free page, and in the
// last overflow page of each long row. A release without secure_delete left rows there.
func (f sqliteFile) tailStarts(q *queries) map[uint32]int {
	var number uint32
	var used int
	starts := map[uint32]int{}
	q.ask(`SELECT pageno, pgsize - unused FROM dbstat WHERE pagetype = 'overflow' AND unused > 0`).
		each(func() { starts[number] = used }, &number, &used)

	for trunk := f.firstTrunk; trunk != 0; {
		page := readPage(q, trunk)
		_, seen := starts[trunk]
		if seen || page == nil || uint32At(page, 4) > uint32(f.pageSize/4-2) {
			q.refuse(errors.New("the list of free pages is damaged"))
			break
		}
		leaves := uint32At(page, 4)
		end := 8 + 4*int(leaves)
		for at := 8; at < end; at += 4 {
			starts[uint32At(page, at)] = 0
		}
		// A trunk changes too often to be cleared for nothing, and its tail mostly holds only pages' numbers.
		starts[trunk] = f.pageSize
		for at := end; at < f.pageSize; at += 4 {
			if uint32At(page, at) > f.pages {
				starts[trunk] = end
			}
		}
		trunk = uint32At(page, 0)
	}
	return starts
}

func (f sqliteFile) logPath() string { return f.path + "-wal" }

// frameStart is where the log has its nth page, counted from zero.
func (f sqliteFile) frameStart(n int64) int64 {
	return logHeaderSize + n*int64(frameHeaderSize+f.pageSize)
}

// loggedPages lists the pages that have been written since the log was last emptied.
func (f sqliteFile) loggedPages() ([]uint32, error) {
	log, err := os.Open(f.logPath())
	if err != nil {
		return nil, err
	}
	defer log.Close()
	var numbers []uint32
	number := make([]byte, 4)
	for frame := int64(0); ; frame++ {
		_, err := log.ReadAt(number, f.frameStart(frame))
		if errors.Is(err, io.EOF) {
			return numbers, nil
		}
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, uint32At(number, 0))
	}
}

func uint16At(page []byte, at int) int    { return int(binary.BigEndian.Uint16(page[at:])) }
func uint32At(page []byte, at int) uint32 { return binary.BigEndian.Uint32(page[at:]) }

func allZero(data []byte) bool { return bytes.Count(data, []byte{0}) == len(data) }
