# For FetchContent and add_subdirectory: builds the library with Cargo, inside the build folder,
# and defines scattershot::scattershot. docs/engine.md has the recipes.

cmake_minimum_required(VERSION 3.16...3.31)
project(scattershot LANGUAGES C)

include(cmake/rust-target.cmake)

set(SCATTERSHOT_RUST_TARGET "" CACHE STRING
  "Rust target name or JSON file to build Scattershot for (default: follow the C compiler)")
set(SCATTERSHOT_TARGET_FEATURES "" CACHE STRING
  "Processor features to add to Scattershot's Rust target, such as +simd128")
# The name is short and near the top, since Windows allows a path only 260 characters.
set(SCATTERSHOT_CARGO_DIR "${CMAKE_BINARY_DIR}/sct" CACHE PATH
  "Where Cargo keeps Scattershot's intermediate files. Build folders may share one.")

find_program(SCATTERSHOT_CARGO cargo
  HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH)
if(NOT SCATTERSHOT_CARGO)
  message(FATAL_ERROR "Scattershot needs Rust's cargo to build from source. Install Rust, or use "
    "find_package(scattershot) with a folder from `cargo xtask dist`.")
endif()

set(rust_target "${SCATTERSHOT_RUST_TARGET}")
if(NOT rust_target)
  scattershot_guess_rust_target(rust_target)
endif()

set(out "${CMAKE_CURRENT_BINARY_DIR}/dist")
set(options --static-only --out "${out}" --cargo-dir "${SCATTERSHOT_CARGO_DIR}")
if(rust_target)
  list(APPEND options --target "${rust_target}")
endif()
if(SCATTERSHOT_TARGET_FEATURES)
  list(APPEND options --target-features "${SCATTERSHOT_TARGET_FEATURES}")
endif()

if(rust_target MATCHES "-msvc(\\.json)?$")
  set(archive "${out}/lib/scattershot.lib")
else()
  set(archive "${out}/lib/libscattershot.a")
endif()

# This runs on every build. Cargo knows what is stale, and an unchanged archive is not rewritten.
add_custom_target(scattershot_build
  COMMAND "${CMAKE_COMMAND}" -E env
    "CARGO_TARGET_DIR=${SCATTERSHOT_CARGO_DIR}" CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_INCREMENTAL=0
    --unset=MAKEFLAGS --unset=MFLAGS
    "${SCATTERSHOT_CARGO}" run --quiet --locked --package xtask --no-default-features
    -- dist ${options}
  BYPRODUCTS "${archive}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Building Scattershot"
  USES_TERMINAL VERBATIM)

add_library(scattershot::scattershot STATIC IMPORTED GLOBAL)
set_target_properties(scattershot::scattershot PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_dependencies(scattershot::scattershot scattershot_build)
