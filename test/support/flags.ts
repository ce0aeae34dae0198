/**
 * For every Node process that tests start. V8 would spend more time optimising PostgreSQL's WebAssembly than so short
 * a life wins back. With this budget it optimises only what is really hot.
 */
export const NODE_FLAGS = ['--wasm-tiering-budget=200000000'];
