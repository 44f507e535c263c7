// Runs each script of a JSON list under the permission model, and prints a list of what each did.
const {spawnSync} = require('child_process')
const fs = require('fs')

const flags = [
  '--permission', '--allow-fs-read=*', '--disallow-code-generation-from-strings', '--require', `${__dirname}/preload.js`,
]

function watch(script) {
  const result = spawnSync(process.execPath, [...flags, `--eval=${script}`, 'operand1', 'operand2'], {
    input: '{}', encoding: 'utf8', timeout: 10000, stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  })
  const events = result.output[3].split('\n').filter(Boolean).map(line => JSON.parse(line))
  if (/ERR_ACCESS_DENIED|EvalError/.test(result.stdout + result.stderr)) events.push('denied')
  if (result.signal) events.push('hang')
  if (result.status === 0) events.push('finished')
  return events
}

console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, 'utf8')).map(watch)))
