# For FetchContent and add_subdirectory: builds the library with Cargo, inside the build folder,
# and defines scattershot::scattershot. See docs/reference/building.md.

cmake_minimum_required(VERSION 3.16...3.31)
project(scattershot LANGUAGES C)

include(cmake/rust-target.cmake)

set(SCATTERSHOT_RUST_TARGET "" CACHE STRING
  "Rust target name or JSON file to build Scattershot for, or a list of Apple's (default: follow the C compiler)")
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
if(rust_target MATCHES "-msvc(\\.json)?$")
  set(archive "${out}/lib/scattershot.lib")
else()
  set(archive "${out}/lib/libscattershot.a")
endif()

# Xcode sets SDKROOT for the game, but Cargo also builds programs for this machine.
set(dist "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MFLAGS --unset=SDKROOT
  "CARGO_TARGET_DIR=${SCATTERSHOT_CARGO_DIR}" CARGO_INCREMENTAL=0
  "${SCATTERSHOT_CARGO}" run --quiet --locked --package xtask --no-default-features
  -- dist --static-only --cargo-dir "${SCATTERSHOT_CARGO_DIR}")
if(SCATTERSHOT_TARGET_FEATURES)
  list(APPEND dist --target-features "${SCATTERSHOT_TARGET_FEATURES}")
endif()

list(LENGTH rust_target target_count)
if(target_count EQUAL 0)
  set(commands COMMAND ${dist} --out "${out}")
elseif(target_count EQUAL 1)
  set(commands COMMAND ${dist} --out "${out}" --target "${rust_target}")
else()
  find_program(SCATTERSHOT_LIPO NAMES lipo llvm-lipo NO_CMAKE_FIND_ROOT_PATH)
  if(NOT SCATTERSHOT_LIPO)
    message(FATAL_ERROR "Scattershot needs lipo to join the libraries for ${rust_target}.")
  endif()
  set(commands "")
  set(slices "")
  foreach(target IN LISTS rust_target)
    get_filename_component(name "${target}" NAME)
    list(APPEND commands COMMAND ${dist} --out "${out}/${name}" --target "${target}")
    list(APPEND slices "${out}/${name}/lib/libscattershot.a")
  endforeach()
  list(APPEND commands
    COMMAND "${SCATTERSHOT_LIPO}" -create ${slices} -output "${out}/universal.a"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${out}/universal.a" "${archive}")
endif()

# This runs on every build. Cargo knows what is stale, and an unchanged archive is not rewritten.
add_custom_target(scattershot_build ${commands}
  BYPRODUCTS "${archive}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Building Scattershot"
  USES_TERMINAL VERBATIM)

# Asking for C++17 is an error in a directory that has no C++ compiler.
add_library(scattershot::scattershot STATIC IMPORTED GLOBAL)
set_target_properties(scattershot::scattershot PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_COMPILE_FEATURES "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_17>"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_dependencies(scattershot::scattershot scattershot_build)
