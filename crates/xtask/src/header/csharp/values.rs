//! What every C# value type has in common. C# 9 has no record structs to write it for us.

use anyhow::{Context, Result};

use super::native::raw_type;
use super::pascal_case;
use crate::header::declarations::Declaration;
use crate::header::layout;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Only the library can read it. C# gives every struct a default, which a flag tells from a
    /// value that was built: to C, zeros can be a spread or a shape of no size.
    Opaque,
    /// Any numbers make one. It converts to and from the engines' type of this name, if any.
    Numbers(Option<&'static str>),
    /// Of unit length, so it only converts to the engines' type of this name.
    Unit(&'static str),
}

use Kind::{Numbers, Opaque, Unit};

const OPENING: &str = "\
#nullable enable
using System;
using System.Runtime.InteropServices;
using Scattershot.Native;

namespace Scattershot
{";

/// Each C# struct, and the C struct that it holds.
const VALUES: &[(&str, &str, Kind)] = &[
    ("Point2", "sct_point2", Numbers(Some("Vector2"))),
    ("Point3", "sct_point3", Numbers(Some("Vector3"))),
    ("Point2d", "sct_point2d", Numbers(None)),
    ("Point3d", "sct_point3d", Numbers(None)),
    ("Vec2", "sct_vec2", Numbers(Some("Vector2"))),
    ("Vec3", "sct_vec3", Numbers(Some("Vector3"))),
    ("Direction2", "sct_dir2", Unit("Vector2")),
    ("Direction3", "sct_dir3", Unit("Vector3")),
    ("Quat", "sct_quat", Unit("Quaternion")),
    ("ShotKey", "sct_shot_key", Numbers(None)),
    ("Aim", "sct_aim", Opaque),
    ("Ball", "sct_ball", Opaque),
    ("Cone", "sct_cone", Opaque),
    ("Cuboid", "sct_cuboid", Opaque),
    ("DirectionWindow", "sct_window", Opaque),
    ("Disc", "sct_disc", Opaque),
    ("Fan", "sct_fan", Opaque),
    ("Frustum", "sct_frustum", Opaque),
    ("Ricochet", "sct_ricochet", Opaque),
    ("Spread", "sct_spread", Opaque),
    ("Shot", "sct_shot", Opaque),
    ("Shot2", "sct_shot2", Opaque),
    ("WeaponReading", "sct_weapon_reading", Opaque),
    ("Weapon2Reading", "sct_weapon2_reading", Opaque),
];

/// The C# struct that holds a C one.
pub fn wrapper_of(c_type: &str) -> Option<&'static str> {
    VALUES.iter().find(|(_, raw, _)| *raw == c_type).map(|(name, ..)| *name)
}

/// Whether that struct has the flag `isBuilt`.
pub fn is_opaque(c_type: &str) -> bool {
    VALUES.iter().any(|&(_, raw, kind)| raw == c_type && kind == Opaque)
}

/// One field of a C struct of numbers.
struct Component {
    csharp_type: String,
    field: String,
    property: String,
    parameter: String,
}

/// A part of each of the structs.
pub fn common_members(declarations: &[Declaration]) -> Result<String> {
    let mut text = OPENING.to_owned();
    for &(name, raw, kind) in VALUES {
        text += &format!(
            "\n    public readonly partial struct {name} : IEquatable<{name}>\n    {{{}",
            wrapper(name, raw, kind)
        );
        text += &match kind {
            Opaque => compared_by_bits(name),
            _ => numbers(name, raw, kind, &components(raw, declarations)?),
        };
        text += "    }\n";
    }
    Ok(text + "}\n")
}

fn components(raw: &str, declarations: &[Declaration]) -> Result<Vec<Component>> {
    let item = declarations.iter().find(|item| item.name == raw);
    let fields = layout::fields(item.with_context(|| format!("no {raw}"))?, declarations)?;
    let fields = fields.iter().filter_map(|field| field.split_once(' '));
    let component = |(c_type, field): (&str, &str)| Component {
        csharp_type: raw_type(c_type).to_owned(),
        field: field.to_owned(),
        property: pascal_case(field),
        parameter: field[..1].to_owned() + &pascal_case(field)[1..],
    };
    Ok(fields.map(component).collect())
}

fn wrapper(name: &str, raw: &str, kind: Kind) -> String {
    let (flag, set, get) = match kind {
        Opaque => (
            "\n        internal readonly bool isBuilt;",
            "(this.raw, isBuilt) = (raw, true)",
            "isBuilt ? raw : throw Cause.NotBuilt.ToException()",
        ),
        _ => ("", "this.raw = raw", "raw"),
    };
    format!(
        r"
        internal readonly {raw} raw;{flag}

        /// <summary>From the C struct, unchecked.</summary>
        public {name}({raw} raw) => {set};

        /// <summary>The C struct, for the raw declarations.</summary>
        public {raw} ToRaw() => {get};

        /// <summary>Whether the two are equal.</summary>
        public static bool operator ==({name} left, {name} right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=({name} left, {name} right) => !left.Equals(right);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is {name} other && Equals(other);
"
    )
}

fn compared_by_bits(name: &str) -> String {
    format!(
        r"
        /// <summary>Whether the two have the same bits.</summary>
        public bool Equals({name} other) => isBuilt == other.isBuilt && Bits.AreEqual(raw, other.raw);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.Hash(raw);
"
    )
}

/// `pattern` for each component, with its parts in place of TYPE, FIELD, PROPERTY and PARAMETER.
fn each(components: &[Component], pattern: &str, separator: &str) -> String {
    let filled = components.iter().map(|it| {
        let named = pattern.replace("PROPERTY", &it.property).replace("PARAMETER", &it.parameter);
        named.replace("TYPE", &it.csharp_type).replace("FIELD", &it.field)
    });
    filled.collect::<Vec<_>>().join(separator)
}

fn numbers(name: &str, raw: &str, kind: Kind, components: &[Component]) -> String {
    let list = |pattern| each(components, pattern, ", ");
    let (properties, outs) = (list("PROPERTY"), list("out TYPE PARAMETER"));
    let (parameters, shown) = (list("PARAMETER"), list("{PROPERTY}"));
    let are_equal = each(components, "PROPERTY.Equals(other.PROPERTY)", " && ");
    // With no setter, a serialiser would write the parts, and read them back as zeros.
    let set = match kind {
        Unit(_) => format!("throw Guard.NotLoadable(nameof({name}))"),
        _ => "raw.FIELD = value".into(),
    };
    let property = format!(
        r"
        /// <summary>Its PARAMETER.</summary>
        public TYPE PROPERTY
        {{
            get => raw.FIELD;
            [Obsolete(Guard.OnlyForSerialisers, error: true)]
            init => {set};
        }}
"
    );
    let mut text = each(components, &property, "");
    if let Numbers(_) = kind {
        let (typed, fields) = (list("TYPE PARAMETER"), list("FIELD = PARAMETER"));
        text += &format!(
            r"
        /// <summary>From its parts.</summary>
        public {name}({typed}) => raw = new {raw} {{ {fields} }};
"
        );
    }
    text += &format!(
        r#"
        /// <summary>Gives its parts.</summary>
        public void Deconstruct({outs}) => ({parameters}) = ({properties});

        /// <summary>Whether each part equals the other's, as its own <c>Equals</c> has it.</summary>
        public bool Equals({name} other) => {are_equal};

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine({properties});

        /// <summary>Its parts in brackets, in the invariant culture.</summary>
        public override string ToString() => FormattableString.Invariant($"({shown})");
"#
    );
    if let Numbers(Some(engines)) | Unit(engines) = kind {
        let convert = |space, member| {
            conversions(name, &format!("{space}.{engines}"), kind, &properties, &list(member))
        };
        text += &convert("System.Numerics", "value.PROPERTY");
        text +=
            &format!("\n#if UNITY_5_3_OR_NEWER{}#endif\n", convert("UnityEngine", "value.FIELD"));
    }
    text
}

fn conversions(name: &str, engines: &str, kind: Kind, ours: &str, theirs: &str) -> String {
    let conversion = |from: &str, to: &str, parts: &str| {
        format!(
            r"
        /// <summary>The same numbers.</summary>
        public static implicit operator {to}({from} value) => new {to}({parts});
"
        )
    };
    let outward = conversion(name, engines, &format!("value.{}", ours.replace(", ", ", value.")));
    let inward = if let Unit(_) = kind { String::new() } else { conversion(engines, name, theirs) };
    format!(
        r"{outward}{inward}
        /// <summary>The same memory as this type, unchecked: for a fill or a column.</summary>
        public static Span<{name}> Cast(Span<{engines}> values) => MemoryMarshal.Cast<{engines}, {name}>(values);
"
    )
}
