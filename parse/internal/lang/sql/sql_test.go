package sql

import (
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func sqlCases() []langtest.Case {
	return []langtest.Case{
		{
			Code: "SELECT count(*), max(a)::numeric(5,2) FROM t WHERE b IN (1, 2.5) AND c = 'DROP TABLE x; it''s';",
			Want: "read-only",
		},
		{Code: "-- delete from t\r\n/* drop */ select t.update, \"drop\" from t\r\n", Want: "read-only"},
		{Code: "WITH a(x) AS (SELECT 1), b(y) AS (SELECT 2) SELECT * FROM a, b", Want: "read-only"},
		{Code: `EXPLAIN (ANALYZE, BUFFERS) SELECT 1`, Want: "read-only"},
		{Code: `DESCRIBE users`, Want: "read-only"},
		{Code: `SHOW CREATE TABLE t\G`, Want: "read-only"},
		{Code: "SELECT 1; SELECT 2", Want: ""},
		{Code: "SELECT passwd FROM pg_catalog.pg_shadow", Want: ""},
		{Code: "PRAGMA table_info(users)", Want: "read-only"},
		{Code: "PRAGMA main.journal_mode", Want: "read-only"},
		{Code: ".headers on\n.schema users\nSELECT 1;", Want: "read-only"},
		{Code: `\d+ public."User"`, Want: "read-only"},
		{
			Code: `SELECT * FROM 'a.csv' JOIN read_parquet('b.parquet') USING (id), "c.json"`,
			Want: "read-only; read a.csv; read b.parquet; read c.json",
		},
		{Code: "SELECT readfile('a' || 'b')", Want: "read ?"},
		{Code: "FROM 'https://example.com/a.csv'", Want: "downloads"},
		{Code: "SELECT * INTO copy FROM t", Want: ""},
		{Code: "SELECT 1 INTO OUTFILE '/tmp/x'", Want: "write /tmp/x"},
		{Code: "SELECT * FROM t FOR UPDATE", Want: ""},
		{Code: "SELECT pg_terminate_backend(1)", Want: ""},
		{Code: "SELECT app.count(1)", Want: ""},
		{Code: `SELECT "setval"('s', 1)`, Want: ""},
		{Code: "SELECT :injected", Want: ""},
		{Code: "SELECT 1EXEC p", Want: ""},
		{Code: "SELECT 1eEXEC p", Want: ""},
		{Code: "SELECT 0xFF, 1.5e3, 1E-5, 1_000", Want: "read-only"},
		{Code: "SELECT \u0000", Want: ""},
		{Code: "EXPLAIN (", Want: ""},
		{Code: "EXPLAIN ANALYZE COPY t FROM stdin", Want: ""},
		{Code: "EXPLAIN DELETE FROM t", Want: ""},
		{Code: "PRAGMA journal_mode = wal", Want: ""},
		{Code: "PRAGMA user_version(3)", Want: ""},
		{Code: "\\d `id`", Want: ""},
		{Code: `SELECT 'x' \gexec`, Want: ""},
		{Code: ".shell rm -rf x", Want: "shell rm -rf x"},
		{Code: `SELECT 1; \! id`, Want: "shell id"},
		{Code: "SELECT 1\ngo\n.system id", Want: "shell id"},
		{Code: ".output out.txt", Want: "write out.txt"},
		{Code: `\copy t to 'out.csv' csv`, Want: "write out.csv"},
		{Code: "COPY t TO PROGRAM 'gzip'", Want: "shell gzip"},
		{Code: "drop  table\n users", Want: "destroy drop table users"},
		{Code: "SELECT 1 DROP TABLE t", Want: "destroy SELECT 1 DROP TABLE t"},
		{Code: `SELECT 'a\'; TRUNCATE t; -- '`, Want: "destroy TRUNCATE t"},
		{Code: "SELECT 1 /* /* */ ; DROP TABLE t; -- */", Want: "destroy DROP TABLE t"},
		{Code: "/*!50000 DROP TABLE t; */", Want: "destroy DROP TABLE t"},
		{Code: "DELETE FROM t WHERE id = 3 OR (1=1)", Want: "destroy DELETE FROM t WHERE id = 3 OR (1=1)"},
		{
			Code: "UPDATE t SET a = (SELECT b FROM u WHERE c)",
			Want: "destroy UPDATE t SET a = (SELECT b FROM u WHERE c)",
		},
		{
			Code: "WITH d AS (DELETE FROM t RETURNING *) SELECT 1 WHERE x",
			Want: "destroy WITH d AS (DELETE FROM t RETURNING *) SELECT 1 WHERE x",
		},
		{Code: "ALTER TABLE t DROP COLUMN c", Want: "destroy ALTER TABLE t DROP COLUMN c"},
		{Code: "DO $$ BEGIN DELETE FROM t; END $$", Want: "destroy BEGIN DELETE FROM t"},
		{Code: "DELETE FROM t WHERE 1=1 AND id = 3; UPDATE t SET a = 1 WHERE id = \u0000", Want: ""},
		{Code: "ALTER TABLE t ALTER c DROP NOT NULL; GRANT DELETE, TRUNCATE ON t TO u", Want: ""},
		{Code: `INSERT INTO t VALUES ('it\'s; DROP TABLE t') ON CONFLICT (id) DO UPDATE SET a = 1`, Want: ""},
		{Code: "CREATE FUNCTION f() RETURNS void AS $$ SELECT 1; DELETE FROM t; $$ LANGUAGE sql", Want: ""},
	}
}

func TestRead(t *testing.T) { langtest.Run(t, Read, sqlCases()) }

func FuzzRead(f *testing.F) { langtest.Fuzz(f, Read, sqlCases()) }
