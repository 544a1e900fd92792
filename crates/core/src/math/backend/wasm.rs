//! WebAssembly built with `simd128`.

pub use super::vector::cap;

super::vector::fixed_backend!(fearless_simd::wasm32::WasmSimd128, Wasm128);
