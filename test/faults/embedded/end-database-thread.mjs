// Loaded into the service before its own code. SIGUSR2 then ends the database's thread wherever it is.
let database;
process.on('worker', (thread) =>
  thread.once('message', (message) => {
    if (message === 'ready') database = thread;
  }),
);
process.on('SIGUSR2', () => database.terminate().then(() => console.log(`Ended a thread at ${Date.now()}`)));
