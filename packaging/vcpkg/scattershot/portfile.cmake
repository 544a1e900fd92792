# Installs the static library of the package that this port is in, so it needs no Rust.
#
# vcpkg's cache knows a port only by the files in its folder. So `cargo xtask dist` adds
# library.cmake, which changes whenever the library does.

include("${CMAKE_CURRENT_LIST_DIR}/library.cmake" OPTIONAL)
if(NOT DEFINED library_target)
  message(FATAL_ERROR "This port installs a built package. Unpack a release, or run "
    "`cargo xtask dist --out DIR`, and give vcpkg DIR/share/scattershot/vcpkg as the overlay.")
endif()

set(processor_x86 i686)
set(processor_x64 x86_64)
set(processor_arm arm)
set(processor_arm64 aarch64)
set(system "")
if(VCPKG_TARGET_IS_MINGW)
  set(system windows-gnu)
elseif(VCPKG_TARGET_IS_WINDOWS)
  set(system windows-msvc)
elseif(VCPKG_TARGET_IS_ANDROID)
  set(system android)
elseif(VCPKG_TARGET_IS_LINUX)
  set(system unknown-linux)
elseif(VCPKG_TARGET_IS_OSX)
  set(system darwin)
elseif(VCPKG_TARGET_IS_IOS)
  set(system ios)
endif()
# Any other system, such as a console, has a target that its studio has named.
if(system AND NOT library_target MATCHES "^${processor_${VCPKG_TARGET_ARCHITECTURE}}.*${system}")
  message(FATAL_ERROR "This package is for ${library_target}, and not for ${TARGET_TRIPLET}.")
endif()

vcpkg_check_linkage(ONLY_STATIC_LIBRARY)
# One library serves every configuration, and asks for no C runtime of its own.
set(VCPKG_BUILD_TYPE release)
set(VCPKG_POLICY_MISMATCHED_NUMBER_OF_BINARIES enabled)
set(VCPKG_POLICY_SKIP_DUMPBIN_CHECKS enabled)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
set(share "${CURRENT_PACKAGES_DIR}/share/${PORT}")
file(INSTALL "${root}/include" DESTINATION "${CURRENT_PACKAGES_DIR}")
file(INSTALL "${root}/${library_archive}" DESTINATION "${CURRENT_PACKAGES_DIR}/lib")
file(INSTALL "${root}/lib/cmake/scattershot/" DESTINATION "${share}")
vcpkg_replace_string("${share}/scattershot-config.cmake" "/../../.." "/../..")

file(GLOB licences "${root}/share/licenses/scattershot/*")
vcpkg_install_copyright(FILE_LIST ${licences})
