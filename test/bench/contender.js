// One contender at one piece of work, in a process of its own.
const [suite, work, contender, argument] = process.argv.slice(2);
const { run } = await import(`./contenders/${suite}.js`);
console.log(JSON.stringify(await run(work, contender, argument)));
