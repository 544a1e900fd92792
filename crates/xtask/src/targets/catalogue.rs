//! The machines that results are checked on. Paths are from the root of the checkout, and packages
//! are Debian's. `{folder}` stands for the machine's own folder of products.

use super::budgets::Budgets;
use super::tools::Need::{self, File, Program};

/// A build of the library, and how to link and run a C program with it.
pub struct Machine {
    /// What the command line calls it.
    pub name: &'static str,
    /// The Rust target, or `None` for the one that we run on.
    pub target: Option<&'static str>,
    pub features: Option<&'static str>,
    pub debug: bool,
    /// Whether the shared library is built too, so that one build also serves those who need it.
    pub builds_shared: bool,
    /// Whether programs link the Windows DLL in place of the static library.
    pub links_dll: bool,
    /// Whether it is left out unless it is named.
    pub only_by_name: bool,
    /// Commands that build what Cargo or the runner needs.
    pub preparation: &'static [&'static [&'static str]],
    /// Environment variables for Cargo.
    pub environment: &'static [(&'static str, &'static str)],
    /// The vector levels that the build has, if the processor has them too.
    pub levels: &'static [&'static str],
    /// The C compiler, its flags, and the sources that supply `board.h`.
    pub compiler: &'static [&'static str],
    /// Flags and libraries to follow ours.
    pub linker: &'static [&'static str],
    /// On a microcontroller, the same with more memory, for programs that hold most of the library.
    pub tour_linker: &'static [&'static str],
    /// What the program's path is appended to. Nothing, if it runs by itself.
    pub runner: &'static [&'static str],
    pub needs: &'static [Need],
    /// Microcontrollers have them.
    pub budgets: Option<Budgets>,
}

const X86_LEVELS: &[&str] = &["scalar", "SSE2", "AVX2", "AVX-512"];
const HOST_LEVELS: &[&str] =
    if cfg!(target_arch = "aarch64") { &["scalar", "NEON"] } else { X86_LEVELS };

const HOSTED: &str = "tests/targets/boards/hosted.c";
const NO_LIBC: &str = "-ffreestanding -nostdlib examples/firmware/memory.c";
const BARE_METAL: &str = "-Os -DMEASURE_STACK examples/firmware/boards/bare_metal.c";
const CORTEX_M: &str = "examples/firmware/boards/cortex_m/board.c";
const DROP_UNUSED: &str = "-Wl,--gc-sections";
const FIRMWARE: &str = "-T examples/firmware/boards/sections.ld -Wl,-z,noexecstack -lgcc";
const CORTEX_M_TOUR: &[&str] = &["-T tests/targets/boards/tour_cortex_m.ld", FIRMWARE, DROP_UNUSED];
const QEMU_BOARD: &str = "-display none -monitor none -serial none -nic none -icount shift=0 \
    -chardev stdio,id=console -semihosting-config enable=on,chardev=console -kernel";

/// What `board_entropy` gives. Emulated boards find it in the last word of their RAM.
pub const ENTROPY: &str = "-DBOARD_ENTROPY=0xC0FFEE11";
const ARM_ENTROPY: &str = "-device loader,addr=0x20003FFC,data=0xC0FFEE11,data-len=4";
const RISCV_ENTROPY: &str = "-device loader,addr=0x80103FFC,data=0xC0FFEE11,data-len=4";

const CLANG: Need = Program("clang", "clang");
const WINE: Need = Program("wine", "wine wine64");
const NODE: Need = Program("node", "nodejs");
const AARCH64_GCC: Need = Program("aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu");
const AARCH64_LIBC: Need = File("/usr/aarch64-linux-gnu/lib/libc.a", "libc6-dev-arm64-cross");
const QEMU_AARCH64: Need = Program("qemu-aarch64", "qemu-user");
const ARM_TOOLS: &[Need] = &[
    Program("arm-none-eabi-gcc", "gcc-arm-none-eabi"),
    Program("qemu-system-arm", "qemu-system-arm"),
];

/// Every other machine must give this one's results.
pub const HOST: Machine = Machine { builds_shared: true, ..USUAL };

