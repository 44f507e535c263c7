// Package plugin is Claude Code's plugin. Its skill is also what `shellgate install` gives to other clients.
package plugin

import _ "embed"

// Skill teaches an agent to write, test and diagnose rules, and to bring lost work back.
//
//go:embed skills/rules/SKILL.md
var Skill string
