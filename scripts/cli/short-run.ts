/** Node waits at exit for the optimiser to finish with the HCL parser, which only a large module earns back. */
export function delayWasmOptimiser(): void {
  process.getBuiltinModule('v8').setFlagsFromString('--wasm-tiering-budget=100000000');
}
