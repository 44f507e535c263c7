// Code generated from the TOML files by go generate. DO NOT EDIT.

package decoded

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/model"
)

// GateIDs lists the files in gates/.
func GateIDs() []model.RuleID {
	return []model.RuleID{
		"branch-guard",
		"leg-scope",
		"mutation-proof",
		"paste-guard",
		"pr-claim",
		"probe",
		"protect-paths",
		"reply-shape",
		"research-only",
		"run-referee",
		"test-before-push",
		"ui-state",
		"verify",
	}
}

// Gate is a file in gates/.
func Gate(key model.RuleID) (none *policy.Gate) {
	switch key {
	case "branch-guard":
		return &policy.Gate{
			Block:   policy.Triggers{{Selector: policy.Selector{Effect: policy.List{"write", "edit"}}}},
			Verdict: 0x2,
			Reason:  "Go on with the edit if this is where the work belongs.",
			Inspect: "checkout",
		}
	case "leg-scope":
		return &policy.Gate{
			Arm: policy.Triggers{
				{Source: policy.List{"resume", "compact"}},
				{
					Selector: policy.Selector{
						Prompt: policy.List{
							"(?i)^\\W*(please )?(continue|resume|carry on|pick up)\\b|where (we|you|i) left off|\\bhand-?off\\b|(previous|last) (session|conversation)",
						},
					},
				},
			},
			Record: policy.Triggers{
				{
					Selector: policy.Selector{
						Command: policy.List{"echo", "printf", "Write-Output"},
						Raw:     policy.List{"(?i)leg-done: *[^\\s<.]*\\w"},
					},
				},
				{Selector: policy.Selector{Prompt: policy.List{"(?i)leg-done: *[^\\s<.]*\\w"}}},
				{Selector: policy.Selector{Reply: policy.List{"(?im)^\\W*leg-done:\\**\\s*[^\\s<.]*\\w"}}},
			},
			Block:  policy.Triggers{{Selector: policy.Selector{Writes: policy.List{"**"}, Zone: policy.List{"project"}}}},
			Reason: "This continues earlier work. State where this leg ends before editing: run `echo 'leg-done: <what will be true>'`.",
		}
	case "mutation-proof":
		return &policy.Gate{
			Arm: policy.Triggers{
				{
					Selector: policy.Selector{
						Writes: policy.List{
							"**/*{_test,.test,.spec,_spec,Test,Tests}.*",
							"**/test_*.py",
							"**/{test,tests,__tests__}/**",
							"**/*.rs",
						},
					},
				},
			},
			Record:    policy.Triggers{{Selector: policy.Selector{Runs: policy.List{"tests"}}}},
			Block:     policy.Triggers{{Selector: policy.Selector{Command: policy.List{"git commit"}}}},
			FailFirst: true,
			Key:       "test",
			Reason:    "Show that each new test can fail: break the code that it covers, run it and see it fail by name, then mend the code and see it pass.",
		}
	case "paste-guard":
		return &policy.Gate{
			Block:   policy.Triggers{{Selector: policy.Selector{Event: policy.List{"UserPromptSubmit"}}}},
			Reason:  "The prompt was not sent. Put the credential in a file or a variable and name that. To send it as it is, first type `!shellgate off paste-guard --for 1m`.",
			Inspect: "credentials",
		}
	case "pr-claim":
		return &policy.Gate{
			Record: policy.Triggers{
				{
					Selector: policy.Selector{
						Tool: policy.List{"Bash", "PowerShell"},
						Unless: policy.Selectors{
							{Command: policy.List{"gh pr create", "gh pr edit", "gh pr view", "git log", "git commit"}},
						},
					},
					Result: "any",
				},
			},
			Block: policy.Triggers{
				{
					Selector: policy.Selector{Command: policy.List{"gh pr create", "gh pr edit", "glab mr create", "glab mr update"}},
				},
				{
					Selector: policy.Selector{
						Tool: policy.List{
							"mcp__*create*pull*request",
							"mcp__*update*pull*request",
							"mcp__*create*merge*request",
							"mcp__*update*merge*request",
							"mcp__*create_pr",
						},
					},
				},
			},
			Key:    "figure",
			Reason: "No run in this conversation printed these figures. Run what measures them and quote its output exactly, or take them out.",
		}
	case "probe":
		return &policy.Gate{
			Record: policy.Triggers{
				{
					Selector: policy.Selector{
						Command: policy.List{
							"curl",
							"wget",
							"http",
							"https",
							"xh",
							"grpcurl",
							"nc",
							"ssh",
							"psql",
							"Invoke-WebRequest",
							"Invoke-RestMethod",
						},
					},
				},
				{Selector: policy.Selector{Tool: policy.List{"WebFetch"}}},
			},
			Block: policy.Triggers{
				{
					Selector: policy.Selector{
						Writes: policy.List{
							"**/*.{go,py,js,jsx,mjs,cjs,ts,tsx,vue,svelte,rb,rs,java,kt,swift,cs,php,c,cc,cpp,ex,exs,dart,scala,sh,ps1,tf}",
						},
						Unless: policy.Selectors{{Writes: policy.List{"**/{*_test.*,*.test.*,*.spec.*,test_*.py,testdata/**,fixtures/**}"}}},
					},
				},
			},
			Key:    "host",
			Ignore: policy.List{"*w3.org", "*schema.org", "schemas.*", "*apache.org", "github.com", "docs.*"},
			Reason: "Reach the service once before writing code against it, such as with `curl -sS -I -m 10 https://HOST`.",
		}
	case "protect-paths":
		return &policy.Gate{
			Block: policy.Triggers{
				{
					Selector: policy.Selector{
						Writes: policy.List{
							"/**/{*.lock,*.lockb,*.lockfile,*-lock.json,*-lock.yaml,*.lock.json,*.lock.hcl,npm-shrinkwrap.json,go.sum,go.work.sum,Package.resolved}",
						},
						Effect: policy.List{"write", "edit"},
						Zone:   policy.List{"project", "!temp"},
					},
				},
				{
					Selector: policy.Selector{Effect: policy.List{"write", "edit"}, Zone: policy.List{"secret"}},
				},
			},
			Key:    "file",
			Reason: "This file is not edited by hand. Change a lockfile through its package manager, and leave env files and credentials to the user.",
		}
	case "reply-shape":
		return &policy.Gate{
			Block:    policy.Triggers{{Selector: policy.Selector{Event: policy.List{"Stop"}}}},
			Reason:   "Write the reply again within the rules.",
			Inject:   "Rules for your last message of this turn:",
			Inspect:  "reply",
			MaxWords: new(int(400)),
			Banned:   policy.List{"you're absolutely right", "great question", "I hope this helps"},
		}
	case "research-only":
		return &policy.Gate{
			Arm: policy.Triggers{
				{
					Selector: policy.Selector{
						Prompt: policy.List{
							"(?i)(research|investigation|analysis)[ -]only|(only|just) (research|investigate)|read-only (task|review)",
							"(?i)(don['’]?t|do not|without) (edit|chang|modify|touch|writ|mak)\\w* any(thing| files?| code| changes| edits)( yet|[^ \\w]|$)",
							"(?i)(^|[,.;:] |make )no (code changes|file changes|edits)( yet| please|[^ \\w]|$)",
						},
						Unless: policy.Selectors{
							{
								Prompt: policy.List{
									"(?i)(not|no longer|n.t) (just |only )(research|investigate)|(not|no longer|n.t) (research|investigation|analysis)[ -]only",
								},
							},
						},
					},
				},
			},
			Disarm: policy.Triggers{{Selector: policy.Selector{Event: policy.List{"UserPromptSubmit"}}}},
			Block: policy.Triggers{
				{
					Selector: policy.Selector{
						Effect: policy.List{
							"write",
							"edit",
							"discard",
							"delete",
							"delete-tree",
							"move",
							"mirror",
							"create",
							"modify",
							"modify-tree",
						},
						Zone:   policy.List{"project", "!temp !device"},
						Unless: policy.Selectors{{Writes: policy.List{"~/.claude/plans/**"}}},
					},
				},
				{Selector: policy.Selector{Runs: policy.List{"rewrites"}}},
				{
					Selector: policy.Selector{
						Command: policy.List{
							"git add",
							"git commit",
							"git push",
							"git reset",
							"npm install",
							"pnpm add",
							"yarn add",
							"uv add",
						},
					},
				},
				{Selector: policy.Selector{Tool: policy.List{"CronCreate", "ScheduleWakeup"}}},
			},
			Reason: "The user asked for research only. Report what you found and what you would change; their next prompt lifts this.",
		}
	case "run-referee":
		return &policy.Gate{
			Block:   policy.Triggers{{Selector: policy.Selector{Tool: policy.List{"*"}}}},
			Reason:  "The watchdog has stopped this run. Make no more tool calls: tell the user where the work stands.",
			Inspect: "file",
			File:    ".shellgate/verdict",
			Says:    policy.List{"(?i)^(stop|halt|pause|block|deny|abort|kill)"},
		}
	case "test-before-push":
		return &policy.Gate{
			Record: policy.Triggers{{Selector: policy.Selector{Runs: policy.List{"tests"}}}},
			Reset: policy.Triggers{
				{
					Selector: policy.Selector{
						Effect: policy.List{"write", "edit", "discard", "delete", "delete-tree", "move", "mirror"},
						Zone:   policy.List{"project !git", "unresolved !temp"},
						Unless: policy.Selectors{
							{Writes: policy.List{"**/*.{md,rst,log,out}"}},
							{Deletes: policy.List{"**/*.{md,rst,log,out}"}},
						},
					},
				},
				{Selector: policy.Selector{Runs: policy.List{"rewrites"}}},
			},
			Block: policy.Triggers{{Selector: policy.Selector{Command: policy.List{"git push"}}}},
			Overlook: policy.Triggers{
				{
					Selector: policy.Selector{
						Writes: policy.List{
							"**/*.{txt,patch,diff,bak,csv,xml,png,jpg,gif,webm,pdf,cov,lcov,pprof,test}",
							"**/*{notes,NOTES,todo,TODO,report,results,output,coverage,body}{,.json,.html,.info}",
							".claude/**",
						},
					},
				},
				{Selector: policy.Selector{Zone: policy.List{"disposable", "build"}}},
			},
			Reason: "Run the project's tests and let them pass, such as with `go test ./...`, `npm test` or `pytest`. Then push.",
		}
	case "ui-state":
		return &policy.Gate{
			Arm: policy.Triggers{
				{
					Selector: policy.Selector{
						Prompt: policy.List{
							"(?i)visual(ly)? (qa|check|review|regression|parity|bug|compar)|pixel.perfect|parity|screenshot|figma|looks? (wrong|off|different)",
						},
					},
				},
			},
			Record: policy.Triggers{
				{
					Selector: policy.Selector{Tool: policy.List{"mcp__*eval*", "mcp__*javascript*"}},
					Output:   policy.List{"(?i)theme|variant|color-?scheme|\\b(dark|light)\\b"},
				},
				{
					Selector: policy.Selector{
						Command: policy.List{
							"curl",
							"wget",
							"playwright",
							"playwright-cli",
							"agent-browser",
							"Invoke-WebRequest",
							"xcrun simctl ui",
							"adb shell",
						},
					},
					Output: policy.List{"(?i)theme|variant|color-?scheme|\\b(dark|light)\\b"},
				},
			},
			Block: policy.Triggers{
				{
					Selector: policy.Selector{
						Writes: policy.List{"**/{*.css,*.scss,*.sass,*.less,*.styl,*.css.ts,*.styles.*,tailwind.config.*,theme.*}"},
					},
				},
			},
			Reason: "Ask the running page for its theme or variant first, such as with a browser tool's evaluate call or `curl -s http://localhost:PORT/`. The answer must name it.",
		}
	case "verify":
		return &policy.Gate{
			Arm: policy.Triggers{
				{
					Selector: policy.Selector{
						Effect: policy.List{"write", "edit", "discard", "delete", "delete-tree", "move"},
						Zone:   policy.List{"project !git !disposable !build"},
					},
				},
				{Selector: policy.Selector{Runs: policy.List{"rewrites"}}},
			},
			Block:   policy.Triggers{{Selector: policy.Selector{Event: policy.List{"Stop"}}}},
			Reason:  "Fix the new errors before ending the turn.",
			Inspect: "errors",
		}
	}
	return none
}
