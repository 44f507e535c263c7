package subset

func provenJavaScript() []proven {
	return []proven{
		{"require('./a.json').scripts['test:unit']", "json a.json"},
		{
			"const {name, b: [c] = []} = require('./d/../a.json'); console.log(name?.length ?? c, {name, ...{}})",
			"json a.json",
		},
		{"JSON.parse(require('node:fs').readFileSync('a.json', {encoding: 'utf8'}))", "read a.json"},
		{"const {readFileSync: read} = require('fs')\nconsole.log(read(0, 'utf8').split(/\\r?\\n|[/']/g))", "input"},
		{"import fs from 'fs'; import {join} from 'node:path'; fs.readFileSync(join('d', 'a.txt'))", "read d/a.txt"},
		{"for (const n of ['a', 'b']) fs.readFileSync(`d/${n}.txt`)", "read d/a.txt; read d/b.txt"},
		{
			"const all = fs.readdirSync('d').filter(f => f); all.map(f => fs.readFileSync('d/' + f))",
			"read d/*; list d/*",
		},
		{
			"function size(p) { return fs.statSync(p).size }\nsize('a.txt') / 2 / size('b.txt')",
			"list a.txt; list b.txt",
		},
		{"fs.readFileSync(process.argv[1]); for (const f of process.argv.slice(2)) fs.readFileSync(f)", "operands"},
		{
			"let d = ''; process.stdin.setEncoding('utf8').on('data', c => d += c).on('end', () => { d })",
			"input",
		},
		{"const a = [1]; for (let i = 0; i < a.length; i++) console.log(a[i], a[a.length - 1], a[i + 1])", ""},
		{"try { JSON.parse('') } catch (e) { console.error(e.code); process.exit(0) } finally {}", ""},
		{"const s = new Set([...'ab'.matchAll(/a/g)].map(m => m[0])); if (!s.size) throw new Error('x'); else s", ""},
		{"for (const [k, v] of Object.entries({a: 1})) { console.log(`${k}: ${`${v}`}`) } // eval('1')", ""},
		{"/* eval('1') */ process.env.CI", "env CI"},
	}
}

func refusedJavaScript() []string {
	return []string{
		// Writing, starting and connecting.
		"fs.writeFileSync('a', '')", "fs.readFileSync('a.txt', {flag: 'w+'})",
		"const o = {flag: 'w+'}; fs.readFileSync('a.txt', o)", "fs.readFileSync('a.txt', {...{flag: 'w+'}})",
		"child_process.execSync('touch a')", "require('net').connect(1)", "fetch('http://localhost:1')", "import('fs')",
		"import a from './a.js'", "require('./a.js')", "require('a.json')", "require('./d/.json')", "require('./a')",
		"require(process.argv[1])", "require('fs').promises", "process.binding('fs')",
		"for (const f of fs.readdirSync('d')) require('./d/' + f + '.json')",
		"process.stdin.on('data', () => 1).connect(1)", "const s = process.stdin.on('end', () => 1)",
		"process.stdin.on('end', () => eval('1'))",
		// Aliases and scopes.
		"[fs][0].rmSync('a.txt')", "const {rmSync} = fs", "const {...all} = fs", "let f; f = fs", "const r = [require]",
		"['a'].map(fs.readFileSync)", "{ const fetch = 1 } fetch('a')", "var eval; eval('1')", "(x => x)(process)",
		"((f = fs) => f)()", "console.log = 1", "a = 1", "this", "globalThis", "module",
		"(function () { return this })()", "(function () { return arguments })()",
		"const E = Error; E.prepareStackTrace = 1", "{ function f() {} }", "for (const fetch of [1]) {} fetch('a')",
		"let f = fs; f = 1", "try {} catch (fetch) {} fetch('a')",
		// Properties that lead elsewhere.
		"''.constructor.constructor('1')()", "''['constructor']", "const k = 'constructor'; ''[k]",
		"''['con' + 'structor']", "const {constructor: c} = ''", "const {'constructor': c} = ''",
		"const {['constructor']: c} = ''", "''?.constructor", `''['\x63onstructor']`, `''.\u0063onstructor`,
		`const {'\x63onstructor': c} = ''`, "({}).__proto__", "''[`constructor`]", "({}).__lookupGetter__",
		"Object.getPrototypeOf('')", "''[['constructor']]", "''[({length: 'constructor'}).length]",
		"let i = 0; i = 'constructor'; ''[i]", "let i = 0; [i] = ['constructor']; ''[i]", "''[0 || 'constructor']",
		"for (const k in {a: 1}) ''[k]", "function f() { return f.caller }", "({get a() {}})", "({toString() {}})",
		"(({constructor}) => 1)('')", "let c; ({constructor: c} = '')", "let i = 0; i ||= 'constructor'; ''[i]",
		// The environment.
		"process.env", "({...process.env})", "process.env.A = 1", "const {env} = process; env", "process['env']",
		"process.report",
		// Paths that are not known.
		"let p = 'a'; p += 'b'; fs.readFileSync(p)",
		"const l = ['a.txt']; l.push('secret'); for (const p of l) fs.readFileSync(p)",
		"['a.txt', 'b.txt'].map((p, i, l) => { l[1] = 'secret'; fs.readFileSync(p) })", "fs.readFileSync(3)",
		"const l = ['a.txt']; l.map((...r) => r[2].pop()); l.map(p => fs.readFileSync(p))",
		"fs.readdirSync('d', {recursive: true})", "({map: f => f('secret')}).map(p => fs.readFileSync(p))",
		"process.argv[1] = 'secret'; fs.readFileSync(process.argv[1])",
		"const f = p => fs.readFileSync(p); f('a.txt'); ['secret'].map(f)",
		"fs.readFileSync(path.join('link', '../a'))",
		// Waiting.
		"while (1) {}", "for (;;) {}", "do {} while (1)", "setInterval(() => 1)", "for (let i = 0; i < 1; i--) {}",
		"for (let i = 0; i < 2; i++) i = 0", "for (let i = 0; i < 1; i += 0) {}", "for (let i = 0; i < 1 / 0; i++) {}",
		"let n = 1; for (let i = 0; i < n; i++) n++", "const a = [1]; for (const x of a) a.push(x)",
		"const a = [1]; for (let i = 0; i < a.length; i++) a[i + 1] = 1",
		"const s = new Set([1]); s.forEach(x => s.add(x + 1))",
		// Text that Node reads otherwise than it looks.
		"", "'\x00'", "// a\u2028eval('1')", "// a\reval('1')", "let a = 1; a <!--a /*\neval('1') // */",
		"`${eval('1')}`", "1 / eval('1') / 1", "/[/]'/; eval('1') // '", "String\n`a`", "'a", "/* a",
	}
}
