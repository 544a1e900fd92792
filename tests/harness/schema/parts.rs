//! The pieces that any schema is made of.

use scattershot::internal::{Range, is_minus, is_space};
use serde_json::{Map, Value, json};

pub const DIGITS: &str = r"([0-9]+\.?[0-9]*|\.[0-9]+)";

/// By its shortest digits, which are those that a person would type.
fn float(number: f32) -> Value {
    number.to_string().parse().unwrap()
}

pub fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// The reader takes a number in quotes too. A pattern cannot check its range.
pub fn or_quoted(number: Value) -> Value {
    json!({ "anyOf": [number, reference("quoted_number")] })
}

pub fn between(min: f32, max: f32) -> Value {
    // A program that works in doubles writes all the digits of a limit.
    let digits = |limit: f32| [float(limit).as_f64().unwrap(), limit.into()];
    let ([a, b], [c, d]) = (digits(min), digits(max));
    or_quoted(json!({ "type": "number", "minimum": a.min(b), "maximum": c.max(d) }))
}

pub fn number(range: Range) -> Value {
    match range {
        Range::UpTo(max) | Range::ZeroOr(_, max) => between(0.0, max),
        Range::Within(min, max) => between(min, max),
    }
}

pub fn whole([min, max]: [u32; 2]) -> Value {
    or_quoted(json!({ "type": "integer", "minimum": min, "maximum": max }))
}

/// One of `words`, or its index. An editor suggests the `usual` values.
pub fn choice(usual: Value, words: &[&str]) -> Value {
    let in_any_case = json!({ "type": "string", "pattern": all_of(&any_of(words)) });
    json!({ "anyOf": [usual, in_any_case, whole([0, words.len() as u32 - 1])] })
}

/// The characters that pass a test, for a class of a pattern.
pub fn class(passes: fn(char) -> bool) -> String {
    let codes: Vec<_> = ('\0'..='\u{ffff}').filter(|&it| passes(it)).map(u32::from).collect();
    let runs = codes.chunk_by(|code, next| code + 1 == *next).map(|run| match run {
        [first, .., last] => format!(r"\u{first:04x}-\u{last:04x}"),
        _ => format!(r"\u{:04x}", run[0]),
    });
    runs.collect()
}

/// Any of `words`. A schema's patterns have no flag to ignore case.
pub fn any_of(words: &[&str]) -> String {
    let either_case = |letter: char| match letter.is_ascii_alphabetic() {
        true => format!("[{}{}]", letter.to_ascii_lowercase(), letter.to_ascii_uppercase()),
        false => letter.into(),
    };
    let words = words.iter().map(|word| word.chars().map(either_case).collect::<String>());
    format!("({})", Vec::from_iter(words).join("|"))
}

/// The pattern of a whole string. `~` in `parts` is any space or none.
pub fn all_of(parts: &str) -> String {
    format!("^~({parts})~$").replace('~', &format!("[{}]*", class(is_space)))
}

pub fn signed(digits: &str) -> String {
    format!("([+{}]~)?{digits}([eE][-+]?[0-9]+)?", class(is_minus))
}

pub fn text(parts: &str, examples: &[&str]) -> Value {
    let message = format!("Write it as in \"{}\".", examples.join("\" or \""));
    json!({ "type": "string", "pattern": all_of(parts), "patternErrorMessage": message, "examples": examples })
}

pub fn spellings<T>(units: &[(&[&'static str], T)]) -> Vec<&'static str> {
    units.iter().flat_map(|(spellings, _)| *spellings).copied().collect()
}

pub fn quantity(spellings: &[&str]) -> String {
    format!(r"{}~{}\.?", signed(DIGITS), any_of(spellings))
}

pub fn either(forms: impl IntoIterator<Item = Value>) -> Value {
    json!({ "anyOf": Vec::from_iter(forms) })
}

pub fn or_zero(schema: Value) -> Value {
    either([schema, reference("zero")])
}

pub fn or_null(schema: Value) -> Value {
    either([schema, json!({ "type": "null" })])
}

pub fn described(schema: Value, help: &str) -> Value {
    with(schema, json!({ "description": help }))
}

pub fn list(item: Value, min: usize, max: usize) -> Value {
    json!({ "type": "array", "items": item, "minItems": min, "maxItems": max })
}

pub fn object(properties: impl IntoIterator<Item = (impl Into<String>, Value)>) -> Value {
    let properties: Map<_, _> =
        properties.into_iter().map(|(key, value)| (key.into(), value)).collect();
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

pub fn with(mut schema: Value, more: Value) -> Value {
    // Draft 7 ignores whatever stands beside a reference.
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    schema
}

pub fn with_one_key(object: Value) -> Value {
    with(object, json!({ "minProperties": 1, "maxProperties": 1 }))
}

pub fn pair(first: Value, second: Value) -> Value {
    json!({ "type": "array", "items": [first, second], "minItems": 2, "maxItems": 2 })
}
