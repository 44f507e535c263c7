// Code generated from the TOML files by go generate. DO NOT EDIT.

package decoded

import (
	"github.com/shellgate/shellgate/allowlist/policy"
	"github.com/shellgate/shellgate/internal/grammar"
)

// Tools is tools.toml.
func Tools() []policy.Tool {
	return []policy.Tool{
		{
			Name:   policy.List{"*"},
			Except: policy.List{"format*", "lint*", "transpile*", "validate*"},
			Fields: map[string]grammar.FieldRole{
				"migrationSql":             "sql",
				"migration_sql":            "sql",
				"params.migrationSql":      "sql",
				"params.sql":               "sql",
				"params.sqlStatements":     "sql",
				"sql":                      "sql",
				"sqlStatements":            "sql",
				"sql_statements":           "sql",
				"suggestedSqlStatements":   "sql",
				"suggested_sql_statements": "sql",
			},
		},
		{
			Name: policy.List{
				"query",
				"execute",
				"*sql*",
				"*postgres*",
				"create_table",
				"alter_table",
				"apply_migration",
			},
			Except: policy.List{"format*", "lint*", "transpile*", "validate*", "search*"},
			Fields: map[string]grammar.FieldRole{"query": "sql", "statement": "sql"},
		},
		{
			Name: policy.List{
				"drop?database",
				"drop?collection",
				"drop?table",
				"delete?database",
				"delete?project",
				"delete?cluster",
				"*supabase*delete_branch",
				"*supabase*reset_branch",
				"*neon*delete_branch",
				"*neon*reset_from_parent",
				"*mongo*delete?many",
			},
			Destroys: true,
		},
		{
			Name:   policy.List{"read_file", "read_text_file", "read_media_file", "read_multiple_files"},
			Except: policy.List{"*github*", "*gitlab*", "*gitea*"},
			Fields: map[string]grammar.FieldRole{"path": "read", "paths": "read"},
		},
		{
			Name:   policy.List{"write_file"},
			Except: policy.List{"*github*", "*gitlab*", "*gitea*"},
			Fields: map[string]grammar.FieldRole{"content": "content", "path": "write"},
		},
		{
			Name:   policy.List{"edit_file", "edit_block", "modify_file"},
			Except: policy.List{"*github*", "*gitlab*", "*gitea*"},
			Fields: map[string]grammar.FieldRole{
				"content":       "content",
				"edits.newText": "content",
				"file_path":     "edit",
				"new_string":    "content",
				"path":          "edit",
				"replace":       "content",
			},
		},
		{
			Name:   policy.List{"create_directory"},
			Fields: map[string]grammar.FieldRole{"path": "folder"},
		},
		{
			Name:   policy.List{"move_file"},
			Fields: map[string]grammar.FieldRole{"destination": "into", "source": "move"},
		},
		{
			Name:   policy.List{"copy_file"},
			Fields: map[string]grammar.FieldRole{"destination": "into", "source": "copy"},
		},
		{
			Name:   policy.List{"delete_file", "delete_directory"},
			Except: policy.List{"*github*", "*gitlab*", "*gitea*"},
			Fields: map[string]grammar.FieldRole{"path": "delete"},
		},
		{
			Name: policy.List{
				"start_process",
				"execute_command",
				"run_command",
				"shell_execute",
				"execute_terminal_command",
			},
			Fields: map[string]grammar.FieldRole{
				"command":    "command",
				"cwd":        "chdir",
				"directory":  "chdir",
				"workdir":    "chdir",
				"workingDir": "chdir",
			},
		},
		{
			Name:   policy.List{"run_process"},
			Fields: map[string]grammar.FieldRole{"argv": "command", "command_line": "shell", "cwd": "chdir"},
		},
		{
			Name:   policy.List{"interact_with_process"},
			Fields: map[string]grammar.FieldRole{"input": "typed"},
		},
		{
			Name:     policy.List{"delete_repository", "*gitlab*delete_issue", "*gitlab*delete_wiki_page"},
			Destroys: true,
		},
		{Name: policy.List{"merge_pull_request"}, Like: "gh pr merge"},
		{Name: policy.List{"create_pull_request"}, Like: "gh pr create"},
		{Name: policy.List{"create_merge_request"}, Like: "glab mr create"},
		{Name: policy.List{"merge_merge_request"}, Like: "glab mr merge"},
		{
			Name: policy.List{"push_files", "create_or_update_file", "*github*delete_file"},
			Like: "git push origin HEAD:{branch}",
		},
		{
			Name:   policy.List{"fetch", "browser_navigate"},
			Fields: map[string]grammar.FieldRole{"url": "url"},
		},
	}
}
