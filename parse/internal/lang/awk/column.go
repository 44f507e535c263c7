package awk

import (
	"strconv"
	"strings"
)

// Column gives the number of the one field that a program prints, as in `{print $1}` or `!/^#/ && NF {print $1 "=x"}`.
func Column(program string) (number int, ok bool) {
	guard, action, _ := strings.Cut(strings.Join(strings.Fields(program), ""), "{")
	action, prints := strings.CutPrefix(action, "print$")
	action, closed := strings.CutSuffix(action, "}")
	field, text, hasText := strings.Cut(strings.TrimSuffix(action, ";"), `"`)
	isOneText := !hasText || strings.IndexAny(text, `"\`) == len(text)-1
	number, err := strconv.Atoi(strings.TrimSuffix(field, ","))
	return number, prints && closed && isOneText && onlyDropsLines(guard) && err == nil && number > 0
}

// onlyDropsLines reports whether a pattern is made of regular expressions and tests of the number of fields.
func onlyDropsLines(guard string) bool {
	parts := strings.Split(guard, "/")
	for i := 0; i < len(parts); i += 2 {
		if strings.Trim(parts[i], "!&|NF>0123456789") != "" {
			return false
		}
	}
	return len(parts)%2 == 1 && !strings.Contains(guard, `\/`)
}

// Pattern gives the regular expression of a program that prints the lines which it finds, as in `/^PORT=/`.
func Pattern(program string) (pattern string, ok bool) {
	pattern, opens := strings.CutPrefix(strings.TrimSpace(program), "/")
	pattern, closes := strings.CutSuffix(pattern, "/")
	return pattern, opens && closes && pattern != "" && !strings.ContainsAny(pattern, `/\`)
}
