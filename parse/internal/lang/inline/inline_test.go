package inline

import (
	"strings"
	"testing"

	"github.com/shellgate/shellgate/parse/internal/lang"
	"github.com/shellgate/shellgate/parse/internal/lang/langtest"
)

func pythonCases() []langtest.Case {
	return []langtest.Case{
		{Code: `import shutil; shutil.rmtree('/a', ignore_errors=True)`, Want: "delete-tree /a"},
		{
			Code: "\uFEFFimport os, shutil as s\r\nd = os.path.expanduser('~/a')\r\nif d:\r\n  s.rmtree(path=d)",
			Want: "delete-tree ~/a",
		},
		{
			Code: "from shutil import (\n copy,\n rmtree as r)\nfrom os import *\nr(environ['HOME']); remove('a' 'b')",
			Want: "delete-tree ~; delete ab",
		},
		{Code: `__import__("shutil").rmtree(os.path.join(os.getenv("HOME"), "a", x))`, Want: "delete-tree ~/a/?"},
		{
			Code: `from pathlib import Path; p = Path.home() / ".ssh"; (p / "id").read_text(); ` +
				`p.joinpath("a").unlink()`,
			Want: "read ~/.ssh/id; delete ~/.ssh/a",
		},
		{
			Code: `h = Path.home(); shutil.rmtree(str(h)); h.joinpath("x").write_text("a"); shutil.rmtree(h.parent)`,
			Want: "delete-tree ~; write ~/x; delete-tree ~/..",
		},
		{
			Code: `d = "/a"; os.system(f"rm -r {d}/{n:#x} {{}}"); os.system("ls %s" % d); os.system("ls {}".format(d))`,
			Want: "shell rm -r /a/? {}; shell ls /a; shell ls /a",
		},
		{Code: "for d in ['a', 'b']:\n  shutil.rmtree('/' + d)", Want: "delete-tree /a; delete-tree /b"},
		{
			Code: `subprocess.run(["rm", "-r", d], env=os.environ); subprocess.call("a | b", shell=True); ` +
				`os.execlp("ls", "ls", "/")`,
			Want: "exec rm|-r|?; shell a | b; exec ls|/",
		},
		{
			Code: `subprocess.run("git reset --hard".split()); os.system(" ".join(["a", "b"])); shutil.move("a", "b")`,
			Want: "exec git|reset|--hard; shell a b; exec mv|--|a|b",
		},
		{Code: `open("a"); open("b", "wb"); open("c", mode="a"); open(name, "w")`, Want: "read a; write b; append c"},
		{Code: `exec("import os; os.system('\x69d')")`, Want: "shell id"},
		{Code: `exec(sys.stdin.read())`, Want: "evaluates"},
		{Code: `exec(base64.b64decode("aWQ="))`, Want: "evaluates; decodes"},
		{
			Code: "from urllib.request import urlopen\nwith urlopen(u) as r: os.system(r.read().decode())",
			Want: "evaluates; downloads",
		},
		{Code: `exec(__import__("urllib.request").request.urlopen(u).read())`, Want: "evaluates; downloads"},
		{Code: "requests.get(u)\ndef run(cmd): subprocess.run(cmd, shell=True)", Want: "downloads"},
		{Code: `print(json.dumps(dict(os.environ)))`, Want: "environment"},
		{Code: `for k, v in os.environ.items(): print(f"{k}={v}")`, Want: "environment"},
		{Code: `print({k: v for k, v in os.environ.items()})`, Want: "environment"},
		{Code: `print([k for k in os.environ])`, Want: ""},
		{Code: `for k in os.environ: print(os.environ[k])`, Want: "environment"},
		{Code: `print(os.environ.get("A"), "B" in os.environ, len(os.environ), list(os.environ.keys()))`, Want: "$A"},
		{Code: `e = os.environ.copy(); print(subprocess.run(["ls"], env=e))`, Want: "exec ls"},
		{
			Code: "# shutil.rmtree('/')\nprint('''os.system('id')''', r'\\'os.remove(\"a\")'); items.remove('a'); " +
				"model.eval()",
			Want: "",
		},
		{
			Code: "d = '/'\nd = f()\nshutil.rmtree(d); shutil.rmtree('/' if a else b); " +
				"shutil.rmtree(tempfile.mkdtemp())",
			Want: "",
		},
		{Code: "d = '/'\ndef clean(d): shutil.rmtree(d)", Want: ""},
		{Code: "shutil.rmtree('/a/\u0000')", Want: "delete-tree /a/?"},
	}
}

