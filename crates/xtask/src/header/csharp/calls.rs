//! A safe C# twin of each C function that the hand-written layer calls. All the pinning is here, so
//! that the layer's own methods are a line each.

use anyhow::{Context, Result, bail, ensure};

use super::native::raw_type;
use super::values::{is_opaque, wrapper_of};
use crate::header::declarations::Declaration;
use crate::{files, workspace};

const OPENING: &str = "\
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Scattershot.Native
{
    // Sound because each pointer is to a local or is pinned for the call, each count is a span's
    // own length, an element's only field is its C struct, and the library keeps no pointer.
    internal static unsafe class Calls
    {";

/// The C# classes that hold a C struct which calls change.
const CLASSES: [(&str, &str); 2] = [("sct_rng", "Rng"), ("sct_weapon_state", "WeaponState")];

/// The names of a parameter that counts the elements at the pointer before it.
const LENGTHS: [&str; 4] = ["count", "size", "capacity", "message_capacity"];

/// The class `Calls`.
pub fn safe_twins(declarations: &[Declaration]) -> Result<String> {
    let layer = hand_written_layer()?;
    // Code that pins for itself names `NativeMethods` first.
    let is_called = |item: &&Declaration| {
        layer.match_indices(&format!("{}(", item.name)).any(|(at, _)| !layer[..at].ends_with('.'))
    };
    let mut text = OPENING.to_owned();
    for item in declarations.iter().filter(|item| !item.is_struct()).filter(is_called) {
        text += &twin(item).with_context(|| format!("C# must pin for `{}` itself", item.name))?;
    }
    Ok(text + "    }\n}\n")
}

fn hand_written_layer() -> Result<String> {
    let mut sources = files::walk(&workspace::root().join("csharp/src"))?;
    sources.retain(|path| {
        let name = path.to_string_lossy();
        name.ends_with(".cs") && !name.ends_with(".g.cs")
    });
    sources.iter().map(|path| files::read_text(path)).collect()
}

/// A C parameter, or a function and its result.
struct Typed<'a> {
    c_type: &'a str,
    name: &'a str,
    is_const: bool,
    is_pointer: bool,
}

impl<'a> Typed<'a> {
    fn parse(code: &'a str) -> Option<Self> {
        let (c_type, name) = code.trim().trim_start_matches("const ").split_once(' ')?;
        let (is_const, is_pointer) = (code.contains("const "), name.starts_with('*'));
        Some(Self { c_type, name: name.trim_start_matches('*'), is_const, is_pointer })
    }

    /// Its type in the raw declarations.
    fn raw(&self) -> &str {
        raw_type(self.c_type)
    }

    /// Its type in the hand-written layer.
    fn ours(&self) -> &str {
        match self.c_type {
            "sct_status" => "Cause",
            "sct_handedness" => "Handedness",
            other => wrapper_of(other).unwrap_or(self.raw()),
        }
    }

    fn wrapped(&self, raw: &str) -> String {
        match wrapper_of(self.c_type) {
            Some(wrapper) => format!("new {wrapper}({raw})"),
            None if self.is_pointer && self.c_type == "char" => {
                format!("Marshal.PtrToStringUTF8((IntPtr){raw})!")
            }
            None if self.ours() != self.raw() => format!("({}){raw}", self.ours()),
            None => raw.to_owned(),
        }
    }

    fn unwrapped(&self) -> String {
        match wrapper_of(self.c_type) {
            Some(_) => format!("@{}.raw", self.name),
            None if self.c_type == "sct_handedness" => format!("Guard.Raw(@{})", self.name),
            None if self.ours() != self.raw() => format!("({})@{}", self.raw(), self.name),
            None => format!("@{}", self.name),
        }
    }
}

/// The parts of a twin, which each parameter adds to.
#[derive(Default)]
struct Twin {
    parameters: Vec<String>,
    locals: Vec<String>,
    pins: Vec<String>,
    /// What must hold for the call to be made.
    flags: Vec<String>,
    arguments: Vec<String>,
    results: Vec<String>,
}

impl Twin {
    fn pin(&mut self, parameter: String, it: &Typed, pinned_type: &str, place: &str) {
        let (name, raw) = (it.name, it.raw());
        self.parameters.push(parameter);
        self.pins.push(format!("fixed ({pinned_type}* {name}_at = {place})"));
        self.arguments.push(format!("({raw}*){name}_at"));
    }

    fn span(&mut self, it: &Typed) {
        let span = if it.is_const { "ReadOnlySpan" } else { "Span" };
        let (name, ours) = (it.name, it.ours());
        // Debian's Mono lacks the method by which `fixed` pins a read-only span itself.
        let first = format!("&MemoryMarshal.GetReference(@{name})");
        self.pin(format!("{span}<{ours}> @{name}"), it, ours, &first);
        self.arguments.push(format!("(nuint)@{name}.Length"));
    }

    /// That of an input, a modifier or an event. It goes on the stack, since games give one each tick.
    fn name(&mut self) {
        self.parameters.push("string name".into());
        self.locals.push("byte* name_at = stackalloc byte[Names.Room];".into());
        self.locals.push("Names.Encode(name, name_at);".into());
        self.arguments.push("name_at".into());
    }

    fn single(&mut self, it: &Typed) {
        let (name, raw, ours) = (it.name, it.raw(), it.ours());
        let class = CLASSES.iter().find(|(held, _)| *held == raw && name != "out");
        let is_opaque = is_opaque(it.c_type);
        if is_opaque && (it.is_const || !it.is_pointer) {
            self.flags.push(format!("@{name}.isBuilt"));
        } else if it.c_type == "sct_handedness" {
            self.flags.push(format!("@{name} != default"));
        }
        if !it.is_pointer {
            self.parameters.push(format!("{ours} @{name}"));
            self.arguments.push(it.unwrapped());
        } else if let Some((_, class)) = class {
            self.pin(format!("{class} {name}"), it, raw, &format!("&{name}.Raw"));
            self.locals.push(format!("Guard.NotNull({name}, nameof({name}));"));
        } else if it.is_const {
            let field = if wrapper_of(it.c_type).is_some() { ".raw" } else { "" };
            self.pin(format!("in {ours} @{name}"), it, raw, &format!("&@{name}{field}"));
        } else {
            // Written last, because the caller may pass an input here too.
            self.parameters.push(format!("out {ours} @{name}"));
            self.locals.push(format!("{raw} {name}_made = default;"));
            self.arguments.push(format!("&{name}_made"));
            let made = it.wrapped(&format!("{name}_made"));
            self.results.push(if is_opaque {
                format!("@{name} = result == NativeMethods.SCT_OK ? {made} : default;")
            } else {
                format!("@{name} = {made};")
            });
        }
    }
}

fn twin(item: &Declaration) -> Result<String> {
    let code = item.on_one_line();
    let (head, list) = code.trim_end_matches(");").split_once('(').context("not a function")?;
    let function = Typed::parse(head).context("no result")?;
    let mut parameters = list.split(',').filter_map(Typed::parse).peekable();
    ensure!(!item.name.ends_with("_planar"), "its arrays share one count");

    let mut twin = Twin::default();
    while let Some(it) = parameters.next() {
        let is_length = |next: &Typed| !next.is_pointer && LENGTHS.contains(&next.name);
        if it.is_pointer && parameters.next_if(is_length).is_some() {
            twin.span(&it);
            twin.arguments.extend(parameters.next_if(|it| it.name == "stride").map(|_| "0".into()));
        } else if it.c_type == "char" && it.name == "name" && item.code.contains("sct_weapon_state")
        {
            twin.name();
        } else if it.c_type == "char" || it.name.ends_with("stride") || it.name == "table" {
            bail!("no count follows the buffer of `{}`", it.name);
        } else {
            twin.single(&it);
        }
    }

    let name = function.name;
    let result = if function.is_pointer { "string" } else { function.ours() };
    let mut call = format!("NativeMethods.{name}({})", twin.arguments.join(", "));
    if !twin.flags.is_empty() {
        let refusal = match function.c_type {
            "sct_status" => "NativeMethods.SCT_ERROR_NOT_BUILT",
            _ => "throw Cause.NotBuilt.ToException()",
        };
        call = format!("{} ? {call} : {refusal}", twin.flags.join(" && "));
    }
    let call = format!("var result = {call};");
    let returned = format!("return {};", function.wrapped("result"));
    let inner = [vec![call], twin.results, vec![returned]].concat();
    let mut lines = [vec!["Library.Load();".into()], twin.locals, twin.pins].concat();
    lines.push("{".into());
    lines.extend(inner.iter().map(|line| format!("    {line}")));
    lines.push("}".into());
    let body: String = lines.iter().map(|line| format!("            {line}\n")).collect();
    let parameters = twin.parameters.join(", ");
    Ok(format!(
        "\n        internal static {result} {name}({parameters})\n        {{\n{body}        }}\n"
    ))
}
