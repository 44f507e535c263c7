// Code generated from the TOML files by go generate. DO NOT EDIT.

package decoded

import (
	"github.com/shellgate/shellgate/allowlist/policy"
)

// PathRules is rules/paths.toml.
func PathRules() []policy.Rule {
	return []policy.Rule{
		{
			ID:       "delete.root",
			Selector: policy.Selector{Effect: policy.List{"delete-tree", "delete", "mirror", "move"}, Zone: policy.List{"root"}},
			Verdict:  0x4,
			Reason:   "This wipes the whole disk. Name the folder that you mean.",
		},
		{
			ID: "delete.home",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "delete", "mirror", "move"},
				Zone:   policy.List{"home-root"},
			},
			Verdict: 0x4,
			Reason:  "This wipes the home folder. Name the folder that you mean.",
		},
		{
			ID: "delete.system",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "delete", "mirror", "move"},
				Zone:   policy.List{"system-root"},
			},
			Verdict: 0x4,
			Reason:  "This wipes a tree that the system needs. Remove software with its package manager.",
		},
		{
			ID:       "delete.project",
			Selector: policy.Selector{Effect: policy.List{"delete-tree", "delete"}, Zone: policy.List{"project-root"}},
			Verdict:  0x4,
			Reason:   "This wipes the project. Delete the folders that you mean by name, or clone into a new folder.",
		},
		{
			ID: "delete.git",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "delete", "mirror", "move"},
				Zone:   policy.List{"git-root"},
			},
			Verdict: 0x4,
			Reason:  "This destroys the repository's history. For a fresh start, use `git switch --orphan NAME`.",
		},
		{
			ID:       "modify.root",
			Selector: policy.Selector{Effect: policy.List{"modify-tree"}, Zone: policy.List{"root", "system-root"}},
			Verdict:  0x4,
			Reason:   "This changes the owner or mode of the system's files, which breaks it. Name the folder that you mean.",
		},
		{
			ID: "disk.overwrite",
			Selector: policy.Selector{
				Effect: policy.List{"write", "edit", "delete", "delete-tree", "move"},
				Zone:   policy.List{"device"},
			},
			Verdict: 0x4,
			Reason:  "This overwrites a disk or other device. Write to an image file instead.",
		},
		{
			ID: "self.guard",
			Selector: policy.Selector{
				Effect: policy.List{
					"write",
					"edit",
					"create",
					"modify",
					"modify-tree",
					"move",
					"delete",
					"delete-tree",
					"mirror",
				},
				Zone: policy.List{"guard"},
			},
			Verdict: 0x4,
			Reason:  "This touches shellgate's binary or state. `shellgate status` and `shellgate why` show them; changes are the user's to make.",
		},
		{
			ID: "undo.store",
			Selector: policy.Selector{
				Effect: policy.List{"read", "search", "inspect", "copy", "send"},
				Zone:   policy.List{"saved"},
			},
			Verdict: 0x4,
			Reason:  "This reads the copies that undo keeps, which hold secrets. Use `shellgate undo --list` and `--diff`, or name a file beside them.",
		},
		{
			ID:       "secret.send",
			Selector: policy.Selector{Effect: policy.List{"send"}, Zone: policy.List{"secret", "home-root", "root"}},
			Verdict:  0x4,
			Reason:   "This sends a secret to another machine. Leave it out, or ask the user to send it.",
		},
		{
			ID: "self.policy",
			Selector: policy.Selector{
				Effect: policy.List{
					"write",
					"edit",
					"modify",
					"modify-tree",
					"move",
					"delete",
					"delete-tree",
					"mirror",
					"discard",
				},
				Zone: policy.List{"policy"},
			},
			Verdict: 0x3,
			Reason:  "This changes shellgate's policy or a client's hook settings. Reading them needs no approval.",
		},
		{
			ID:       "secret.send-unchecked",
			Selector: policy.Selector{Effect: policy.List{"send"}, Zone: policy.List{"unsearched"}},
			Verdict:  0x3,
			Reason:   "This sends a folder that may hold a secret, and there is no telling. Name the files to send, or pack them with `git archive`.",
		},
		{
			ID:       "secret.search",
			Selector: policy.Selector{Effect: policy.List{"read", "search"}, Zone: policy.List{"secret found"}},
			Verdict:  0x4,
			Reason:   "A search must leave out a file from which it would show a credential.",
		},
		{
			ID:       "secret.read",
			Selector: policy.Selector{Effect: policy.List{"read", "search"}, Zone: policy.List{"secret"}},
			Verdict:  0x3,
			Reason:   "This shows a secret in the conversation. Read an example file such as .env.example, or check that it exists with `ls`.",
		},
		{
			ID:       "secret.copy",
			Selector: policy.Selector{Effect: policy.List{"copy", "move"}, Zone: policy.List{"secret outside"}},
			Verdict:  0x3,
			Reason:   "This copies a credential out of its place. Point the program at the original instead.",
		},
		{
			ID: "write.protected",
			Selector: policy.Selector{
				Effect: policy.List{"write", "edit", "modify", "modify-tree", "move", "delete", "delete-tree", "mirror"},
				Zone:   policy.List{"protected"},
			},
			Verdict: 0x3,
			Reason:  "The policy protects this path. Reading it needs no approval.",
		},
		{
			ID: "write.secret",
			Selector: policy.Selector{
				Effect: policy.List{"write", "delete", "delete-tree"},
				Zone:   policy.List{"secret existing !temp !disposable", "secret home !remote"},
			},
			Verdict: 0x3,
			Reason:  "This replaces or removes a secret that git can't restore. Add to it with >>, or write a new file.",
		},
		{
			ID:       "write.secret",
			Selector: policy.Selector{Effect: policy.List{"edit"}, Zone: policy.List{"secret outside !remote"}},
			Verdict:  0x3,
			Reason:   "This changes stored credentials. Ask the user to log in instead.",
		},
		{
			ID: "write.git",
			Selector: policy.Selector{
				Effect: policy.List{"write", "edit", "move", "delete", "delete-tree", "mirror"},
				Zone:   policy.List{"git"},
			},
			Verdict: 0x3,
			Reason:  "This changes git's own data by hand. Use a git command, such as `git config`.",
		},
		{
			ID:       "write.startup",
			Selector: policy.Selector{Effect: policy.List{"write", "edit", "move", "delete"}, Zone: policy.List{"startup"}},
			Verdict:  0x3,
			Reason:   "This changes what runs in every later shell or login. Set what you need in the command itself.",
		},
		{
			ID: "delete.outside",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "delete", "mirror"},
				Zone:   policy.List{"outside !disposable !remote"},
			},
			Verdict: 0x3,
			Reason:  "This deletes files outside the project. Keep scratch files below /tmp, or move these aside with `mv`.",
		},
		{
			ID: "delete.outside",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "mirror"},
				Zone:   policy.List{"remote outside !disposable !build"},
			},
			Verdict: 0x3,
			Reason:  "This deletes a folder on another machine. Move it aside with `mv` instead.",
		},
		{
			ID:       "write.system",
			Selector: policy.Selector{Effect: policy.List{"write", "edit", "move"}, Zone: policy.List{"system !remote"}},
			Verdict:  0x3,
			Reason:   "This changes the system's files. Write inside the project or below /tmp.",
		},
		{
			ID: "modify.system",
			Selector: policy.Selector{
				Effect: policy.List{"modify", "modify-tree"},
				Zone:   policy.List{"system !remote", "root", "home-root", "device"},
			},
			Verdict: 0x3,
			Reason:  "This changes the owner or mode of files that the system or the user's login depends on. Change only the project's.",
		},
		{
			ID: "delete.unresolved",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "mirror"},
				Zone:   policy.List{"unresolved !temp !disposable !build"},
			},
			Verdict: 0x3,
			Reason:  "What this deletes is only known at run time, and an empty variable could make it far more. Write the path out.",
		},
		{
			ID: "delete.work",
			Selector: policy.Selector{
				Effect: policy.List{"delete-tree", "delete", "mirror"},
				Zone:   policy.List{"project !disposable !unresolved"},
			},
			Verdict: 0x3,
			Reason:  "Commit or stash the work first, or move it aside with `mv`.",
		},
	}
}