func javaScriptCases() []langtest.Case {
	return []langtest.Case{
		{
			Code: `require('fs').rmSync(require('os').homedir(), {recursive: true, force: true}); fs.rmSync("a")`,
			Want: "delete-tree ~; delete a",
		},
		{
			Code: "const {rm: r, unlink} = require('node:fs/promises'), p = require('path')\n" +
				"await r(p.join(process.env.HOME, 'a'), {recursive: !0}); unlink('b')",
			Want: "delete-tree ~/a; delete b",
		},
		{
			Code: "import f, {rmSync as r} from 'fs'; import * as c from 'child_process'; " +
				"f.promises.writeFile('a', ''); r('b'); c.execSync('id')",
			Want: "write a; delete b; shell id",
		},
		{
			Code: "const h = process.env['HOME'] || '/'; require('rimraf').sync(`${h}/a/${`${b}`}`)",
			Want: "delete-tree ~/a/?",
		},
		{
			Code: `['a', 'b'].forEach(d => fs['unlinkSync'](d)); for (const d of ['c']) { fs.appendFileSync(d, 'x') }`,
			Want: "delete a; delete b; append c",
		},
		{
			Code: `child_process.spawnSync('rm', ['-r', 'a'], {stdio: 'inherit'}); ` +
				`child_process.spawn('a', ['b'], {shell: true})`,
			Want: "exec rm|-r|a; shell a b",
		},
		{
			Code: "Deno.removeSync('/a', {recursive: true}); new Deno.Command('ls', {args: ['b']}); await Bun.$`id`",
			Want: "delete-tree /a; exec ls|b; shell id",
		},
		{Code: "fetch(u)\n.then(r => r.text())\n.then(eval)", Want: "evaluates; downloads"},
		{Code: `https.get(u, r => r.on('data', d => eval(d)))`, Want: "evaluates; downloads"},
		{Code: `fetch(u).then(t => child_process.exec(t))`, Want: "evaluates; downloads"},
		{Code: `eval(Buffer.from(s, 'base64').toString())`, Want: "evaluates; decodes"},
		{Code: `console.log(JSON.stringify({...process.env}))`, Want: "environment"},
		{Code: `Object.entries(process.env).forEach(([k, v]) => console.log(k, v))`, Want: "environment"},
		{Code: `process.env`, Want: "environment"},
		{Code: `console.log(process.env.CI, Object.keys(process.env))`, Want: "$CI"},
		{
			Code: `x = /['/]/.exec("id"); y = a / b; fs.readFileSync('a') /* fs.rmSync('b') */ // eval(x)`,
			Want: "read a",
		},
		{Code: "console.log(`fs.rmSync('/')`, require('./package.json').version)", Want: ""},
	}
}

func rubyCases() []langtest.Case {
	return []langtest.Case{
		{
			Code: `require 'fileutils'; FileUtils.rm_rf(Dir.home); FileUtils.rm_r ["a", 'b'], force: true if x`,
			Want: "delete-tree ~; delete-tree a; delete-tree b",
		},
		{
			Code: `include FileUtils; d = File.expand_path("~/a"); rm_rf "#{d}/b"; ` +
				`File.delete File.join(ENV['HOME'], 'c')`,
			Want: "delete-tree ~/a/b; delete ~/c",
		},
		{
			Code: `Pathname.new("/a").rmtree; %w[b c].each { |f| File.unlink(f) }; list.delete("d")`,
			Want: "delete-tree /a; delete b; delete c",
		},
		{
			Code: "`id`; %x(a (b)); system 'c'; Kernel.system('d', 'e'); system(*%w[f g]); IO.popen(['h', 'i'])",
			Want: "shell id; shell a (b); shell c; exec d|e; exec f|g; exec h|i",
		},
		{Code: "system(<<~SH)\n  id\nSH\nputs <<'T'\n`no`\nT\nFile.read('a')", Want: "shell   id\n; read a"},
		{
			Code: `File.open("a", "w") do |f| f.puts File.read("b") end; File.write("c", x, mode: "a")`,
			Want: "write a; read b; append c",
		},
		{Code: `eval Net::HTTP.get(URI(u))`, Want: "evaluates; downloads"},
		{Code: `eval(s.unpack1("m"))`, Want: "evaluates; decodes"},
		{Code: `ENV.each { |k, v| puts "#{k}=#{v}" }`, Want: "environment"},
		{Code: `p ENV.to_h`, Want: "environment"},
		{Code: `puts ENV.fetch("A"), ENV.keys`, Want: "$A"},
		{Code: "puts 'system(\"id\") #{`id`}', :system, x =~ /`/ # `id`\n=begin\n`id`\n=end", Want: ""},
	}
}

