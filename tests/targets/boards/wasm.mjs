// Runs a program that was linked with wasm.c: `node wasm.mjs PROGRAM.wasm`.

import { readFileSync } from "node:fs";
import process from "node:process";

const board = { put: (letter) => process.stdout.write(String.fromCharCode(letter)) };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { board });
process.exitCode = instance.exports.start();
