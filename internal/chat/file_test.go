package chat

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"
)

func TestAFileIsGzippedOnlyPastDiscordsLimit(t *testing.T) {
	text := bytes.Repeat([]byte("x"), largestUpload+1)
	if file := TextFile("night.csv", "Rows", text[1:]); file.Name != "night.csv" {
		t.Errorf("a file at the limit is named %s", file.Name)
	}
	file := TextFile("night.csv", "Rows", text)
	packed, err := file.Bytes(t.Context())
	if err != nil || file.Name != "night.csv.gz" || len(packed) > largestUpload {
		t.Fatalf("%s has %d bytes: %v", file.Name, len(packed), err)
	}
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(zip); err != nil || !bytes.Equal(unpacked, text) {
		t.Errorf("it unpacks to %d other bytes: %v", len(unpacked), err)
	}
}