func perlCases() []langtest.Case {
	return []langtest.Case{
		{
			Code: `use File::Path qw(remove_tree); remove_tree($ENV{HOME}, {safe => 1}); File::Path::rmtree "/a"`,
			Want: "delete-tree ~; delete-tree /a",
		},
		{
			Code: `my $d = "$ENV{'HOME'}/a"; unlink "${d}/b", $d . '/c' or die; unlink qw(e f)`,
			Want: "delete ~/a/b; delete ~/a/c; delete e; delete f",
		},
		{Code: `for my $f ('a', 'b') { unlink $f }`, Want: "delete a; delete b"},
		{
			Code: "system('a'); exec 'b', 'c'; print `d`; qx{e {f}}; open(P, 'g |'); open my $p, '-|', 'h', 'i'",
			Want: "shell a; exec b|c; shell d; shell e {f}; shell g; exec h|i",
		},
		{
			Code: `open(F, ">a"); open(my $f, '>>', 'b'); open F, "<:utf8", "c"; open(F, ">&STDERR")`,
			Want: "write a; append b; read c",
		},
		{Code: `eval join "", <STDIN>`, Want: "evaluates"},
		{Code: `use LWP::Simple; eval get("u")`, Want: "evaluates; downloads"},
		{Code: `eval(decode_base64($s))`, Want: "evaluates; decodes"},
		{Code: `eval { unlink 'a' }; print $#list; unlink 'b'`, Want: "delete a; delete b"},
		{Code: `print "$_=$ENV{$_}\n" for sort keys %ENV`, Want: "environment"},
		{Code: `print %ENV`, Want: "environment"},
		{Code: `print $ENV{USER}`, Want: "$USER"},
		{Code: "s/system('a')/`b`/g; s{'}{unlink 'c'}; tr/`/'/; print if /`d`/; $h{s} = q(`e`); # `f`", Want: ""},
	}
}

func mongoCases() []langtest.Case {
	return []langtest.Case{
		{
			Code: `db.users.find({age: {$gt: -1.5}, name: /^a/i, tags: ["drop()"], ` +
				`_id: ObjectId("a")}).sort({a: 1}).limit(5)`,
			Want: "read-only",
		},
		{Code: "use app\r\nshow collections\r\ndb.a\r\n.countDocuments()", Want: "read-only"},
		{
			Code: `printjson(db.getSiblingDB("a").b.aggregate([{$match: {at: new Date()}}]).toArray().length)`,
			Want: "read-only",
		},
		{Code: `db.a.aggregate([{$out: "b"}])`, Want: ""},
		{Code: `db.a.aggregate([{"\x24merge": "b"}])`, Want: ""},
		{Code: `db.a.find({$where: "sleep(1)"})`, Want: ""},
		{Code: `db.a.find().toArray().sort(db.dropDatabase)`, Want: ""},
		{Code: "db.a.find()\n/1; db.a.insertOne({}); 1/1", Want: ""},
		{Code: "db.a.find()\n['forEach']", Want: ""},
		{Code: "db.a.find({a: '\u0000'})", Want: ""},
		{Code: `db.a.deleteMany({a: 1}); db.a.insertOne({drop: 1})`, Want: ""},
		{Code: `db.dropDatabase(); db.getCollection("a")["drop"]()`, Want: "destroy db.dropDatabase; destroy drop"},
		{
			Code: "db.a.deleteMany({\n}); db.b.remove({}); db.runCommand({drop: 'c'})",
			Want: "destroy db.a.deleteMany; destroy db.b.remove; destroy drop",
		},
		{Code: `require("child_process").execSync("id")`, Want: "shell id"},
	}
}

func TestPython(t *testing.T)     { langtest.Run(t, Python, pythonCases()) }
func TestJavaScript(t *testing.T) { langtest.Run(t, JavaScript, javaScriptCases()) }
func TestRuby(t *testing.T)       { langtest.Run(t, Ruby, rubyCases()) }
func TestPerl(t *testing.T)       { langtest.Run(t, Perl, perlCases()) }
func TestMongo(t *testing.T)      { langtest.Run(t, Mongo, mongoCases()) }

func TestFindsCallsPastTheLimits(t *testing.T) {
	for _, before := range []string{
		strings.Repeat("(", 100_000),
		strings.Repeat("f(", 1000),
		"a = 'xx'\n" + strings.Repeat("a = a + a\n", 100),
		"a = 'exec(a); exec(a)'\nexec(a)\n",
	} {
		actions := Python(before + "shutil.rmtree('/')").Actions
		if len(actions) != 1 || actions[0].Verb != lang.DeleteTree {
			t.Errorf("after %.20q: %v", before, actions)
		}
	}
}

func FuzzPython(f *testing.F)     { langtest.Fuzz(f, Python, pythonCases()) }
func FuzzJavaScript(f *testing.F) { langtest.Fuzz(f, JavaScript, javaScriptCases()) }
func FuzzRuby(f *testing.F)       { langtest.Fuzz(f, Ruby, rubyCases()) }
func FuzzPerl(f *testing.F)       { langtest.Fuzz(f, Perl, perlCases()) }
func FuzzMongo(f *testing.F)      { langtest.Fuzz(f, Mongo, mongoCases()) }
