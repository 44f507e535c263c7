package model

import "strings"

// PlainText is a text without what editors add: a byte order mark, and a carriage return before each line end.
func PlainText(text string) string {
	return strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
}
