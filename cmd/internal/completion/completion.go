// Package completion writes the scripts with which shells complete shellgate's command line.
package completion

import (
	"fmt"
	"strings"
)

// Command is a subcommand.
type Command struct {
	Name, Summary string
	Flags         []Flag
	Operand       Value
}

// Flag is an option, named without its dashes.
type Flag struct {
	Name, Summary string
	Value         *Value // nil for a switch
}

// Value is what may follow a flag or a command.
type Value struct {
	Choices []string
	IsPath  bool
}

// Shell is a shell that has a script.
type Shell struct {
	Name   string
	Script func([]Command) string
}

// Shells lists them all.
func Shells() []Shell {
	return []Shell{
		{"bash", bash},
		{"zsh", zsh},
		{"fish", fish},
		{"powershell", powerShell},
	}
}

func names(commands []Command) (words []string) {
	for _, c := range commands {
		words = append(words, c.Name)
	}
	return words
}

func (c Command) options() (words []string) {
	for _, f := range c.Flags {
		words = append(words, "--"+f.Name)
	}
	return words
}

// bash keeps to what the 3.2 of macOS knows. With no reply, it falls back on file names.
func bash(commands []Command) string {
	var cases strings.Builder
	for _, c := range commands {
		for _, f := range c.Flags {
			if f.Value != nil {
				choices := strings.Join(f.Value.Choices, " ")
				fmt.Fprintf(&cases, "    '%s --%s '*) words='%s' ;;\n", c.Name, f.Name, choices)
			}
		}
		fmt.Fprintf(&cases, "    '%s '*' -'*) words='%s' ;;\n", c.Name, strings.Join(c.options(), " "))
		if len(c.Operand.Choices) > 0 {
			fmt.Fprintf(&cases, "    '%s '*) words='%s' ;;\n", c.Name, strings.Join(c.Operand.Choices, " "))
		}
	}
	return fmt.Sprintf(`_shellgate() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $word" in
%s  esac
  if [ "$COMP_CWORD" -eq 1 ]; then words='%s'; fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _shellgate shellgate
`, cases.String(), strings.Join(names(commands), " "))
}

func zsh(commands []Command) string {
	escape := strings.NewReplacer(`'`, `'\''`, `[`, `\[`, `]`, `\]`, `:`, `\:`).Replace
	action := func(v Value) string {
		if v.IsPath {
			return "_files"
		}
		return "(" + strings.Join(v.Choices, " ") + ")"
	}
	var described, cases strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&described, "      '%s:%s'\n", c.Name, escape(c.Summary))
		fmt.Fprintf(&cases, "    %s) _arguments", c.Name)
		for _, f := range c.Flags {
			if f.Value == nil {
				fmt.Fprintf(&cases, " \\\n      '--%s[%s]'", f.Name, escape(f.Summary))
			} else {
				fmt.Fprintf(&cases, " \\\n      '--%s=[%s]:value:%s'", f.Name, escape(f.Summary), action(*f.Value))
			}
		}
		fmt.Fprintf(&cases, " \\\n      '*:operand:%s' ;;\n", action(c.Operand))
	}
	return fmt.Sprintf(`#compdef shellgate
_shellgate() {
  if (( CURRENT == 2 )); then
    local -a subcommands=(
%s    )
    _describe command subcommands
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
%s  esac
}
if [[ $funcstack[1] == _shellgate ]]; then _shellgate "$@"; else compdef _shellgate shellgate; fi
`, described.String(), cases.String())
}

func fish(commands []Command) string {
	escape := strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace
	offer := func(v Value) string {
		if v.IsPath {
			return "-F"
		}
		return "-f -a '" + strings.Join(v.Choices, " ") + "'"
	}
	var script strings.Builder
	script.WriteString("function __shellgate_runs\n    set -l words (commandline -opc)\n" +
		"    test \"$words[2]\" = $argv[1]\nend\n")
	for _, c := range commands {
		fmt.Fprintf(&script, "complete -c shellgate -n __fish_use_subcommand -f -a %s -d '%s'\n",
			c.Name, escape(c.Summary))
		within := "complete -c shellgate -n '__shellgate_runs " + c.Name + "'"
		fmt.Fprintf(&script, "%s %s\n", within, offer(c.Operand))
		for _, f := range c.Flags {
			value := ""
			if f.Value != nil {
				value = " -r " + offer(*f.Value)
			}
			fmt.Fprintf(&script, "%s -l %s%s -d '%s'\n", within, f.Name, value, escape(f.Summary))
		}
	}
	return script.String()
}

func powerShell(commands []Command) string {
	var table strings.Builder
	entry := func(key string, words []string) {
		fmt.Fprintf(&table, "        '%s' = '%s'\n", key, strings.Join(words, " "))
	}
	entry("", names(commands))
	for _, c := range commands {
		entry(c.Name, c.Operand.Choices)
		entry(c.Name+" -", c.options())
		for _, f := range c.Flags {
			if f.Value != nil {
				entry(c.Name+" --"+f.Name, f.Value.Choices)
			}
		}
	}
	return fmt.Sprintf(`Register-ArgumentCompleter -Native -CommandName shellgate, shellgate.exe -ScriptBlock {
    param($word, $line, $cursor)
    $choices = @{
%s    }
    $before = @($line.CommandElements |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    $key = if ($before.Count -lt 2) { '' }
        elseif ($choices.ContainsKey("$($before[1]) $($before[-1])")) { "$($before[1]) $($before[-1])" }
        elseif ($word.StartsWith('-')) { "$($before[1]) -" }
        else { $before[1] }
    -split $choices[$key] | Where-Object { $_ -and $_.StartsWith($word) } |
        ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
}
`, table.String())
}
