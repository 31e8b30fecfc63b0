// Loaded into each bot, to tell the benchmark its CPU time and memory.

process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, ...process.memoryUsage() });
});
