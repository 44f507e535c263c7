package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/cmd/internal/rulebook"
)

// printGovernance gives each of the policy's own rules a section, and the built-in ones a table.
func printGovernance(reports []rulebook.Entry) {
	fmt.Println("# Rules in force")
	isBuiltIn := func(r rulebook.Entry) bool { return r.Layer == policy.BuiltIn.String() }
	for _, r := range slices.DeleteFunc(slices.Clone(reports), isBuiltIn) {
		g, kind := cmp.Or(r.Governance, &policy.Governance{}), ""
		if r.IsGate {
			kind = "gate"
		}
		fmt.Printf("\n## %s\n\n| Field | Value |\n|---|---|\n", markdownText(string(r.ID)))
		for _, row := range [][2]string{
			{"Description", r.Description},
			{"Kind", kind},
			{"Does", strings.Join(r.Actions, ", ")},
			{"Says", r.Reason},
			{"Mode", string(r.Mode)},
			{"Priority", strconv.Itoa(r.Priority)},
			{"Layer", r.Layer},
			{"File", r.File},
			{"Overrides", strings.Join(r.Overrides, ", ")},
			{"Justification", r.Justification},
			{"Author", g.Author},
			{"Reason", g.Reason},
			{"Confidence", string(g.Confidence)},
			{"Tags", strings.Join(g.Tags, ", ")},
			{"Ticket", g.Ticket},
			{"Last reviewed", string(g.LastReviewed)},
			{"Created by", g.CreatedBy},
		} {
			if row[1] != "" {
				fmt.Printf("| %s | %s |\n", row[0], markdownText(row[1]))
			}
		}
	}
	fmt.Print("\n## Built-in rules\n\n| Id | Verdict | Mode | Says |\n|---|---|---|---|\n")
	for _, r := range reports {
		if isBuiltIn(r) {
			fmt.Printf("| %s | %s | %s | %s |\n", markdownText(string(r.ID)), r.Verdict, r.Mode, markdownText(r.Reason))
		}
	}
}

// markdownText keeps a policy's words from becoming a link, HTML or another cell.
func markdownText(text string) string {
	var escaped strings.Builder
	for _, c := range strings.Join(strings.Fields(text), " ") {
		if strings.ContainsRune("\\`*_[]<>|&~#$", c) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(max(c, ' '))
	}
	return escaped.String()
}