const USUAL: Machine = Machine {
    name: "host",
    target: None,
    features: None,
    debug: false,
    builds_shared: false,
    links_dll: false,
    only_by_name: false,
    preparation: &[],
    environment: &[],
    levels: HOST_LEVELS,
    compiler: &["cc -DMEASURE_STACK", HOSTED],
    // Binding a function lazily would count the loader's stack as ours.
    linker: if cfg!(target_os = "macos") {
        &["-Wl,-dead_strip"]
    } else {
        &[DROP_UNUSED, "-Wl,-z,now"]
    },
    tour_linker: &[],
    runner: &[],
    needs: &[Program("cc", "gcc libc6-dev")],
    budgets: None,
};

const LINUX: Machine = Machine { linker: &[DROP_UNUSED, "-static"], levels: &["scalar"], ..USUAL };

const WASM: Machine = Machine {
    name: "wasm32",
    target: Some("wasm32-unknown-unknown"),
    levels: &["scalar"],
    compiler: &["clang --target=wasm32 tests/targets/boards/wasm.c", NO_LIBC],
    linker: &["-Wl,--no-entry"],
    runner: &["node tests/targets/boards/wasm.mjs"],
    needs: &[CLANG, Program("wasm-ld", "lld"), NODE],
    ..USUAL
};

const CLANG_FOR_MSVC: &str = "clang --target=x86_64-pc-windows-msvc";

/// Microsoft's C runtime cannot be installed, so a stand-in takes the static one's name. A DLL
/// that asked for the other would not link.
const WINDOWS_MSVC: Machine = Machine {
    name: "windows-msvc",
    target: Some("x86_64-pc-windows-msvc"),
    builds_shared: true,
    preparation: &[
        &[CLANG_FOR_MSVC, "-ffreestanding -c examples/firmware/memory.c -o {folder}/memory.obj"],
        &[CLANG_FOR_MSVC, "-c tests/targets/boards/windows_runtime.c -o {folder}/runtime.obj"],
        &["lld-link -lib {folder}/memory.obj {folder}/runtime.obj -out:{folder}/libcmt.lib"],
    ],
    environment: &[("CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER", "lld-link"), ("LIB", "{folder}")],
    levels: X86_LEVELS,
    compiler: &[
        CLANG_FOR_MSVC,
        "-ffreestanding -nostdlib -DMEASURE_STACK tests/targets/boards/windows.c",
    ],
    linker: &[
        "{folder}/libcmt.lib -fuse-ld=lld -Wl,-entry:start,-subsystem:console,-opt:ref,-debug:symtab",
        "-Xlinker -stack:0x100000,0x100000",
        "-Wl,-libpath:/usr/x86_64-w64-mingw32/lib,libkernel32.a",
    ],
    runner: &["wine"],
    needs: &[
        CLANG,
        Program("lld-link", "lld"),
        File("/usr/x86_64-w64-mingw32/lib/libkernel32.a", "mingw-w64-x86-64-dev"),
        WINE,
    ],
    ..USUAL
};

