package ui

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/shellgate/shellgate/hook"
)

type exportFormat string

const asCSV exportFormat = "csv"

// export gives all that a search chooses, the oldest first: as CSV, or else as the log's own lines.
func (s *site) export(g *hook.Guard, q search) (string, error) {
	entries, _, err := s.journal.read(g)
	if err != nil {
		return "", err
	}
	chosen, _ := q.choose(entries)
	slices.Reverse(chosen)
	if q.Format == asCSV {
		return csvOf(chosen)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, e := range chosen {
		if err := encoder.Encode(e.Record); err != nil {
			return "", err
		}
	}
	return text.String(), nil
}

func csvOf(entries []*entry) (string, error) {
	var text strings.Builder
	rows := [][]string{{"time", "id", "verdict", "call", "rules", "project", "conversation", "client"}}
	for _, e := range entries {
		r := rowOf(e.Record)
		cells := []string{
			r.Time.Format(time.RFC3339), string(r.ID), r.Verdict.String(), r.Subject,
			strings.Trim(fmt.Sprint(r.Rules), "[]"), r.Project, r.Session, string(e.Client),
		}
		for i, cell := range cells {
			cells[i] = asText(cell)
		}
		rows = append(rows, cells)
	}
	err := csv.NewWriter(&text).WriteAll(rows)
	return text.String(), err
}

// asText keeps a spreadsheet from running a cell. Where lists are split at semicolons, a cell starts after each.
func asText(cell string) string {
	return formulaStart.ReplaceAllString(cell, "${1}'${2}")
}

var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[=+\-@＝＋－＠])`)
