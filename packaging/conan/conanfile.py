"""Scattershot's static library, for Conan 2.

In a checkout, with Rust:    conan create packaging/conan
In a package, with no Rust:  conan export-pkg share/scattershot/conan
"""

import re
from pathlib import Path
from typing import ClassVar

from conan import ConanFile
from conan.errors import ConanException, ConanInvalidConfiguration
from conan.tools.files import copy

# The parts of a Rust target's name.
PROCESSORS = {"x86": "i686", "x86_64": "x86_64", "armv8": "aarch64"}
SYSTEMS = {
    "Android": "linux-android",
    "iOS": "apple-ios",
    "Linux": "unknown-linux-gnu",
    "Macos": "apple-darwin",
    "Windows": "pc-windows-gnu",
}

# Cargo reads every member of the workspace, even to build one.
MEMBERS = ["benches/*", "crates/*", "examples/pictures/*", "range/wasm/*", "tests/*"]
SOURCES = [
    *MEMBERS,
    "Cargo.*",
    "LICENSE-*",
    "NOTICE",
    "cmake/*",
    "include/*",
    "packaging/*",
    "schema/*",
]


class Scattershot(ConanFile):
    name = "scattershot"
    description = "Random directions and weapon spread for game engines"
    license = "MIT OR Apache-2.0"
    package_type = "static-library"
    settings = "os", "arch", "compiler"
    options: ClassVar = {"rust_target": [None, "ANY"]}
    default_options: ClassVar = {"rust_target": None}
    options_description: ClassVar = {"rust_target": "For a platform that the settings do not name"}

    def set_version(self) -> None:
        header = (self._root() / "include/scattershot.h").read_text(encoding="utf-8")
        self.version = ".".join(re.findall(r"#define SCT_VERSION_[A-Z]+ (\d+)", header))

    def export_sources(self) -> None:
        # Nothing of a package is exported, so that all platforms share one revision of the recipe.
        if (self._root() / "Cargo.toml").is_file():
            for pattern in SOURCES:
                copy(self, pattern, self._root(), self.export_sources_folder, excludes="*/bevy/*")

    def package_id(self) -> None:
        # One library serves every compiler and configuration of a target.
        self.info.options.rust_target = _rust_target(self.info)
        del self.info.settings.compiler

    def build(self) -> None:
        if not Path("Cargo.toml").is_file():
            raise ConanException("this package is built already: add it with `conan export-pkg`")
        self.run(
            "cargo run --quiet --locked --package xtask --no-default-features -- "
            f'dist --static-only --out dist --target "{_rust_target(self)}"'
        )

    def package(self) -> None:
        built = Path(self.build_folder, "dist")
        root = built if built.is_dir() else self._root()
        about = (root / "lib/cmake/scattershot/scattershot-config.cmake").read_text(
            encoding="utf-8"
        )
        wanted = _rust_target(self)
        if f" for {wanted}.\n" not in about:
            raise ConanException(
                f"the profile is for {wanted}, but this is {about.splitlines()[0]}"
            )
        for pattern in "include/*", "lib/libscattershot.a", "lib/scattershot.lib":
            copy(self, pattern, root, self.package_folder)
        copy(self, "*", root / "share/licenses/scattershot", Path(self.package_folder, "licenses"))

    def package_info(self) -> None:
        self.cpp_info.libs = ["scattershot"]
        self.cpp_info.bindirs = []

    def _root(self) -> Path:
        folders = Path(self.recipe_folder).parents
        return next(folder for folder in folders if (folder / "include/scattershot.h").is_file())


def _rust_target(recipe: ConanFile) -> str:
    settings = recipe.settings
    processor, system = PROCESSORS.get(str(settings.arch)), SYSTEMS.get(str(settings.os))
    if recipe.options.rust_target:
        return str(recipe.options.rust_target)
    if not processor or not system or settings.get_safe("os.sdk") == "iphonesimulator":
        raise ConanInvalidConfiguration("name this platform in the option `rust_target`")
    # Clang has a runtime only where it stands in for MSVC.
    if settings.get_safe("compiler.runtime"):
        system = "pc-windows-msvc"
    return f"{processor}-{system}"