pub const MACHINES: &[Machine] = &[
    HOST,
    Machine { name: "host-debug", debug: true, compiler: &["cc", HOSTED], ..HOST },
    Machine {
        name: "i686",
        target: Some("i686-unknown-linux-gnu"),
        levels: &["scalar", "SSE2"],
        compiler: &["i686-linux-gnu-gcc -DMEASURE_STACK", HOSTED],
        needs: &[
            Program("i686-linux-gnu-gcc", "gcc-i686-linux-gnu"),
            File("/usr/i686-linux-gnu/lib/libc.a", "libc6-dev-i386-cross"),
        ],
        ..LINUX
    },
    Machine {
        name: "windows-gnu",
        target: Some("x86_64-pc-windows-gnu"),
        builds_shared: true,
        levels: X86_LEVELS,
        compiler: &["x86_64-w64-mingw32-gcc -DMEASURE_STACK", HOSTED],
        linker: &[DROP_UNUSED],
        runner: &["wine"],
        needs: &[Program("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-posix"), WINE],
        ..USUAL
    },
    WINDOWS_MSVC,
    Machine { name: "windows-dll", links_dll: true, ..WINDOWS_MSVC },
    Machine {
        name: "aarch64",
        target: Some("aarch64-unknown-linux-gnu"),
        levels: &["scalar", "NEON"],
        compiler: &["aarch64-linux-gnu-gcc -DMEASURE_STACK", HOSTED],
        runner: &["qemu-aarch64"],
        needs: &[AARCH64_GCC, AARCH64_LIBC, QEMU_AARCH64],
        ..LINUX
    },
    Machine {
        name: "apple-arm64",
        target: Some("aarch64-apple-darwin"),
        preparation: &[&[
            "aarch64-linux-gnu-gcc -O2 -static tests/targets/boards/apple_loader.c -o {folder}/loader",
        ]],
        levels: &["scalar", "NEON"],
        compiler: &[
            "clang --target=arm64-apple-macos11 -fno-stack-protector -DMEASURE_STACK",
            "tests/targets/boards/apple.c",
            NO_LIBC,
        ],
        linker: &["-fuse-ld=lld -mlinker-version=600 -Wl,-e,_start,-dead_strip"],
        runner: &["qemu-aarch64 {folder}/loader"],
        needs: &[CLANG, Program("ld.lld", "lld"), AARCH64_GCC, AARCH64_LIBC, QEMU_AARCH64],
        ..USUAL
    },
    Machine {
        name: "powerpc64",
        target: Some("powerpc64-unknown-linux-gnu"),
        compiler: &["powerpc64-linux-gnu-gcc -DMEASURE_STACK", HOSTED],
        runner: &["qemu-ppc64"],
        needs: &[
            Program("powerpc64-linux-gnu-gcc", "gcc-powerpc64-linux-gnu"),
            File("/usr/powerpc64-linux-gnu/lib/libc.a", "libc6-dev-ppc64-cross"),
            Program("qemu-ppc64", "qemu-user"),
        ],
        ..LINUX
    },
    WASM,
    Machine {
        name: "wasm32-simd128",
        features: Some("+simd128"),
        levels: &["scalar", "SIMD128"],
        ..WASM
    },
    // It takes 2 GB, and minutes for its first link.
    Machine {
        name: "emscripten",
        target: Some("wasm32-unknown-emscripten"),
        only_by_name: true,
        compiler: &["emcc", HOSTED],
        // The check for unused functions reads their names, which inlining would remove.
        linker: &["--profiling-funcs -Wl,--export=sct_spread_shot"],
        runner: &["node"],
        needs: &[Program("emcc", "emscripten"), NODE],
        ..WASM
    },
    Machine {
        name: "cortex-m4f",
        target: Some("thumbv7em-none-eabihf"),
        levels: &["scalar"],
        compiler: &[
            "arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -DBOARD_MHZ=25",
            NO_LIBC,
            BARE_METAL,
            CORTEX_M,
        ],
        linker: &["-T examples/firmware/boards/cortex_m/mps2-an386.ld", FIRMWARE, DROP_UNUSED],
        tour_linker: CORTEX_M_TOUR,
        runner: &["qemu-system-arm -M mps2-an386", ARM_ENTROPY, QEMU_BOARD],
        needs: ARM_TOOLS,
        budgets: Some(Budgets::CORTEX_M4F),
        ..USUAL
    },
    Machine {
        name: "cortex-m0",
        target: Some("thumbv6m-none-eabi"),
        levels: &["scalar"],
        compiler: &[
            "arm-none-eabi-gcc -mcpu=cortex-m0 -DBOARD_MHZ=16",
            NO_LIBC,
            BARE_METAL,
            CORTEX_M,
        ],
        linker: &["-T examples/firmware/boards/cortex_m/microbit.ld", FIRMWARE, DROP_UNUSED],
        tour_linker: CORTEX_M_TOUR,
        runner: &[
            "qemu-system-arm -M microbit",
            // For `tour_linker`. The linker holds every other program to the real chip's memory.
            "-global nrf51-soc.flash-size=524288 -global nrf51-soc.sram-size=65536",
            ARM_ENTROPY,
            QEMU_BOARD,
        ],
        needs: ARM_TOOLS,
        budgets: Some(Budgets::CORTEX_M0),
        ..USUAL
    },
    Machine {
        name: "rv32imac",
        target: Some("riscv32imac-unknown-none-elf"),
        levels: &["scalar"],
        compiler: &[
            "riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 examples/firmware/boards/riscv/board.c",
            NO_LIBC,
            BARE_METAL,
        ],
        linker: &["-T examples/firmware/boards/riscv/virt.ld", FIRMWARE, DROP_UNUSED],
        tour_linker: &["-T tests/targets/boards/tour_riscv.ld", FIRMWARE, DROP_UNUSED],
        runner: &["qemu-system-riscv32 -M virt -bios none", RISCV_ENTROPY, QEMU_BOARD],
        needs: &[
            Program("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf"),
            Program("qemu-system-riscv32", "qemu-system-misc"),
        ],
        budgets: Some(Budgets::RV32),
        ..USUAL
    },
];
