package awk

import (
	"strconv"
	"strings"
)

// Column gives the number of the one field that a program prints, as in `{print $1}` or `/=/ {print $2}`.
func Column(program string) (number int, ok bool) {
	program = strings.Join(strings.Fields(program), "")
	if rest, guarded := strings.CutPrefix(strings.TrimPrefix(program, "!"), "/"); guarded {
		// A pattern before the action only drops lines.
		_, program, _ = strings.Cut(rest, "/")
	}
	field, prints := strings.CutPrefix(program, "{print$")
	field, closed := strings.CutSuffix(field, "}")
	number, err := strconv.Atoi(strings.TrimSuffix(field, ";"))
	return number, prints && closed && err == nil && number > 0
}
