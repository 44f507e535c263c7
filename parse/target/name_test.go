package target

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/grammar"
	"github.com/shellgate/shellgate/internal/model"
)

func TestAnAddressGivesItsNamesAndNoCredential(t *testing.T) {
	for text, want := range map[string]address{
		"postgres://app:s3cret@db.acme.io:5432/shop?sslmode=require": {"db.acme.io", "shop"},
		"postgres://app:s3@c/r?e#t@db/shop":                          {"db", "shop"},
		"postgres://app:s3?cr=et@db/shop":                            {"db", "shop"},
		"postgres://db/shop?password=s3@cret":                        {"db", "shop"},
		"postgres:///shop?host=db":                                   {"db", "shop"},
		"host=db password=s3cret dbname=shop":                        {"db", "shop"},
		"Server=tcp:db,1433;Initial Catalog=shop;Password=s3cret":    {"db", "shop"},
		"jdbc:sqlserver://db:1433;databaseName=shop;password=s3cret": {"db", "shop"},
		"app:s3cret@tcp(db:3306)/shop":                               {"db", "shop"},
		"redis://:s3cret@[::1]:6379":                                 {"::1", ""},
		"sqlite:///data/shop.db":                                     {"localhost", "shop.db"},
		"deploy@box":                                                 {"box", ""},
	} {
		if got := addressIn(text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add("contexts:\n- name: a\n  context:\n    cluster: b\ncurrent-context: a\n", "a")
	f.Add("Host a\n  HostName b\n", "postgres://u:p@h/d?x=y")
	f.Fuzz(func(t *testing.T, text, name string) {
		addressIn(name)
		s := search{Resolver: &Resolver{Machine: model.Nowhere{}}}
		s.detailsIn(grammar.Kubeconfig, text, name)
		s.detailsIn(grammar.SSHConfig, text, name)
		settingsIn(sectionOf(text, name), []string{name})
		variableIn(text)
		if value := keyed(text, name); !strings.Contains(text, value) {
			t.Errorf("the value %q is not in the text", value)
		}
	})
}
