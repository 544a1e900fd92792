//! Where each struct's fields lie, and compile-time checks of its size and alignment.
//!
//! The numbers come from the `repr(C)` rules that the library was built by, so the checks catch a
//! C compiler that was told otherwise, such as by a stray `#pragma pack`.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};

use super::declarations::{Declaration, identifiers};

/// The ways in which targets differ, in bytes.
#[derive(Clone, Copy)]
struct Abi {
    pointer: usize,
    largest_alignment: usize,
}

const ABI_64: Abi = Abi { pointer: 8, largest_alignment: 8 };
const ABI_32: Abi = Abi { pointer: 4, largest_alignment: 8 };
const ABI_I386: Abi = Abi { pointer: 4, largest_alignment: 4 };

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub size: usize,
    pub alignment: usize,
}

pub struct StructLayout {
    pub whole: Layout,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// Its type, its name and any array lengths.
    pub code: String,
    pub bytes: Range<usize>,
}

/// A struct's layout on 64-bit targets, on 32-bit ones, and on i386.
pub fn of_struct(item: &Declaration, declarations: &[Declaration]) -> Result<[StructLayout; 3]> {
    let [wide, narrow, i386] = [ABI_64, ABI_32, ABI_I386].map(|abi| {
        let layout = Compiler { abi, declarations }.lay_out(item);
        layout.with_context(|| format!("cannot lay out `{}`", item.name))
    });
    Ok([wide?, narrow?, i386?])
}

/// The value of a number, or of the constant that it names.
pub fn number(text: &str, declarations: &[Declaration]) -> Result<usize> {
    Compiler { abi: ABI_64, declarations }.number(text)
}

/// A line of C for each struct.
pub fn checks(declarations: &[Declaration]) -> Result<String> {
    let mut structs: Vec<_> = declarations.iter().filter(|item| item.is_struct()).collect();
    structs.sort_by_key(|item| &item.name);
    structs.iter().map(|item| check(item, declarations)).collect()
}

fn check(item: &Declaration, declarations: &[Declaration]) -> Result<String> {
    let name = &item.name;
    let [wide, narrow, i386] = of_struct(item, declarations)?.map(|layout| layout.whole);
    ensure!(
        narrow.size == i386.size,
        "the padding of `{name}` depends on the target: fill the gaps with fields"
    );

    let spelled = |Layout { size, alignment }| match alignment {
        8 => [size.to_string(), "SCT_ALIGNMENT_64".to_owned()],
        _ => [size.to_string(), alignment.to_string()],
    };
    let by_pointer = |wide: String, narrow: String| match wide == narrow {
        true => wide,
        false => format!("sizeof(void *) == 8 ? {wide} : {narrow}"),
    };
    let ([size, alignment], [size_32, alignment_32]) = (spelled(wide), spelled(narrow));
    let gap = if alignment == alignment_32 { " " } else { "\n                 " };
    let (size, alignment) = (by_pointer(size, size_32), by_pointer(alignment, alignment_32));
    Ok(format!("SCT_CHECK_LAYOUT({name}, {size},{gap}{alignment});\n"))
}

struct Compiler<'a> {
    abi: Abi,
    declarations: &'a [Declaration],
}

impl Compiler<'_> {
    fn layout_of(&self, type_name: &str) -> Result<Layout> {
        let size = match type_name {
            "char" | "int8_t" | "uint8_t" => 1,
            "int16_t" | "uint16_t" => 2,
            "int32_t" | "uint32_t" | "float" => 4,
            "int64_t" | "uint64_t" | "double" => 8,
            "size_t" | "ptrdiff_t" => self.abi.pointer,
            _ => return self.layout_of_typedef(self.find(type_name)?),
        };
        Ok(Layout { size, alignment: size.min(self.abi.largest_alignment) })
    }

    fn layout_of_typedef(&self, item: &Declaration) -> Result<Layout> {
        if item.is_struct() {
            return Ok(self.lay_out(item)?.whole);
        }
        self.layout_of_field(item.on_one_line().trim_start_matches("typedef"))
    }

    fn lay_out(&self, item: &Declaration) -> Result<StructLayout> {
        let code = item.on_one_line();
        let Some((body, _)) = code.split_once('{').and_then(|(_, rest)| rest.split_once("; }"))
        else {
            bail!("C cannot see its fields: it needs #[repr(C)]");
        };
        let (mut end, mut alignment, mut fields) = (0_usize, 1, Vec::new());
        for code in body.split(';') {
            let field = self.layout_of_field(code)?;
            let offset = end.next_multiple_of(field.alignment);
            end = offset + field.size;
            alignment = alignment.max(field.alignment);
            fields.push(Field { code: code.trim().to_owned(), bytes: offset..end });
        }
        Ok(StructLayout {
            whole: Layout { size: end.next_multiple_of(alignment), alignment },
            fields,
        })
    }

    /// `field` is a type, a name and any array lengths.
    fn layout_of_field(&self, field: &str) -> Result<Layout> {
        let mut parts = field.split('[');
        let element = parts.next().unwrap_or_default();
        let type_name =
            if element.contains('*') { Some("size_t") } else { identifiers(element).next() };
        let mut layout = self.layout_of(type_name.context("a field has no type")?)?;
        for length in parts {
            layout.size *= self.number(length.trim_end_matches([']', ';']))?;
        }
        Ok(layout)
    }

    fn number(&self, text: &str) -> Result<usize> {
        text.parse().or_else(|_| {
            self.number(self.find(text)?.code.splitn(3, ' ').last().unwrap_or_default())
        })
    }

    fn find(&self, name: &str) -> Result<&Declaration> {
        let found = self.declarations.iter().find(|item| item.name == name);
        found.with_context(|| format!("`{name}` is not a plain number, or a type of fixed size"))
    }
}