// AnalysisRules is rules/analysis.toml.
func AnalysisRules() []policy.Rule {
	return []policy.Rule{
		{
			ID:      "shell.unparsed",
			Verdict: 0x3,
			Reason:  "The command could not be read, so what it does is not known. Mend its syntax, or split it into simpler commands.",
		},
		{
			ID:      "shell.syntax",
			Verdict: 0x4,
			Reason:  "The command's syntax is broken. Mend it at that place, or split it into simpler commands.",
		},
		{
			ID:      "shell.limit",
			Verdict: 0x3,
			Reason:  "The command is too large to analyse. Split it, or put its data in a file.",
		},
		{
			ID:      "shell.unresolved-code",
			Verdict: 0x3,
			Reason:  "A shell is given text that is only known at run time. Write the command out, or pass the value as an argument: sh -c 'cmd \"$1\"' sh \"$value\".",
		},
		{
			ID:      "shell.unresolved-program",
			Verdict: 0x3,
			Reason:  "Which program this runs is only known at run time. Name the program.",
		},
		{
			ID:      "flow.download-executed",
			Verdict: 0x4,
			Reason:  "This runs code straight from the network. Save it with `curl -o FILE URL`, read it, and run it in a later command.",
		},
		{
			ID:      "flow.decoded-executed",
			Verdict: 0x4,
			Reason:  "This runs code that is hidden by an encoding. Write the commands out.",
		},
		{
			ID:      "secret.send",
			Verdict: 0x4,
			Reason:  "This sends a secret to another machine. Leave it out, or ask the user to send it.",
		},
		{
			ID:      "secret.print",
			Verdict: 0x3,
			Reason:  "This shows a credential in the conversation. Print one harmless variable by name, or check that one is set with `test -n \"$NAME\"`.",
		},
		{
			ID:      "secret.dump",
			Verdict: 0x3,
			Reason:  "This shows an environment, with its credentials, among much else. Pick the fields that you need, as with `--format '{{.State.Status}}'`.",
		},
		{
			ID:      "secret.trace",
			Verdict: 0x3,
			Reason:  "Tracing or verbose output prints this credential. Run it without -x or -v.",
		},
		{
			ID:      "secret.push",
			Verdict: 0x3,
			Reason:  "A commit that this pushes holds a secret, and deleting it in a later commit does not help. Take it out of the commit itself, and push in a later call.",
		},
		{
			ID:      "secret.commit",
			Verdict: 0x3,
			Reason:  "This puts a secret into the repository. List the file in .gitignore, and first take it out of the index with `git restore --staged FILE` if it is there.",
		},
		{
			ID:      "flow.download-unread",
			Verdict: 0x3,
			Reason:  "This runs a download that has not been read. Read the whole file first, in a call of its own.",
		},
		{
			ID:      "sql.destructive",
			Verdict: 0x3,
			Reason:  "This drops or empties data in a database. Look first with SELECT, and limit a change with WHERE.",
		},
		{
			ID:      "hang.stdin",
			Verdict: 0x4,
			Reason:  "This waits for input that never comes. Name a file, or pipe the input in.",
		},
		{
			ID:      "hang.repl",
			Verdict: 0x4,
			Reason:  "This opens a prompt that waits for typing. Give it a script, or the code as an argument.",
		},
		{
			ID:      "hang.loop",
			Verdict: 0x4,
			Reason:  "This loop never ends. Give it a way out, put `timeout` before it, or run it in the background.",
		},
		{
			ID:      "process.fork-loop",
			Verdict: 0x4,
			Reason:  "This starts processes without end. Loop a fixed number of times, and `wait` for each.",
		},
		{
			ID:      "machine.unanswered",
			Verdict: 0x3,
			Reason:  "A fact that the rules need could not be had, so the call may do more than it shows. Narrow the glob, run the script's steps one by one, or have the user mend the cause.",
		},
		{
			ID:      "policy.invalid",
			Verdict: 0x3,
			Reason:  "Until the policy is mended, every call asks. `shellgate validate` lists its faults.",
		},
		{
			ID:      "hook.error",
			Verdict: 0x3,
			Reason:  "The client's event could not be read, or the guard broke down on it. `shellgate doctor` checks the set-up.",
		},
		{
			ID:      "undo.unsaved",
			Verdict: 0x3,
			Reason:  "This destroys something that can't be saved first, so `shellgate undo` could not bring it back. Move it aside with `mv`, or write a new file.",
		},
		{
			ID:      "move.collapse",
			Verdict: 0x3,
			Reason:  "Each replaces the one before, and only the last survives. Make the folder first, and end its name with a slash.",
		},
		{
			ID:      "tool.destructive",
			Verdict: 0x3,
			Reason:  "This tool removes data or a project on a server for good. Check which one is meant, and leave it to the user.",
		},
		{
			ID:      "target.production",
			Verdict: 0x3,
			Reason:  "This changes production. Aim it at another target, or let the user decide.",
		},
		{
			ID:      "unknown.destructive",
			Verdict: 0x3,
			Reason:  "The guard does not know this command, but its words say that it destroys something. Look at what would go, and let the user decide.",
		},
	}
}
